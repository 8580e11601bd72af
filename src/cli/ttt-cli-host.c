#include "ttt-cli.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "ttt-address.h"
#include "ttt-terminal-visit.h"
#include "ttt-visit-text.h"

static gboolean
parse_address (const char *text, GInetAddress **address)
{
  *address = text != NULL ? g_inet_address_new_from_string (text) : NULL;
  return text == NULL || *address != NULL ||
         ttt_cli_reject ("--address", text,
                         _ ("an address of this computer, such as 192.168.1.20"));
}

static void
print_addresses (TttVisit *visit)
{
  g_auto (GStrv) addresses = ttt_address_list_own (visit->address, visit->port);

  puts (ttt_visit_text_for_addresses (*addresses != NULL));
  for (char **address = addresses; *address != NULL; address++)
    printf ("  %s\n", *address);
}

TttExit
ttt_cli_host (char ***arguments)
{
  g_autofree char *name = NULL;
  g_autofree char *rules_text = NULL;
  g_autofree char *address_text = NULL;
  g_autofree char *port_text = NULL;
  const GOptionEntry entries[] = {
    TTT_CLI_NAME_OPTION (&name),
    TTT_CLI_RULES_OPTION (&rules_text),
    { "address", 0, 0, G_OPTION_ARG_FILENAME, &address_text, N_ ("Listen on this address alone"),
      "ADDRESS" },
    { "port", 0, 0, G_OPTION_ARG_FILENAME, &port_text,
      N_ ("Listen on this port (default: 7711, or any free one)"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GInetAddress) address = NULL;
  g_autoptr (TttVisit) visit = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *problem = NULL;
  TttRulesId rules = TTT_RULES_CLASSIC;
  TttPlayer me = { 0 };
  guint32 port = 0;

  if (!ttt_cli_parse (context, entries, 0, arguments) || !ttt_cli_parse_name (name, &me) ||
      !ttt_cli_parse_rules (rules_text, &rules) || !parse_address (address_text, &address) ||
      !ttt_cli_parse_number ("--port", port_text, 0, G_MAXUINT16, &port))
    return TTT_EXIT_WRONG_CALL;
  visit = ttt_visit_new (&me, TTT_TICK_MS);
  if (!ttt_visit_invite (visit, rules, address, port_text != NULL ? (int) port : -1, &error))
    {
      problem = ttt_visit_text_for_listen_error (error);
      return ttt_cli_fail (TTT_EXIT_REFUSED, "%s", problem);
    }
  print_addresses (visit);
  return ttt_terminal_visit_run (visit);
}
