#include "config.h"

#include "ttt-cli.h"

#include <glib/gi18n.h>

#include "ttt-notation.h"
#include "ttt-token.h"

TttExit
ttt_cli_fail (TttExit status, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  fprintf (stderr, "tictactoe-cli: %s\n", message);
  return status;
}

gboolean
ttt_cli_reject (const char *option, const char *value, const char *choices)
{
  g_autofree char *quoted = ttt_token_quote (value, -1);

  /* Translators: an option such as --rules, what was typed for it, and the values that it takes. */
  ttt_cli_fail (TTT_EXIT_WRONG_CALL, _ ("%1$s cannot be “%2$s”. It takes: %3$s"), option, quoted,
                choices);
  return FALSE;
}

gboolean
ttt_cli_parse (char **arguments,
               const GOptionEntry *entries,
               const char *operands,
               int max_operands,
               const char *summary)
{
  g_autoptr (GOptionContext) context = g_option_context_new (operands);
  int n_arguments = (int) g_strv_length (arguments);
  g_autoptr (GError) error = NULL;
  g_autofree char *quoted = NULL;

  g_option_context_set_summary (context, summary);
  /* A move's row of -1 is then a value out of range, not an unknown option. */
  g_option_context_set_ignore_unknown_options (context, entries == NULL);
  if (entries != NULL)
    g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse (context, &n_arguments, &arguments, &error))
    {
      ttt_cli_fail (TTT_EXIT_WRONG_CALL, "%s", error->message);
      return FALSE;
    }
  if (n_arguments <= 1 + max_operands)
    return TRUE;

  quoted = ttt_token_quote (arguments[1 + max_operands], -1);
  ttt_cli_fail (TTT_EXIT_WRONG_CALL, _ ("Unexpected argument “%s”. Try --help."), quoted);
  return FALSE;
}

gboolean
ttt_cli_parse_number (
    const char *option, const char *text, guint32 min, guint32 max, guint32 *number)
{
  g_autofree char *range = g_strdup_printf ("%u–%u", min, max);
  guint64 parsed = *number;

  if (text != NULL && !g_ascii_string_to_unsigned (text, 10, min, max, &parsed, NULL))
    return ttt_cli_reject (option, text, range);
  *number = parsed;
  return TRUE;
}

gboolean
ttt_cli_parse_seed (const char *text, GRand *rand)
{
  guint32 seed = g_rand_int (rand);

  if (!ttt_cli_parse_number ("--seed", text, 0, G_MAXUINT32, &seed))
    return FALSE;
  g_rand_set_seed (rand, seed);
  return TRUE;
}

gboolean
ttt_cli_parse_rules (const char *text, TttRulesId *rules)
{
  return text == NULL || ttt_rules_find (text, rules) ||
         ttt_cli_reject ("--rules", text, TTT_CLI_RULES_CHOICES);
}

gboolean
ttt_cli_parse_name (const char *text, TttPlayer *player)
{
  const char *problem = text != NULL ? ttt_player_set_name (player, text) : NULL;

  if (problem != NULL)
    ttt_cli_fail (TTT_EXIT_WRONG_CALL, "%s", problem);
  return problem == NULL;
}

gboolean
ttt_cli_read (GString *text, int terminator)
{
  int c = 0;

  if (text->len > TTT_NOTATION_MAX_BYTES)
    while (c != terminator && c != EOF)
      c = getchar ();

  g_string_truncate (text, 0);
  while (text->len <= TTT_NOTATION_MAX_BYTES && (c = getchar ()) != terminator && c != EOF)
    g_string_append_c (text, (char) c);
  return c != EOF || text->len > 0;
}

const char *
ttt_cli_get_state (const TttPosition *position)
{
  static const char *const endings[] = { "x-wins", "o-wins", "draw" };

  if (ttt_position_is_over (position))
    return endings[position->outcome];
  return position->turn == TTT_MARK_X ? "x-to-move" : "o-to-move";
}
