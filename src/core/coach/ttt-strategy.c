#include "ttt-strategy.h"

#include "ttt-search.h"
#include "ttt-threats.h"

/* For each reason, the boards of which it is true. */
typedef struct
{
  TttSquares boards[TTT_N_REASONS];
} Effects;

/* Where two moves both have one of these, it is no help that their boards differ. */
static gboolean
is_alike_anywhere (TttReason reason)
{
  return reason == TTT_REASON_SENDS_TO_TRAP || reason == TTT_REASON_SENDS_SAFELY ||
         reason == TTT_REASON_SENDS_TO_USELESS_BOARD || reason == TTT_REASON_PLANS_CHOICE ||
         reason == TTT_REASON_GIVES_CHOICE || reason == TTT_REASON_ALLOWS_TRAP_BOARD ||
         reason == TTT_REASON_ALLOWS_THREAT || reason == TTT_REASON_GIVES_SECOND_BOARD;
}

/* Those of @boards that would give the player to move two in a line whose third is open. */
static TttSquares
find_second_boards (const TttPosition *position, TttSquares boards)
{
  TttSquares won = position->lined[position->turn];
  TttSquares found = 0;

  for (; boards != 0; boards &= boards - 1)
    if (ttt_grid_find_completions (won | (boards & -boards)) & ~ttt_grid_find_completions (won) &
        ~position->closed)
      found |= boards & -boards;
  return found;
}

static gboolean
has_choice (const TttPosition *position)
{
  return ttt_grid_count (ttt_position_get_boards_in_play (position)) > 1;
}

static gboolean
has_gift (const TttPosition *position)
{
  return has_choice (position) || ttt_threats_find_boards (position, position->turn) != 0;
}

/* The share of the legal moves that give a board or a choice, in percent. */
static int
count_giving_moves (const TttPosition *position)
{
  TttMove moves[TTT_MAX_MOVES];
  int n_moves = ttt_position_list_moves (position, moves);
  int count = 0;

  for (int i = 0; i < n_moves; i++)
    {
      TttPosition after = ttt_position_after (position, moves[i]);

      count += has_gift (&after);
    }
  return 100 * count / MAX (n_moves, 1);
}

/* Whether the player to move has one board, cannot win it, and gives something with each move. */
static gboolean
is_trapped (const TttPosition *position)
{
  return !has_gift (position) && count_giving_moves (position) == 100;
}

/* Whether @board lies in a line of boards that @mark could still win. */
static gboolean
board_matters (const TttPosition *position, TttMark mark, int board)
{
  TttSquares possible = position->lined[mark] | (TTT_ALL_SQUARES & ~position->closed);

  return ttt_grid_contains (ttt_grid_cover (ttt_grid_find_lines (possible)), board);
}

/* The board, if the move from @before to @after made a new threat in it. */
static TttSquares
find_new_threat (const TttPosition *before, const TttPosition *after)
{
  int board = ttt_move_board (ttt_position_get_last_move (after));

  return ttt_threats_find_board_wins (after, before->turn, board) &
                 ~ttt_threats_find_board_wins (before, before->turn, board)
             ? ttt_grid_bit (board)
             : 0;
}

static Effects
find_immediate_effects (const TttPosition *position, TttMove move)
{
  TttPosition after = ttt_position_after (position, move);
  TttSquares in_play = ttt_position_get_boards_in_play (&after);
  TttSquares given = ttt_threats_find_boards (&after, after.turn);
  int sent_to = ttt_position_get_forced_board (&after);
  gboolean is_useless = sent_to >= 0 && !board_matters (&after, after.turn, sent_to);
  gboolean is_safe = !has_gift (&after) && count_giving_moves (position) > 50;
  gboolean blocks = ttt_threats_find_lines (position, after.turn, move) != 0;

  return (Effects){ {
      [TTT_REASON_WINS_BOARD] = after.lined[position->turn] ^ position->lined[position->turn],
      [TTT_REASON_BLOCKS_BOARD] = blocks ? ttt_grid_bit (ttt_move_board (move)) : 0,
      [TTT_REASON_SENDS_TO_TRAP] = is_trapped (&after) ? in_play : 0,
      [TTT_REASON_SENDS_SAFELY] = is_safe ? in_play : 0,
      [TTT_REASON_THREATENS_BOARD] = find_new_threat (position, &after),
      [TTT_REASON_SENDS_TO_USELESS_BOARD] = is_useless ? in_play : 0,
      [TTT_REASON_GIVES_CHOICE] = has_choice (&after) ? ttt_grid_bit (ttt_move_square (move)) : 0,
      [TTT_REASON_GIVES_SECOND_BOARD] = find_second_boards (&after, given),
      [TTT_REASON_GIVES_BOARD] = given,
      [TTT_REASON_ALLOWS_BLOCK] = ttt_threats_find_boards (&after, position->turn),
      [TTT_REASON_SENDS_TO_CENTER] = is_useless ? 0 : in_play & ttt_grid_bit (TTT_CENTER),
  } };
}

static Effects
find_effects (const TttPosition *position, const TttRatings *ratings, TttMove move)
{
  Effects effects = find_immediate_effects (position, move);
  TttPlayout variation = ttt_variation_find (position, ratings, move);
  TttPosition after[TTT_VARIATION_LENGTH + 1] = { *position }; /* By the number of moves */
  const TttPosition *end = &after[variation.n_moves];
  TttMark other = ttt_mark_other (position->turn);
  TttSquares *boards = effects.boards;

  for (int i = 0; i < variation.n_moves; i++)
    after[i + 1] = ttt_position_after (&after[i], variation.moves[i]);
  boards[TTT_REASON_PLANS_BOARD] = end->lined[position->turn] ^ position->lined[position->turn];
  boards[TTT_REASON_ALLOWS_BOARD] = end->lined[other] ^ position->lined[other];
  if (variation.n_moves < 3)
    return effects;
  boards[TTT_REASON_ALLOWS_THREAT] = find_new_threat (&after[1], &after[2]);
  boards[TTT_REASON_PLANS_THREAT] = find_new_threat (&after[2], &after[3]);
  boards[TTT_REASON_PLANS_CHOICE] = has_choice (&after[2]);
  if (is_trapped (&after[2]))
    boards[TTT_REASON_ALLOWS_TRAP_BOARD] = ttt_position_get_boards_in_play (&after[2]);
  return effects;
}

static void
subtract (Effects *self, Effects other)
{
  for (TttReason reason = 0; reason < TTT_N_REASONS; reason++)
    if (other.boards[reason] != 0)
      self->boards[reason] &= is_alike_anywhere (reason) ? 0 : ~other.boards[reason];
}

/* The first of the reasons from @reason to @last that holds, with the lines that show it. */
static TttAdvice
choose (const TttPosition *position,
        TttRating rating,
        Effects effects,
        TttReason reason,
        TttReason last)
{
  TttPosition after = ttt_position_after (position, rating.move);
  TttAdvice advice;
  TttMark owner;
  gboolean is_gift;

  while (reason <= last && effects.boards[reason] == 0)
    reason++;
  if (reason > last)
    return ttt_advice_new (rating, TTT_REASON_NONE);
  advice = ttt_advice_new (rating, reason);
  advice.board = ttt_grid_contains (effects.boards[reason], TTT_CENTER)
                     ? TTT_CENTER
                     : ttt_grid_first (effects.boards[reason]);
  is_gift = reason == TTT_REASON_GIVES_BOARD || reason == TTT_REASON_GIVES_SECOND_BOARD;
  owner = reason == TTT_REASON_BLOCKS_BOARD || is_gift ? after.turn : position->turn;
  if (reason == TTT_REASON_WINS_BOARD || reason == TTT_REASON_BLOCKS_BOARD)
    advice.lines[owner] = ttt_threats_find_lines (position, owner, rating.move);
  else if (reason == TTT_REASON_THREATENS_BOARD || is_gift || reason == TTT_REASON_ALLOWS_BLOCK)
    advice.lines[owner] = ttt_threats_find_board_lines (&after, owner, advice.board);
  return advice;
}

TttAdvice
ttt_strategy_find_gift (const TttPosition *position, TttRating rating)
{
  Effects effects = find_immediate_effects (position, rating.move);

  effects.boards[TTT_REASON_GIVES_SECOND_BOARD] = 0;
  return choose (position, rating, effects, TTT_REASON_GIVES_CHOICE, TTT_REASON_GIVES_BOARD);
}

TttAdvice
ttt_strategy_find_event (const TttPosition *position, TttRating rating)
{
  return choose (position, rating, find_immediate_effects (position, rating.move),
                 TTT_REASON_WINS_BOARD, TTT_REASON_BLOCKS_BOARD);
}

TttAdvice
ttt_strategy_find_merit (const TttPosition *position,
                         const TttRatings *ratings,
                         TttRating rating,
                         TttMove other)
{
  Effects effects = find_effects (position, ratings, rating.move);
  Effects others = find_effects (position, ratings, other);

  /* Two in a line is no merit beside three. */
  others.boards[TTT_REASON_THREATENS_BOARD] |= others.boards[TTT_REASON_WINS_BOARD];
  others.boards[TTT_REASON_PLANS_THREAT] |= others.boards[TTT_REASON_WINS_BOARD];
  subtract (&effects, others);
  return choose (position, rating, effects, TTT_REASON_WINS_BOARD, TTT_REASON_PLANS_CHOICE);
}

TttAdvice
ttt_strategy_find_fault (const TttPosition *position, const TttRatings *ratings, TttRating played)
{
  Effects effects = find_effects (position, ratings, played.move);

  for (int i = 0; i < ratings->n_moves; i++)
    if (ratings->moves[ratings->best].percent - ratings->moves[i].percent <= TTT_SMALL_FALL)
      subtract (&effects, find_effects (position, ratings, ratings->moves[i].move));
  return choose (position, played, effects, TTT_REASON_GIVES_CHOICE, TTT_REASON_SENDS_TO_CENTER);
}
