#include "ttt-threats.h"

TttPosition
ttt_threats_suppose (const TttPosition *position, TttMark mark, TttMove move)
{
  TttPosition next = *position;

  /* Swapping each pair of recent moves keeps every mark's age with its owner. */
  if (mark != position->turn)
    for (int i = 0; i < TTT_N_RECENT; i++)
      next.recent[i] = position->recent[i ^ 1];
  next.turn = mark;
  ttt_position_apply (&next, move);
  return next;
}

TttLines
ttt_threats_find_lines (const TttPosition *position, TttMark mark, TttMove move)
{
  TttPosition next = ttt_threats_suppose (position, mark, move);

  return ttt_grid_find_lines (next.marks[mark][ttt_move_board (move)]);
}

/* The squares that @mark may find free on its next move. When the other player moves first, that
 * includes the one which their leaving mark gives up. */
static TttSquares
get_reachable (const TttPosition *position, TttMark mark)
{
  TttMove leaving = ttt_position_get_leaving (position);
  TttSquares squares = ttt_position_get_free (position, 0);

  if (ttt_position_is_over (position) || ttt_position_is_nested (position))
    return 0;
  if (mark != position->turn && leaving != TTT_NO_MOVE &&
      ttt_position_get_mark (position, leaving) != mark)
    squares |= ttt_grid_bit (leaving);
  return squares;
}

TttSquares
ttt_threats_find_wins (const TttPosition *position, TttMark mark)
{
  TttSquares wins = 0;

  for (TttSquares left = get_reachable (position, mark); left; left &= left - 1)
    if (ttt_outcome_winner (ttt_threats_suppose (position, mark, ttt_grid_first (left)).outcome) ==
        mark)
      wins |= ttt_grid_bit (ttt_grid_first (left));
  return wins;
}

TttLines
ttt_threats_find_winning_lines (const TttPosition *position, TttMark mark)
{
  TttLines lines = 0;

  for (TttSquares left = ttt_threats_find_wins (position, mark); left; left &= left - 1)
    lines |= ttt_threats_find_lines (position, mark, ttt_grid_first (left));
  return lines;
}

TttSquares
ttt_threats_find_forks (const TttPosition *position, TttMark mark)
{
  TttSquares free = get_reachable (position, mark) & ttt_position_get_free (position, 0);
  TttSquares forks = 0;

  for (; free; free &= free - 1)
    {
      TttPosition next = ttt_threats_suppose (position, mark, ttt_grid_first (free));

      if (ttt_grid_count (ttt_threats_find_wins (&next, mark)) >= 2)
        forks |= ttt_grid_bit (ttt_grid_first (free));
    }
  return forks;
}

TttSquares
ttt_threats_find_board_wins (const TttPosition *position, TttMark mark, int board)
{
  if (ttt_grid_contains (position->closed, board))
    return 0;
  return ttt_grid_find_completions (position->marks[mark][board]) &
         ttt_position_get_free (position, board);
}

TttLines
ttt_threats_find_board_lines (const TttPosition *position, TttMark mark, int board)
{
  TttLines lines = 0;

  for (TttSquares left = ttt_threats_find_board_wins (position, mark, board); left;
       left &= left - 1)
    lines |= ttt_threats_find_lines (position, mark, ttt_move_new (board, ttt_grid_first (left)));
  return lines;
}

TttSquares
ttt_threats_find_boards (const TttPosition *position, TttMark mark)
{
  TttSquares boards = 0;

  for (int board = 0; board < TTT_N_SQUARES; board++)
    if (ttt_threats_find_board_wins (position, mark, board) != 0)
      boards |= ttt_grid_bit (board);
  return boards & ttt_position_get_boards_in_play (position);
}

static gboolean
is_unsafe (const TttPosition *position, TttMove move)
{
  TttPosition after = ttt_position_after (position, move);

  if (ttt_position_is_nested (position) && ttt_threats_find_boards (&after, after.turn) != 0)
    return TRUE;
  return ttt_position_get_winner (&after) == ttt_mark_other (position->turn);
}

static TttSquares
find_finishes (const TttPosition *position, TttMark mark, int board)
{
  return ttt_position_is_nested (position)
             ? ttt_threats_find_board_wins (position, mark, board)
             : ttt_threats_find_wins (position, mark) & ttt_position_get_free (position, 0);
}

TttHelp
ttt_threats_find_help (const TttPosition *position, int board)
{
  TttHelp help = { .owner = position->turn };

  if (!ttt_grid_contains (ttt_position_get_boards_in_play (position), board))
    return help;
  if (find_finishes (position, help.owner, board) == 0)
    help.owner = ttt_mark_other (help.owner);
  help.wanted = find_finishes (position, help.owner, board);
  for (TttSquares left = ttt_position_get_free (position, board); left; left &= left - 1)
    {
      TttMove move = ttt_move_new (board, ttt_grid_first (left));

      if (ttt_grid_contains (help.wanted, ttt_grid_first (left)))
        help.lines |= ttt_threats_find_lines (position, help.owner, move);
      if (is_unsafe (position, move))
        help.unsafe |= ttt_grid_bit (ttt_grid_first (left));
    }
  return help;
}
