#include "ttt-entry.h"

#include <glib/gi18n.h>
#include <langinfo.h>
#include <string.h>

#include "ttt-notation.h"
#include "ttt-token.h"

char *
ttt_entry_tidy (const GString *line)
{
  GString *entry = g_string_new (NULL);
  const char *cursor = line->str;
  const char *word;

  if (line->len <= TTT_ENTRY_MAX_BYTES && g_utf8_validate_len (line->str, line->len, NULL))
    while ((word = ttt_token_next (&cursor, line->str + line->len)) != NULL)
      {
        g_autofree char *folded = ttt_token_fold (word, cursor - word);

        g_string_append (entry, folded);
      }
  return g_string_free (entry, FALSE);
}

/* The English word always works too. */
TttCommand
ttt_entry_find_command (const char *entry)
{
  /* Translators: what a player types in the terminal. One short word each, in lower case. */
  static const char *const words[] = { NC_ ("command", "undo"), NC_ ("command", "hint"),
                                       NC_ ("command", "quit"), NC_ ("command", "new") };

  for (TttCommand command = 0; command < TTT_COMMAND_NONE; command++)
    {
      g_autofree char *translated =
          ttt_token_fold (g_dpgettext2 (NULL, "command", words[command]), -1);

      if (g_str_equal (entry, words[command]) || g_str_equal (entry, translated))
        return command;
    }
  return TTT_COMMAND_NONE;
}

gboolean
ttt_entry_is_yes (const char *entry)
{
  g_autofree char *yes = g_utf8_make_valid (nl_langinfo (YESEXPR), -1);

  return *entry == 'y' || g_regex_match_simple (yes, entry, 0, 0);
}

TttMove
ttt_entry_read_move (const char *entry, const TttPosition *position, gboolean coordinates)
{
  int board = ttt_position_get_forced_board (position);

  if (ttt_notation_read_mark (&entry) == ttt_mark_other (position->turn))
    return TTT_NO_MOVE;
  if (coordinates)
    return strlen (entry) == 2 && strspn (entry, "012") == 2 ? entry[0] - '0' + 3 * ('2' - entry[1])
                                                             : TTT_NO_MOVE;
  if (ttt_position_is_nested (position) && board >= 0 && strlen (entry) == 1)
    return ttt_notation_read_place (position, (char[]){ (char) ('1' + board), *entry, '\0' });
  return ttt_notation_read_place (position, entry);
}
