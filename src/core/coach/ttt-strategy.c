#include "ttt-strategy.h"

#include "ttt-small-boards.h"
#include "ttt-threats.h"
#include "ttt-variation.h"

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
} Story;

static Story
tell_story (const TttPosition *position, const TttRatings *ratings, TttMove move)
{
  Story story = { ttt_variation_find (position, ratings, move), { *position } };

  for (int i = 0; i < story.variation.n_moves; i++)
    story.positions[i + 1] = ttt_position_after (&story.positions[i], story.variation.moves[i]);
  return story;
}

static int
get_board (const Story *story, int index)
{
  return ttt_move_board (story->variation.moves[index]);
}

/* The index of the move by which @mark first wins one of @boards, or NEVER. */
static int
find_win (const Story *story, TttMark mark, TttSquares boards)
{
  for (int i = 0; i < story->variation.n_moves; i++)
    if ((story->positions[i + 1].lined[mark] ^ story->positions[i].lined[mark]) & boards)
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
threatens_game (const Story *story, int index)
{
  const TttPosition *before = &story->positions[index];

  return !ttt_position_is_over (before + 1) && (find_deciding_boards (before + 1, before->turn) &
                                                ~find_deciding_boards (before, before->turn)) != 0;
}

static gboolean
threatens_board (const Story *story, int index)
{
  return index < story->variation.n_moves &&
         ttt_small_boards_makes_threat (&story->positions[index], story->variation.moves[index]);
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
         ttt_small_boards_count_moves (position, ttt_small_boards_gives_something) ==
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

  return !ttt_position_is_over (&after) && !ttt_small_boards_gives_something (position, move) &&
         ttt_small_boards_count_moves (&after, ttt_small_boards_makes_threat) == 0;
}

static TttAdvice
find_small_merit (const Story *story, const TttRatings *ratings, TttRating rating)
{
  const TttPosition *after = &story->positions[1];
  int sent_to = ttt_position_get_forced_board (after);

  if (sent_to >= 0 && !ttt_strategy_board_matters (after, after->turn, sent_to))
    return about_board (rating, TTT_REASON_SENDS_TO_USELESS_BOARD, sent_to);
  if (story->variation.n_moves > 2 && ttt_position_get_forced_board (after + 1) < 0)
    return ttt_advice_new (rating, TTT_REASON_PLANS_CHOICE);
  if (threatens_board (story, 2))
    return about_board (rating, TTT_REASON_PLANS_THREAT, get_board (story, 2));
  if (keeps_quiet (story->positions, rating.move) &&
      ttt_small_boards_count_moves (story->positions, keeps_quiet) < ratings->n_moves)
    return ttt_advice_new (rating, TTT_REASON_SENDS_QUIETLY);
  return ttt_advice_new (rating, TTT_REASON_LOOKS_GOOD);
}

TttAdvice
ttt_strategy_find_merit (const TttPosition *position, const TttRatings *ratings, TttRating rating)
{
  TttAdvice plain = ttt_small_boards_find_merit (position, rating);
  Story story = tell_story (position, ratings, rating.move);
  int won = find_win (&story, position->turn, TTT_ALL_SQUARES);
  int lost = find_win (&story, ttt_mark_other (position->turn), TTT_ALL_SQUARES);

  if (won == 0 && threatens_game (&story, 0))
    plain.reason = TTT_REASON_THREATENS_GAME;
  if (won == 0 || plain.reason == TTT_REASON_BLOCKS_BOARD)
    return plain;
  if (ttt_strategy_is_trapped (&story.positions[1]))
    return about_board (rating, TTT_REASON_SENDS_TO_TRAP, ttt_move_square (rating.move));
  if (won < NEVER)
    return about_board (rating, lost < won ? TTT_REASON_TRADES_BOARDS : TTT_REASON_PLANS_BOARD,
                        get_board (&story, won));
  return plain.reason != TTT_REASON_LOOKS_GOOD ? plain : find_small_merit (&story, ratings, rating);
}

static gboolean
has_trap (const Story *story)
{
  return story->variation.n_moves > 2 && ttt_strategy_is_trapped (&story->positions[2]);
}

TttAdvice
ttt_strategy_find_fault (const TttPosition *position,
                         const TttRatings *ratings,
                         TttRating played,
                         TttRating best)
{
  TttMark other = ttt_mark_other (position->turn);
  Story story = tell_story (position, ratings, played.move);
  Story better = tell_story (position, ratings, best.move);
  TttAdvice gift = ttt_small_boards_find_gift (position, played);
  int lost = find_win (&story, other, ~better.positions[better.variation.n_moves].lined[other]);

  /* What the move gives at once is the cause, and easier to see than what follows from it. */
  if (gift.reason != TTT_REASON_LOOKS_GOOD &&
      gift.reason != ttt_small_boards_find_gift (position, best).reason)
    return gift;
  /* That a proven win was missed says more than any of the rest. */
  if (ttt_rating_is (best, TTT_RESULT_WIN))
    return ttt_advice_new (played, TTT_REASON_LOOKS_GOOD);
  if (lost < NEVER && threatens_game (&story, lost))
    return about_board (played, TTT_REASON_ALLOWS_GAME_THREAT, get_board (&story, lost));
  if (has_trap (&story) && !has_trap (&better))
    return about_board (played, TTT_REASON_ALLOWS_BAD_BOARD, get_board (&story, 2));
  if (lost < NEVER)
    return about_board (played, TTT_REASON_ALLOWS_BOARD, get_board (&story, lost));
  if (threatens_board (&story, 1) && !threatens_board (&better, 1) &&
      find_win (&story, position->turn, ttt_grid_bit (get_board (&story, 1))) == NEVER)
    return about_board (played, TTT_REASON_ALLOWS_THREAT, get_board (&story, 1));
  return ttt_advice_new (played, TTT_REASON_LOOKS_GOOD);
}
