#include "ttt-rating.h"

enum
{
  EVEN_MARGIN = 5,
  LIKELY_PERCENT = 75,
  DECISIVE_RANK = 1000,
};

TttRating
ttt_rating_exact (TttMove move, TttResult result, int distance)
{
  return (TttRating){
    .move = move,
    .exact = TRUE,
    .result = result,
    .distance = result == TTT_RESULT_DRAW ? 0 : distance,
    .percent = 50 * result,
  };
}

TttRating
ttt_rating_estimate (TttMove move, int percent)
{
  TttRating rating = { .move = move, .result = TTT_RESULT_DRAW, .percent = CLAMP (percent, 1, 99) };

  if (percent >= LIKELY_PERCENT)
    rating.result = TTT_RESULT_WIN;
  else if (percent <= 100 - LIKELY_PERCENT)
    rating.result = TTT_RESULT_LOSS;
  return rating;
}

int
ttt_rating_rank (TttRating rating)
{
  if (ttt_rating_is (rating, TTT_RESULT_WIN))
    return DECISIVE_RANK - rating.distance;
  if (ttt_rating_is (rating, TTT_RESULT_LOSS))
    return rating.distance - DECISIVE_RANK;
  return rating.percent - 50;
}

gboolean
ttt_rating_is (TttRating rating, TttResult result)
{
  return rating.exact && rating.result == result;
}

const TttRating *
ttt_ratings_find (const TttRatings *self, TttMove move)
{
  for (int i = 0; i < self->n_moves; i++)
    if (self->moves[i].move == move)
      return &self->moves[i];
  return NULL;
}

int
ttt_ratings_count (const TttRatings *self, TttResult result)
{
  int count = 0;

  for (int i = 0; i < self->n_moves; i++)
    count += ttt_rating_is (self->moves[i], result);
  return count;
}

void
ttt_ratings_choose_best (TttRatings *self)
{
  for (int i = 0; i < self->n_moves; i++)
    if (ttt_rating_rank (self->moves[i]) > ttt_rating_rank (self->moves[self->best]))
      self->best = i;
}

TttVerdict
ttt_ratings_judge (const TttRatings *self, const TttPosition *position, TttMove move)
{
  TttRating played = *ttt_ratings_find (self, move);
  TttRating best = self->moves[self->best];
  int fall = best.percent - played.percent;
  gboolean is_ahead = played.percent > 50 + EVEN_MARGIN;

  /* A block matters to a child even in a game that perfect play would have won anyway. */
  if (ttt_position_has_solver (position) && best.result == TTT_RESULT_LOSS)
    return played.distance <= 2 && best.distance > 2 ? TTT_VERDICT_WORSE : TTT_VERDICT_OK;
  /* A move that keeps its player ahead may be a win too, and only harder to prove. */
  if (fall < TTT_SLIP_FALL || (ttt_rating_is (best, TTT_RESULT_WIN) && is_ahead))
    return TTT_VERDICT_OK;
  if (played.result == TTT_RESULT_LOSS && best.percent >= 50 - EVEN_MARGIN)
    return TTT_VERDICT_LOSING;
  return best.result == TTT_RESULT_WIN && !is_ahead ? TTT_VERDICT_MISSED_WIN : TTT_VERDICT_WORSE;
}
