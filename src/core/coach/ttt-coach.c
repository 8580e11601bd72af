#include "ttt-coach.h"

#include "ttt-engine.h"
#include "ttt-threats.h"

enum
{
  HINT_POSITIONS = 2000000,
};

typedef struct
{
  const TttPosition *before;
  const TttRatings *ratings;
  TttPosition after;
  TttRating rating;
  TttMark mover;
  TttMark other;
} Case;

static TttAdvice
advise (const Case *c, TttReason reason, TttLines lines, TttMark owner)
{
  return (TttAdvice){ .rating = c->rating, .reason = reason, .lines = lines, .lines_owner = owner };
}

static TttAdvice
advise_with_lines_of (const Case *c, TttReason reason, TttMark owner)
{
  return advise (c, reason, ttt_threats_find_lines (c->before, owner, c->rating.move), owner);
}

static gboolean
blocks (const Case *c)
{
  return ttt_grid_contains (ttt_threats_find_wins (c->before, c->other),
                            ttt_move_square (c->rating.move)) &&
         ttt_threats_find_wins (&c->after, c->other) == 0;
}

static TttLines
find_fork_lines (const Case *c, int square)
{
  TttPosition forked = ttt_threats_suppose (c->before, c->other, square);

  return ttt_threats_find_winning_lines (&forked, c->other);
}

static TttAdvice
explain_draw (const Case *c)
{
  TttSquares forks = ttt_threats_find_forks (c->before, c->other);
  TttLines threats = ttt_threats_find_winning_lines (&c->after, c->mover);

  if (forks != 0 && ttt_threats_find_forks (&c->after, c->other) == 0)
    return advise (c, TTT_REASON_STOPS_FORK, find_fork_lines (c, ttt_grid_first (forks)), c->other);
  if (forks != 0 && threats != 0)
    return advise (c, TTT_REASON_OUTRUNS_FORK, threats, c->mover);
  if (ttt_ratings_count (c->ratings, TTT_RESULT_LOSS) == c->ratings->n_moves - 1)
    return advise (c, TTT_REASON_ONLY_SAFE, threats, c->mover);
  return advise (c, TTT_REASON_SAFE, threats, c->mover);
}

static TttAdvice
explain_win (const Case *c)
{
  gboolean forks = ttt_grid_count (ttt_threats_find_wins (&c->after, c->mover)) == 2;

  return advise (c, forks ? TTT_REASON_TWO_THREATS : TTT_REASON_FORCES_WIN,
                 ttt_threats_find_winning_lines (&c->after, c->mover), c->mover);
}

static TttAdvice
explain_estimate (const Case *c)
{
  int board = ttt_move_board (c->rating.move);
  int sent_to = ttt_position_get_forced_board (&c->after);

  if (ttt_position_get_board_owner (&c->after, board) == c->mover)
    return advise_with_lines_of (c, TTT_REASON_WINS_BOARD, c->mover);
  if (ttt_threats_find_lines (c->before, c->other, c->rating.move) != 0)
    return advise_with_lines_of (c, TTT_REASON_BLOCKS_BOARD, c->other);
  if (sent_to >= 0 && ttt_threats_find_board_wins (&c->after, c->other, sent_to) == 0)
    return advise (c, TTT_REASON_SENDS_SAFELY, 0, c->mover);
  return advise (c, TTT_REASON_LOOKS_BEST, 0, c->mover);
}

static TttAdvice
explain (const Case *c)
{
  if (ttt_position_get_winner (&c->after) == c->mover)
    return advise_with_lines_of (c, TTT_REASON_WINS_NOW, c->mover);
  if (blocks (c))
    return advise_with_lines_of (c, TTT_REASON_BLOCKS, c->other);
  if (ttt_rating_is (c->rating, TTT_RESULT_WIN))
    return explain_win (c);
  if (c->ratings->n_moves == 1)
    return advise (c, TTT_REASON_ONLY_MOVE, 0, c->mover);
  if (ttt_rating_is (c->rating, TTT_RESULT_DRAW))
    return explain_draw (c);
  if (ttt_ratings_count (c->ratings, TTT_RESULT_LOSS) == c->ratings->n_moves)
    return advise (c, TTT_REASON_HOLDS_OUT, ttt_threats_find_winning_lines (c->before, c->other),
                   c->other);
  return explain_estimate (c);
}

void
ttt_coach_rate (const TttPosition *position, gint64 positions, TttStop stop, TttRatings *ratings)
{
  TttSearch search = { .positions = positions, .rating_share = 100, .stop = stop };

  ttt_engine_rate (position, &search, ratings);
}

TttAdvice
ttt_coach_explain (const TttPosition *position, const TttRatings *ratings, TttMove move)
{
  Case c = {
    .before = position,
    .ratings = ratings,
    .after = ttt_position_after (position, move),
    .rating = *ttt_ratings_find (ratings, move),
    .mover = position->turn,
    .other = ttt_mark_other (position->turn),
  };

  return explain (&c);
}

/* Among equal moves, one that is easy to see the point of teaches most. */
static int
get_clarity (TttAdvice advice)
{
  int n_lines_through = 2 + ttt_grid_contains (TTT_CORNERS, ttt_move_square (advice.rating.move)) +
                        2 * (advice.rating.move == TTT_CENTER);
  gboolean on_its_lines =
      ttt_grid_contains (ttt_grid_cover (advice.lines), ttt_move_square (advice.rating.move));

  return -100 * advice.reason + 10 * on_its_lines + n_lines_through;
}

TttAdvice
ttt_coach_advise (const TttPosition *position, const TttRatings *ratings)
{
  TttAdvice best = ttt_coach_explain (position, ratings, ratings->moves[ratings->best].move);

  for (int i = 0; i < ratings->n_moves && best.rating.exact; i++)
    if (ratings->moves[i].exact &&
        ttt_rating_rank (ratings->moves[i]) == ttt_rating_rank (best.rating))
      {
        TttAdvice advice = ttt_coach_explain (position, ratings, ratings->moves[i].move);

        if (get_clarity (advice) > get_clarity (best))
          best = advice;
      }
  return best;
}

TttAdvice
ttt_coach_hint (const TttPosition *position, TttStop stop)
{
  TttRatings ratings;

  ttt_coach_rate (position, HINT_POSITIONS, stop, &ratings);
  return ttt_coach_advise (position, &ratings);
}
