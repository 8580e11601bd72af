#include "ttt-verdict.h"

enum
{
  MIN_FALL = 20,
  LOSING_BELOW = 40,
};

TttVerdict
ttt_verdict_judge (TttRating played, TttRating best)
{
  /* However good another move looks, only a proven win makes up for not winning at once. */
  gboolean could_end_it = ttt_rating_is (best, TTT_RESULT_WIN) && best.distance == 1;

  if (best.percent - played.percent < (could_end_it ? 1 : MIN_FALL))
    return TTT_VERDICT_OK;
  return played.percent < LOSING_BELOW ? TTT_VERDICT_LOSING : TTT_VERDICT_MISSED_WIN;
}
