/* Prints the browser's list, as one line, at each change. test_discovery.py runs it. With an
 * argument it also invites under that name, until it gets SIGUSR1. */

#include <glib-unix.h>
#include <stdio.h>

#include "ttt-discovery.h"

static TttBrowser *browser;

static void
print_list (gpointer owner)
{
  g_autoptr (GPtrArray) list = ttt_browser_list (browser);

  for (guint i = 0; i < list->len; i++)
    {
      const TttInvitation *each = list->pdata[i];

      printf ("%s %s %s\t", each->host.name, ttt_rules[each->rules].id,
              (char *) each->addresses->pdata[0]);
    }
  putchar ('\n');
  fflush (stdout);
}

static gboolean
withdraw (gpointer publisher)
{
  ttt_publisher_free (publisher);
  return G_SOURCE_REMOVE;
}

int
main (int argc, char **argv)
{
  TttPlayer me = { 0 };

  browser = ttt_browser_new (print_list, NULL);
  if (argc > 1 && ttt_player_set_name (&me, argv[1]) == NULL)
    g_unix_signal_add (SIGUSR1, withdraw, ttt_publisher_new (&me, TTT_RULES_CLASSIC, NULL, 7711));
  for (;;)
    g_main_context_iteration (NULL, TRUE);
}
