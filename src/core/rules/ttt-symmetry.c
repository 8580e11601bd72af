#include "ttt-symmetry.h"

#include <string.h>

int
ttt_symmetry_map_square (int symmetry, int square)
{
  int row = symmetry & 1 ? 2 - square / 3 : square / 3;
  int column = symmetry & 2 ? 2 - square % 3 : square % 3;

  return symmetry & 4 ? 3 * column + row : 3 * row + column;
}

TttMove
ttt_symmetry_map_move (int symmetry, const TttPosition *position, TttMove move)
{
  int board = ttt_position_is_nested (position)
                  ? ttt_symmetry_map_square (symmetry, ttt_move_board (move))
                  : 0;

  return ttt_move_new (board, ttt_symmetry_map_square (symmetry, ttt_move_square (move)));
}

TttHistory *
ttt_symmetry_apply (int symmetry, const TttHistory *history, int n_moves)
{
  const TttPosition *position = ttt_history_get_position (history);
  int n_kept = ttt_position_get_capacity (position);
  int first = n_kept > 0 ? MAX (n_moves - n_kept, 0) : 0;
  TttHistory *image = ttt_history_new (position->rules, ttt_history_get_mover (history, first));

  for (int i = first; i < n_moves; i++)
    ttt_history_play (
        image, ttt_symmetry_map_move (symmetry, position, ttt_history_get_move (history, i)));
  return image;
}

static char
spell_place (const TttPosition *position, TttMove place)
{
  int board = ttt_move_board (place);
  TttMark mark = ttt_grid_contains (position->closed, board)
                     ? ttt_position_get_board_owner (position, board)
                     : ttt_position_get_mark (position, place);

  if (mark == TTT_MARK_NONE)
    return ttt_position_check (position, place) == TTT_MOVE_ALLOWED ? '.' : '-';
  for (int age = 0; age < ttt_position_get_capacity (position); age++)
    if (position->recent[age] == place)
      return (char) ('0' + age);
  return mark == position->turn ? 'a' : 'b';
}

char *
ttt_symmetry_identify (const TttPosition *position)
{
  const TttRules *rules = ttt_position_get_rules (position);
  char least[TTT_MAX_MOVES + 1] = "~";

  for (int symmetry = 0; symmetry < TTT_N_SYMMETRIES; symmetry++)
    {
      char image[TTT_MAX_MOVES + 1] = "";

      for (TttMove place = 0; place < rules->n_boards * TTT_N_SQUARES; place++)
        image[ttt_symmetry_map_move (symmetry, position, place)] = spell_place (position, place);
      if (strcmp (image, least) < 0)
        g_strlcpy (least, image, sizeof least);
    }
  return g_strconcat (rules->id, least, NULL);
}
