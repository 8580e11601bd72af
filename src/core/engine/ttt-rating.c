#include "ttt-rating.h"

enum
{
  LOSING_BELOW_PERCENT = 40,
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

TttVerdict
ttt_verdict_judge (TttRating played, TttRating best)
{
  /* However good another move looks, only a proven win makes up for not winning at once. */
  gboolean could_end_it = ttt_rating_is (best, TTT_RESULT_WIN) && best.distance == 1;
  int fall = best.percent - played.percent;

  if (fall < (could_end_it ? 1 : TTT_MISTAKE_FALL))
    return fall >= TTT_SLIP_FALL ? TTT_VERDICT_SLIP : TTT_VERDICT_OK;
  return played.percent < LOSING_BELOW_PERCENT ? TTT_VERDICT_LOSING : TTT_VERDICT_MISSED_WIN;
}
