/* Makes one move on a Classic board that is given as nine characters, with no history. */

#include <glib/gi18n.h>
#include <string.h>

#include "ttt-cli.h"
#include "ttt-text.h"

enum
{
  BOARD = 1,
  PLAYER,
  ROW,
  COLUMN,
};

static gboolean
read_marks (const char *text, TttSquares marks[2])
{
  gsize length = strlen (text);

  if (length != TTT_N_SQUARES ||
      (strspn (text, ".XOxo") != length && strspn (text, "012") != length))
    return FALSE;
  for (int square = 0; square < TTT_N_SQUARES; square++)
    if (strchr (".0", text[square]) == NULL)
      marks[strchr ("Xx1", text[square]) != NULL ? TTT_MARK_X : TTT_MARK_O] |=
          ttt_grid_bit (square);
  return TRUE;
}

/* Either mark may have started, and a line must have been the last move. */
static gboolean
is_reachable (TttSquares x, TttSquares o)
{
  int lead = ttt_grid_count (x) - ttt_grid_count (o);

  if (ttt_grid_has_line (x))
    return !ttt_grid_has_line (o) && (lead == 0 || lead == 1);
  return ttt_grid_has_line (o) ? lead == 0 || lead == -1 : ABS (lead) <= 1;
}

/* Reads a board on which @player is to move. Returns why that cannot be, or NULL. */
static const char *
read_board (const char *text, TttMark player, TttPosition *position)
{
  TttSquares marks[2] = { 0, 0 };

  *position = ttt_position_start (TTT_RULES_CLASSIC, player);
  if (!read_marks (text, marks))
    return _ ("BOARD must be nine characters of “.XO” or of “012”.");
  if (!is_reachable (marks[TTT_MARK_X], marks[TTT_MARK_O]))
    return _ ("No game can reach that board.");

  position->marks[TTT_MARK_X][0] = marks[TTT_MARK_X];
  position->marks[TTT_MARK_O][0] = marks[TTT_MARK_O];
  if (ttt_grid_has_line (marks[TTT_MARK_X]) || ttt_grid_has_line (marks[TTT_MARK_O]) ||
      ttt_position_get_free (position, 0) == 0)
    return ttt_text_describe_refusal (position, TTT_MOVE_GAME_OVER);
  if (ttt_grid_count (marks[player]) > ttt_grid_count (marks[ttt_mark_other (player)]))
    return _ ("It is the other player’s turn.");
  return NULL;
}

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
  problem = read_board (operands[BOARD], player % 2 == 0 ? TTT_MARK_X : TTT_MARK_O, position);
  if (problem != NULL)
    return problem;

  refusal = ttt_position_check (position, 3 * row + column);
  if (refusal != TTT_MOVE_ALLOWED)
    return ttt_text_describe_refusal (position, refusal);
  ttt_position_apply (position, 3 * row + column);
  return NULL;
}

TttExit
ttt_cli_move (char **arguments)
{
  const char *summary = _ ("Makes one Classic move, and prints the new board and its "
                           "state.\nExample: tictactoe-cli move XX.OO.... X 1 3");
  const char *problem;
  TttPosition position;

  if (!ttt_cli_parse (arguments, NULL, "BOARD PLAYER ROW COLUMN", COLUMN, summary))
    return TTT_EXIT_WRONG_CALL;
  if (g_strv_length (arguments) <= COLUMN)
    return ttt_cli_fail (TTT_EXIT_WRONG_CALL, "%s",
                         _ ("A move needs BOARD, PLAYER, ROW and COLUMN. Try --help."));

  problem = make_move (arguments, &position);
  if (problem != NULL)
    return ttt_cli_fail (TTT_EXIT_REFUSED, "%s", problem);

  for (int square = 0; square < TTT_N_SQUARES; square++)
    putchar ("XO."[ttt_position_get_mark (&position, square)]);
  printf ("\t%s\n", ttt_cli_get_state (&position));
  return TTT_EXIT_OK;
}
