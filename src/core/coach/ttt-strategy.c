#include "ttt-strategy.h"

#include "ttt-search.h"
#include "ttt-threats.h"

enum
{
  NEVER = TTT_VARIATION_LENGTH,
};

/* A variation, played out. The move at an index leads from the position at that index to the next.
 */
typedef struct
{
  TttVariation variation;
  TttPosition positions[TTT_VARIATION_LENGTH + 1];
} Future;

TttAdvice
ttt_strategy_find_gift (const TttPosition *position, TttRating rating)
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

static gboolean
gives_something (const TttPosition *position, TttMove move)
{
  return ttt_strategy_find_gift (position, (TttRating){ .move = move }).reason !=
         TTT_REASON_LOOKS_GOOD;
}

static gboolean
makes_threat (const TttPosition *position, TttMove move)
{
  TttPosition after = ttt_position_after (position, move);
  int board = ttt_move_board (move);

  return (ttt_threats_find_board_wins (&after, position->turn, board) &
          ~ttt_threats_find_board_wins (position, position->turn, board)) != 0;
}

int
ttt_strategy_count_moves (const TttPosition *position,
                          gboolean (*test) (const TttPosition *, TttMove))
{
  TttMove moves[TTT_MAX_MOVES];
  int count = 0;

  for (int n = ttt_position_list_moves (position, moves); n > 0; n--)
    count += test (position, moves[n - 1]);
  return count;
}

TttAdvice
ttt_strategy_find_immediate_merit (const TttPosition *position, TttRating rating)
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
  if (!gives_something (position, rating.move) &&
      2 * ttt_strategy_count_moves (position, gives_something) > n_moves)
    return ttt_advice_new (rating, TTT_REASON_SENDS_SAFELY);
  if (makes_threat (position, rating.move) &&
      ttt_strategy_count_moves (position, makes_threat) < n_moves)
    return ttt_advice_with_lines (
        ttt_advice_new (rating, TTT_REASON_THREATENS_BOARD), mover,
        ttt_threats_find_board_lines (&after, mover, ttt_move_board (rating.move)));
  return ttt_advice_new (rating, TTT_REASON_LOOKS_GOOD);
}

static Future
play_variation (const TttPosition *position, const TttRatings *ratings, TttMove move)
{
  Future future = { ttt_variation_find (position, ratings, move), { *position } };

  for (int i = 0; i < future.variation.n_moves; i++)
    future.positions[i + 1] = ttt_position_after (&future.positions[i], future.variation.moves[i]);
  return future;
}

static int
get_board (const Future *future, int index)
{
  return ttt_move_board (future->variation.moves[index]);
}

/* The index of the move by which @mark first wins one of @boards, or NEVER. */
static int
find_win (const Future *future, TttMark mark, TttSquares boards)
{
  for (int i = 0; i < future->variation.n_moves; i++)
    if ((future->positions[i + 1].lined[mark] ^ future->positions[i].lined[mark]) & boards)
      return i;
  return NEVER;
}

static TttSquares
find_deciding_boards (const TttPosition *position, TttMark mark)
{
  return ttt_grid_find_completions (position->lined[mark]) & ~position->closed;
}

/* Whether the move at @index leaves its player one board short of a further line. */
static gboolean
threatens_game (const Future *future, int index)
{
  const TttPosition *before = &future->positions[index];

  return !ttt_position_is_over (before + 1) && (find_deciding_boards (before + 1, before->turn) &
                                                ~find_deciding_boards (before, before->turn)) != 0;
}

static gboolean
threatens_board (const Future *future, int index)
{
  return index < future->variation.n_moves &&
         makes_threat (&future->positions[index], future->variation.moves[index]);
}

static TttAdvice
about_board (TttRating rating, TttReason reason, int board)
{
  TttAdvice advice = ttt_advice_new (rating, reason);

  advice.board = board;
  return advice;
}

gboolean
ttt_strategy_is_trapped (const TttPosition *position)
{
  int board = ttt_position_get_forced_board (position);
  TttMove moves[TTT_MAX_MOVES];

  return board >= 0 && ttt_threats_find_board_wins (position, position->turn, board) == 0 &&
         ttt_strategy_count_moves (position, gives_something) ==
             ttt_position_list_moves (position, moves);
}

gboolean
ttt_strategy_board_matters (const TttPosition *position, TttMark mark, int board)
{
  TttSquares possible = position->lined[mark] | (TTT_ALL_SQUARES & ~position->closed);

  return ttt_grid_contains (ttt_grid_cover (ttt_grid_find_lines (possible)), board);
}

/* Whether the other player can then neither win a board, nor choose one, nor make a threat. */
static gboolean
keeps_quiet (const TttPosition *position, TttMove move)
{
  TttPosition after = ttt_position_after (position, move);

  return !ttt_position_is_over (&after) && !gives_something (position, move) &&
         ttt_strategy_count_moves (&after, makes_threat) == 0;
}

static TttAdvice
find_small_merit (const Future *future, const TttRatings *ratings, TttRating rating)
{
  const TttPosition *after = &future->positions[1];
  int sent_to = ttt_position_get_forced_board (after);

  if (sent_to >= 0 && !ttt_strategy_board_matters (after, after->turn, sent_to))
    return about_board (rating, TTT_REASON_SENDS_TO_USELESS_BOARD, sent_to);
  if (future->variation.n_moves > 2 && ttt_position_get_forced_board (after + 1) < 0)
    return ttt_advice_new (rating, TTT_REASON_PLANS_CHOICE);
  if (threatens_board (future, 2))
    return about_board (rating, TTT_REASON_PLANS_THREAT, get_board (future, 2));
  if (keeps_quiet (future->positions, rating.move) &&
      ttt_strategy_count_moves (future->positions, keeps_quiet) < ratings->n_moves)
    return ttt_advice_new (rating, TTT_REASON_SENDS_QUIETLY);
  return ttt_advice_new (rating, TTT_REASON_LOOKS_GOOD);
}

TttAdvice
ttt_strategy_find_merit (const TttPosition *position, const TttRatings *ratings, TttRating rating)
{
  TttAdvice immediate = ttt_strategy_find_immediate_merit (position, rating);
  Future future = play_variation (position, ratings, rating.move);
  int won = find_win (&future, position->turn, TTT_ALL_SQUARES);
  int lost = find_win (&future, ttt_mark_other (position->turn), TTT_ALL_SQUARES);

  if (won == 0 && threatens_game (&future, 0))
    immediate.reason = TTT_REASON_THREATENS_GAME;
  if (won == 0 || immediate.reason == TTT_REASON_BLOCKS_BOARD)
    return immediate;
  if (ttt_strategy_is_trapped (&future.positions[1]))
    return about_board (rating, TTT_REASON_SENDS_TO_TRAP, ttt_move_square (rating.move));
  if (won < NEVER)
    return about_board (rating, lost < won ? TTT_REASON_TRADES_BOARDS : TTT_REASON_PLANS_BOARD,
                        get_board (&future, won));
  return immediate.reason != TTT_REASON_LOOKS_GOOD ? immediate
                                                   : find_small_merit (&future, ratings, rating);
}

static gboolean
has_trap (const Future *future)
{
  return future->variation.n_moves > 2 && ttt_strategy_is_trapped (&future->positions[2]);
}

TttAdvice
ttt_strategy_find_fault (const TttPosition *position,
                         const TttRatings *ratings,
                         TttRating played,
                         TttRating best)
{
  TttMark other = ttt_mark_other (position->turn);
  Future future = play_variation (position, ratings, played.move);
  Future better = play_variation (position, ratings, best.move);
  TttAdvice gift = ttt_strategy_find_gift (position, played);
  int lost = find_win (&future, other, ~better.positions[better.variation.n_moves].lined[other]);

  /* What the move gives at once is the cause, and easier to see than what follows from it. */
  if (gift.reason != TTT_REASON_LOOKS_GOOD &&
      gift.reason != ttt_strategy_find_gift (position, best).reason)
    return gift;
  /* That a proven win was missed says more than any of the rest. */
  if (ttt_rating_is (best, TTT_RESULT_WIN))
    return ttt_advice_new (played, TTT_REASON_LOOKS_GOOD);
  if (lost < NEVER && threatens_game (&future, lost))
    return about_board (played, TTT_REASON_ALLOWS_GAME_THREAT, get_board (&future, lost));
  if (has_trap (&future) && !has_trap (&better))
    return about_board (played, TTT_REASON_ALLOWS_BAD_BOARD, get_board (&future, 2));
  if (lost < NEVER)
    return about_board (played, TTT_REASON_ALLOWS_BOARD, get_board (&future, lost));
  if (threatens_board (&future, 1) && !threatens_board (&better, 1) &&
      find_win (&future, position->turn, ttt_grid_bit (get_board (&future, 1))) == NEVER)
    return about_board (played, TTT_REASON_ALLOWS_THREAT, get_board (&future, 1));
  return ttt_advice_new (played, TTT_REASON_LOOKS_GOOD);
}
