#include "ttt-cli.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "ttt-discovery.h"
#include "ttt-entry.h"
#include "ttt-prompt.h"
#include "ttt-terminal-visit.h"
#include "ttt-text.h"
#include "ttt-visit-text.h"

enum
{
  LOOKING_MILLISECONDS = 3000,
};

static void
raise_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

static void
ignore_change (gpointer owner)
{
}

/* NULL if it cannot look. */
static GPtrArray *
look (void)
{
  TttBrowser *browser = ttt_browser_new (ignore_change, NULL);
  gboolean is_time = FALSE;
  guint timer = g_timeout_add_once (LOOKING_MILLISECONDS, raise_flag, &is_time);
  GPtrArray *found;

  puts (_ ("Looking for friends who are inviting…"));
  fflush (stdout);
  while (!is_time && !ttt_browser_is_avahi_missing (browser))
    g_main_context_iteration (NULL, TRUE);
  if (!is_time)
    g_source_remove (timer);
  found = ttt_browser_is_avahi_missing (browser) ? NULL : ttt_browser_list (browser);
  ttt_browser_free (browser);
  return found;
}

/* NULL if the player chooses none. */
static const TttInvitation *
choose (const GPtrArray *found)
{
  const gboolean is_moot = FALSE;
  gboolean is_at_end = FALSE;
  guint64 number = 1;

  for (guint i = 0; i < found->len; i++)
    {
      const TttInvitation *each = found->pdata[i];

      printf ("  %u  %s · %s\n", i + 1, ttt_visit_text_name (&each->host),
              ttt_text_introduce_rules (each->rules));
    }
  for (gboolean has_chosen = found->len == 1; !has_chosen;)
    {
      g_autofree char *entry =
          ttt_prompt_ask (_ ("Which friend? Type a number:"), &is_moot, &is_at_end);

      if (entry == NULL || ttt_entry_find_command (entry) == TTT_COMMAND_QUIT)
        return NULL;
      has_chosen = g_ascii_string_to_unsigned (entry, 10, 1, found->len, &number, NULL);
    }
  return found->pdata[number - 1];
}

static TttExit
find_and_join (TttVisit *visit)
{
  g_autoptr (GPtrArray) found = look ();
  const TttInvitation *chosen;

  if (found == NULL)
    return ttt_cli_fail (TTT_EXIT_REFUSED, "%s", ttt_visit_text_for_no_avahi ());
  if (found->len == 0)
    return ttt_cli_fail (TTT_EXIT_REFUSED, "%s", ttt_visit_text_for_nobody ());
  if ((chosen = choose (found)) == NULL)
    return TTT_EXIT_OK;
  ttt_visit_join_discovered (visit, (const char *const *) chosen->addresses->pdata);
  return ttt_terminal_visit_run (visit);
}

TttExit
ttt_cli_join (char ***arguments)
{
  g_autofree char *name = NULL;
  const GOptionEntry entries[] = { TTT_CLI_NAME_OPTION (&name), G_OPTION_ENTRY_NULL };
  g_autoptr (GOptionContext) context = g_option_context_new ("[ADDRESS]");
  g_autoptr (TttVisit) visit = NULL;
  TttPlayer me = { 0 };

  g_option_context_set_summary (
      context,
      _ ("Joins a friend who is inviting. With no ADDRESS, it looks for one on this network."));
  if (!ttt_cli_parse (context, entries, 1, arguments) || !ttt_cli_parse_name (name, &me))
    return TTT_EXIT_WRONG_CALL;
  visit = ttt_visit_new (&me, TTT_TICK_MS);
  if ((*arguments)[1] == NULL)
    return find_and_join (visit);
  ttt_visit_join (visit, (*arguments)[1]);
  return ttt_terminal_visit_run (visit);
}
