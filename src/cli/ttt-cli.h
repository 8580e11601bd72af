/* The commands of tictactoe-cli, and what they share. See docs/terminal.md. */
#pragma once

#include <stdio.h>

#include "ttt-opponent.h"
#include "ttt-player.h"

typedef enum
{
  TTT_EXIT_OK,
  TTT_EXIT_REFUSED,
  TTT_EXIT_WRONG_CALL,
} TttExit;

/* Each takes its own name and the arguments after it. */
TttExit ttt_cli_play (char **arguments);
TttExit ttt_cli_host (char **arguments);
TttExit ttt_cli_join (char **arguments);
TttExit ttt_cli_move (char **arguments);
TttExit ttt_cli_analyze (char **arguments);
TttExit ttt_cli_review (char **arguments);
TttExit ttt_cli_puzzles (char **arguments);

/* Prints one line on standard error and returns @status. */
TttExit ttt_cli_fail (TttExit status, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Complains that @option cannot be @value, and returns FALSE. */
gboolean ttt_cli_reject (const char *option, const char *value, const char *choices);

/* Takes the options out of @arguments, or complains. At most @max_operands others may remain.
 * @operands and @summary are for --help, and may be NULL. With no @entries, only --help is an
 * option. */
gboolean ttt_cli_parse (char **arguments,
                        const GOptionEntry *entries,
                        const char *operands,
                        int max_operands,
                        const char *summary);

/* Read an option's value, or complain. Where @text is NULL they keep the default. */
gboolean ttt_cli_parse_number (
    const char *option, const char *text, guint32 min, guint32 max, guint32 *number);
gboolean ttt_cli_parse_seed (const char *text, GRand *rand);
gboolean ttt_cli_parse_rules (const char *text, TttRulesId *rules);
gboolean ttt_cli_parse_name (const char *text, TttPlayer *player);

#define TTT_CLI_RULES_CHOICES "classic|misere|vanishing|ultimate"
#define TTT_CLI_RULES_OPTION(text)                                                                 \
  {                                                                                                \
    "rules", 0, 0, G_OPTION_ARG_FILENAME, text, N_ ("The rule set (default: classic)"),            \
        TTT_CLI_RULES_CHOICES                                                                      \
  }
#define TTT_CLI_NAME_OPTION(text)                                                                  \
  {                                                                                                \
    "name", 0, 0, G_OPTION_ARG_FILENAME, text, N_ ("The name that your friend sees"), "NAME"       \
  }

/* Reads standard input up to @terminator or its end, and returns FALSE if there was nothing left.
 * It stops one byte past the limit on game text; the next call passes over the rest of such a line.
 */
gboolean ttt_cli_read (GString *text, int terminator);

/* The STATE field: “x-to-move”, “o-wins” and so on. */
const char *ttt_cli_get_state (const TttPosition *position);
