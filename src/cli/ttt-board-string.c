#include "ttt-board-string.h"

#include <glib/gi18n.h>
#include <string.h>

#include "ttt-text.h"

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

const char *
ttt_board_string_read (const char *text, TttMark player, TttPosition *position)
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

char *
ttt_board_string_write (const TttPosition *position)
{
  static const char letters[] = { [TTT_MARK_X] = 'X', [TTT_MARK_O] = 'O', [TTT_MARK_NONE] = '.' };
  char *text = g_new0 (char, TTT_N_SQUARES + 1);

  for (int square = 0; square < TTT_N_SQUARES; square++)
    text[square] = letters[ttt_position_get_mark (position, square)];
  return text;
}
