#include "ttt-small-boards.h"

#include "ttt-threats.h"

TttAdvice
ttt_small_boards_find_gift (const TttPosition *position, TttRating rating)
{
  TttPosition after = ttt_position_after (position, rating.move);
  int sent_to = ttt_position_get_forced_board (&after);
  TttAdvice advice = ttt_advice_new (rating, TTT_REASON_LOOKS_GOOD);

  if (ttt_position_is_over (&after))
    return advice;
  if (sent_to < 0)
    return ttt_advice_new (rating, TTT_REASON_GIVES_CHOICE);

  advice.lines[after.turn] = ttt_threats_find_board_lines (&after, after.turn, sent_to);
  if (advice.lines[after.turn] != 0)
    {
      advice.reason = TTT_REASON_GIVES_BOARD;
      advice.board = sent_to;
    }
  return advice;
}

gboolean
ttt_small_boards_gives_something (const TttPosition *position, TttMove move)
{
  return ttt_small_boards_find_gift (position, (TttRating){ .move = move }).reason !=
         TTT_REASON_LOOKS_GOOD;
}

gboolean
ttt_small_boards_makes_threat (const TttPosition *position, TttMove move)
{
  TttPosition after = ttt_position_after (position, move);
  int board = ttt_move_board (move);

  return (ttt_threats_find_board_wins (&after, position->turn, board) &
          ~ttt_threats_find_board_wins (position, position->turn, board)) != 0;
}

int
ttt_small_boards_count_moves (const TttPosition *position,
                              gboolean (*test) (const TttPosition *, TttMove))
{
  TttMove moves[TTT_MAX_MOVES];
  int count = 0;

  for (int n = ttt_position_list_moves (position, moves); n > 0; n--)
    count += test (position, moves[n - 1]);
  return count;
}

TttAdvice
ttt_small_boards_find_merit (const TttPosition *position, TttRating rating)
{
  TttMark mover = position->turn;
  TttPosition after = ttt_position_after (position, rating.move);
  TttLines won = ttt_threats_find_lines (position, mover, rating.move);
  TttLines blocked = ttt_threats_find_lines (position, after.turn, rating.move);
  TttMove moves[TTT_MAX_MOVES];
  int n_moves = ttt_position_list_moves (position, moves);

  if (won != 0)
    return ttt_advice_with_lines (ttt_advice_new (rating, TTT_REASON_WINS_BOARD), mover, won);
  if (blocked != 0)
    return ttt_advice_with_lines (ttt_advice_new (rating, TTT_REASON_BLOCKS_BOARD), after.turn,
                                  blocked);
  if (!ttt_small_boards_gives_something (position, rating.move) &&
      2 * ttt_small_boards_count_moves (position, ttt_small_boards_gives_something) > n_moves)
    return ttt_advice_new (rating, TTT_REASON_SENDS_SAFELY);
  if (ttt_small_boards_makes_threat (position, rating.move) &&
      ttt_small_boards_count_moves (position, ttt_small_boards_makes_threat) < n_moves)
    return ttt_advice_with_lines (
        ttt_advice_new (rating, TTT_REASON_THREATENS_BOARD), mover,
        ttt_threats_find_board_lines (&after, mover, ttt_move_board (rating.move)));
  return ttt_advice_new (rating, TTT_REASON_LOOKS_GOOD);
}
