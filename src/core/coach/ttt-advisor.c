#include "ttt-advisor.h"

#include "ttt-strategy.h"
#include "ttt-threats.h"

enum
{
  HINT_POSITIONS = 800000,
  PREPARED_FORK_DISTANCE = 5,
  /* A longer win in Ultimate could take seconds to find again. */
  MAX_PLAYOUT_DISTANCE = 14,
  DEFENCE_POSITIONS = 100000,
  /* The search ends as soon as it has the win, which is known to be there. */
  ATTACK_POSITIONS = G_MAXINT,
};

typedef struct
{
  const TttPosition *before;
  const TttRatings *ratings;
  TttPosition after;
  TttRating rating;
  TttMark mover;
  TttMark other;
  TttLines threats; /* The mover's, after the move */
  TttLines blocked; /* The other player's, which would have won on the move's square */
} Case;

static TttAdvice
advise (const Case *c, TttReason reason, TttLines movers, TttLines others)
{
  TttAdvice advice = ttt_advice_new (c->rating, reason);

  advice.lines[c->mover] = movers;
  advice.lines[c->other] = others;
  return advice;
}

/* Only a mark that is about to leave can stand in a line that is a threat. */
static gboolean
runs_through (TttLines threats, const TttPosition *position, TttMark mark)
{
  return (ttt_grid_cover (threats) & position->marks[mark][0]) != 0;
}

static TttLines
find_fork_lines (const TttPosition *position, TttMark mark)
{
  TttSquares forks = ttt_threats_find_forks (position, mark);
  TttPosition forked;

  if (forks == 0)
    return 0;
  forked = ttt_threats_suppose (position, mark, ttt_grid_first (forks));
  return ttt_threats_find_winning_lines (&forked, mark);
}

static TttAdvice
explain_prepared_fork (const Case *c)
{
  TttPlayout line = ttt_variation_find (c->before, c->ratings, c->rating.move);
  TttPosition defended = ttt_position_after (&c->after, line.moves[1]);
  TttPosition forked = ttt_position_after (&defended, line.moves[2]);

  return advise (c, TTT_REASON_PREPARES_FORK,
                 c->threats | ttt_threats_find_winning_lines (&forked, c->mover), 0);
}

static TttAdvice
explain_win (const Case *c)
{
  if (c->rating.distance == 1)
    return advise (c, TTT_REASON_WINS_NOW,
                   ttt_threats_find_lines (c->before, c->mover, c->rating.move), 0);
  if (runs_through (c->threats, &c->after, c->other))
    return advise (c, TTT_REASON_AIMS_AT_LEAVING, c->threats, 0);
  if (ttt_grid_count (ttt_threats_find_wins (&c->after, c->mover)) > 1)
    return advise (c, c->blocked != 0 ? TTT_REASON_BLOCKS_AND_FORKS : TTT_REASON_FORKS, c->threats,
                   c->blocked);
  if (c->blocked != 0)
    return advise (c, TTT_REASON_BLOCKS, 0, c->blocked);
  if (c->rating.distance == 2)
    return advise (c, TTT_REASON_LEAVES_NO_SAFE_SQUARE, 0,
                   ttt_threats_find_board_lines (&c->after, c->other, 0));
  if (c->before->rules == TTT_RULES_CLASSIC && c->rating.distance == PREPARED_FORK_DISTANCE)
    return explain_prepared_fork (c);
  return advise (c, TTT_REASON_FORCES_WIN, 0, 0);
}

/* The rules of thumb for the first moves of Classic, and for all of Misère. */
static TttReason
find_rule_of_thumb (const Case *c)
{
  TttMove move = c->rating.move;
  TttMove last = ttt_position_get_last_move (c->before);
  gboolean is_opening = c->before->recent[1] == TTT_NO_MOVE;

  if (c->before->rules == TTT_RULES_MISERE && move == TTT_CENTER && last == TTT_NO_MOVE)
    return TTT_REASON_STARTS_MIRROR;
  if (c->before->rules == TTT_RULES_MISERE && move + last == 2 * TTT_CENTER &&
      ttt_position_get_mark (c->before, TTT_CENTER) == c->mover)
    return TTT_REASON_MIRRORS;
  if (c->before->rules == TTT_RULES_CLASSIC && is_opening && move == TTT_CENTER)
    return TTT_REASON_TAKES_CENTER;
  if (c->before->rules == TTT_RULES_CLASSIC && is_opening && last == TTT_CENTER)
    return TTT_REASON_ANSWERS_WITH_CORNER;
  return TTT_REASON_SAFE;
}

static TttAdvice
explain_draw (const Case *c)
{
  TttLines fork = find_fork_lines (c->before, c->other);
  TttLines fork_left = find_fork_lines (&c->after, c->other);
  TttReason rule = find_rule_of_thumb (c);

  if (c->blocked != 0)
    return advise (c, TTT_REASON_BLOCKS, 0, c->blocked);
  if (fork != 0 && fork_left == 0)
    return advise (c, TTT_REASON_STOPS_FORK, 0, fork);
  if (fork != 0 && c->threats != 0)
    return advise (c, TTT_REASON_OUTRUNS_FORK, c->threats, fork_left);
  if (ttt_position_is_over (&c->after))
    return advise (c, TTT_REASON_ENDS_IN_DRAW, 0, 0);
  if (c->ratings->n_moves == 1)
    return advise (c, TTT_REASON_ONLY_MOVE, 0, 0);
  if (rule != TTT_REASON_SAFE)
    return advise (c, rule, 0, 0);
  if (ttt_ratings_count (c->ratings, TTT_RESULT_LOSS) == c->ratings->n_moves - 1)
    return advise (c, TTT_REASON_ONLY_SAFE, 0, 0);
  return advise (c, c->threats != 0 ? TTT_REASON_THREATENS : TTT_REASON_SAFE, c->threats, 0);
}

static TttAdvice
explain_lost_game (const Case *c)
{
  TttLines threats = ttt_threats_find_winning_lines (c->before, c->other);
  int longest = c->ratings->moves[c->ratings->best].distance;

  if (c->blocked != 0 && ttt_threats_find_wins (&c->after, c->other) == 0)
    return advise (c, TTT_REASON_BLOCKS, 0, c->blocked);
  if (c->blocked != 0)
    return advise (c, TTT_REASON_BLOCKS_ONE_OF_TWO, 0, threats);
  if (runs_through (threats, c->before, c->mover))
    return advise (c, TTT_REASON_CANNOT_BLOCK, 0, threats);
  if (longest == 1)
    return advise (c, TTT_REASON_MUST_MAKE_LINE,
                   ttt_threats_find_board_lines (c->before, c->mover, 0), 0);
  return advise (c, TTT_REASON_HOLDS_OUT, 0, 0);
}

/* What sets an estimated move apart from the one that looks worst. */
static TttAdvice
explain_estimate (const Case *c)
{
  const TttRating *moves = c->ratings->moves;
  int worst = 0;

  for (int i = 1; i < c->ratings->n_moves; i++)
    worst = ttt_rating_rank (moves[i]) <= ttt_rating_rank (moves[worst]) ? i : worst;
  return ttt_strategy_find_merit (c->before, c->ratings, c->rating, moves[worst].move);
}

void
ttt_advisor_rate_for_hint (const TttPosition *position, TttStop stop, TttRatings *ratings)
{
  ttt_search_rate (position, HINT_POSITIONS, stop, ratings);
}

TttAdvice
ttt_advisor_explain (const TttPosition *position, const TttRatings *ratings, TttMove move)
{
  Case c = {
    .before = position,
    .ratings = ratings,
    .after = ttt_position_after (position, move),
    .rating = *ttt_ratings_find (ratings, move),
    .mover = position->turn,
    .other = ttt_mark_other (position->turn),
  };

  c.threats = ttt_threats_find_winning_lines (&c.after, c.mover);
  if (ttt_grid_contains (ttt_threats_find_wins (position, c.other), ttt_move_square (move)))
    c.blocked = ttt_threats_find_lines (position, c.other, move);

  if (ttt_rating_is (c.rating, TTT_RESULT_WIN))
    return explain_win (&c);
  if (ttt_rating_is (c.rating, TTT_RESULT_DRAW))
    return explain_draw (&c);
  if (ttt_ratings_count (ratings, TTT_RESULT_LOSS) == ratings->n_moves)
    return explain_lost_game (&c);
  if (ratings->n_moves == 1)
    return advise (&c, TTT_REASON_ONLY_MOVE, 0, 0);
  return explain_estimate (&c);
}

/* Among equal moves, one that is easy to see the point of teaches most. */
static int
get_clarity (TttAdvice advice)
{
  int square = ttt_move_square (advice.rating.move);
  int n_lines_through = 2 + ttt_grid_contains (TTT_CORNERS, square) + 2 * (square == TTT_CENTER);
  gboolean on_its_lines = ttt_grid_contains (
      ttt_grid_cover (advice.lines[TTT_MARK_X] | advice.lines[TTT_MARK_O]), square);

  return -100 * advice.reason + 10 * on_its_lines + n_lines_through;
}

TttAdvice
ttt_advisor_advise (const TttPosition *position, const TttRatings *ratings)
{
  TttAdvice best = ttt_advisor_explain (position, ratings, ratings->moves[ratings->best].move);

  for (int i = 0; i < ratings->n_moves && best.rating.exact; i++)
    if (ratings->moves[i].exact &&
        ttt_rating_rank (ratings->moves[i]) == ttt_rating_rank (best.rating))
      {
        TttAdvice advice = ttt_advisor_explain (position, ratings, ratings->moves[i].move);

        if (get_clarity (advice) > get_clarity (best))
          best = advice;
      }
  return best;
}

TttAdvice
ttt_advisor_hint (const TttPosition *position, TttStop stop)
{
  TttRatings ratings;

  ttt_advisor_rate_for_hint (position, stop, &ratings);
  return ttt_advisor_advise (position, &ratings);
}

TttAdvice
ttt_advisor_nudge (const TttPosition *position, TttAdvice hint)
{
  TttAdvice nudge = hint;

  nudge.rating = (TttRating){ .move = TTT_NO_MOVE };
  switch (hint.reason)
    {
    case TTT_REASON_BLOCKS_AND_FORKS:
    case TTT_REASON_BLOCKS:
    case TTT_REASON_BLOCKS_BOARD:
      nudge.reason = TTT_REASON_BLOCKS;
      nudge.lines[position->turn] = 0;
      return nudge;
    case TTT_REASON_STOPS_FORK:
    case TTT_REASON_OUTRUNS_FORK:
      nudge.reason = TTT_REASON_STOPS_FORK;
      nudge.lines[position->turn] = 0;
      return nudge;
    case TTT_REASON_WINS_NOW:
    case TTT_REASON_AIMS_AT_LEAVING:
    case TTT_REASON_FORKS:
    case TTT_REASON_MIRRORS:
    case TTT_REASON_WINS_BOARD:
      return nudge;
    case TTT_REASON_ONLY_MOVE:
      return hint;
    default:
      nudge.lines[TTT_MARK_X] = nudge.lines[TTT_MARK_O] = 0;
      return ttt_position_is_nested (position) ? nudge : hint;
    }
}

gboolean
ttt_playout_is_possible (const TttPosition *position, TttRating first)
{
  return first.exact && first.distance > 1 &&
         (ttt_position_has_solver (position) || first.distance <= MAX_PLAYOUT_DISTANCE);
}

static TttMove
choose_playout_move (const TttPosition *position, TttMark winner, TttStop stop)
{
  TttSearch attack = { .positions = ATTACK_POSITIONS, .stop = stop };
  TttRatings ratings;

  if (position->turn == winner && !ttt_position_has_solver (position))
    ttt_search_run (&attack, position, &ratings);
  else
    ttt_search_rate (position, DEFENCE_POSITIONS, stop, &ratings);
  return ttt_advisor_advise (position, &ratings).rating.move;
}

TttPlayout
ttt_playout_find (const TttPosition *position, TttRating first, TttStop stop)
{
  TttPlayout playout = { { first.move }, 1 };
  TttPosition now = ttt_position_after (position, first.move);
  TttMark winner = first.result == TTT_RESULT_WIN ? position->turn : now.turn;

  while (!ttt_position_is_over (&now) && playout.n_moves < first.distance &&
         !ttt_stop_is_requested (stop))
    {
      TttMove move = choose_playout_move (&now, winner, stop);

      playout.moves[playout.n_moves++] = move;
      ttt_position_apply (&now, move);
    }
  return playout;
}
