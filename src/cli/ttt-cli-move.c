#include <glib/gi18n.h>
#include <string.h>

#include "ttt-board-string.h"
#include "ttt-cli.h"
#include "ttt-text.h"

enum
{
  BOARD = 1,
  PLAYER,
  ROW,
  COLUMN,
};

/* Where the one character of @text stands in @choices, or -1. */
static int
find_choice (const char *text, const char *choices)
{
  const char *found = strlen (text) == 1 ? strchr (choices, *text) : NULL;

  return found != NULL ? (int) (found - choices) : -1;
}

/* Returns why the move is refused, or NULL. */
static const char *
make_move (char **operands, TttPosition *position)
{
  int player = find_choice (operands[PLAYER], "XOxo12");
  int row = find_choice (operands[ROW], "123");
  int column = find_choice (operands[COLUMN], "123");
  const char *problem;
  TttRefusal refusal;

  if (player < 0)
    return _ ("PLAYER must be X, O, 1 or 2.");
  if (row < 0 || column < 0)
    return _ ("ROW and COLUMN must be 1, 2 or 3.");
  problem =
      ttt_board_string_read (operands[BOARD], player % 2 == 0 ? TTT_MARK_X : TTT_MARK_O, position);
  if (problem != NULL)
    return problem;

  refusal = ttt_position_check (position, 3 * row + column);
  if (refusal != TTT_MOVE_ALLOWED)
    return ttt_text_describe_refusal (position, refusal);
  ttt_position_apply (position, 3 * row + column);
  return NULL;
}

TttExit
ttt_cli_move (char ***arguments)
{
  g_autoptr (GOptionContext) context = g_option_context_new ("BOARD PLAYER ROW COLUMN");
  g_autofree char *board = NULL;
  const char *problem;
  TttPosition position;

  g_option_context_set_summary (context,
                                _ ("Makes one Classic move, and prints the new board and its "
                                   "state.\nExample: tictactoe-cli move XX.OO.... X 1 3"));
  /* So that a row of -1 is a value out of range, not an unknown option. */
  g_option_context_set_ignore_unknown_options (context, TRUE);
  if (!ttt_cli_parse (context, NULL, COLUMN, arguments))
    return TTT_EXIT_WRONG_CALL;
  if (g_strv_length (*arguments) <= COLUMN)
    return ttt_cli_fail (TTT_EXIT_WRONG_CALL, "%s",
                         _ ("A move needs BOARD, PLAYER, ROW and COLUMN. Try --help."));

  problem = make_move (*arguments, &position);
  if (problem != NULL)
    return ttt_cli_fail (TTT_EXIT_REFUSED, "%s", problem);

  board = ttt_board_string_write (&position);
  printf ("%s\t%s\n", board, ttt_cli_get_state (&position));
  return TTT_EXIT_OK;
}
