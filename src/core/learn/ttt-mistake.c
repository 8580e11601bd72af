#include "ttt-mistake.h"

#include <string.h>

#include "ttt-symmetry.h"

enum
{
  SHORT_WIN = 3,
};

/* A symmetrical board looks the same under some symmetries, and an empty one under all. */
static TttHistory *
disguise (const TttHistory *game, int index)
{
  TttPosition seen = ttt_history_replay (game, index);
  TttHistory *image = NULL;

  for (int i = 0; i < TTT_N_SYMMETRIES - 1; i++)
    {
      g_clear_pointer (&image, ttt_history_free);
      image = ttt_symmetry_apply (1 + (index + i) % (TTT_N_SYMMETRIES - 1), game, index);
      if (memcmp (ttt_history_get_position (image)->marks, seen.marks, sizeof seen.marks) != 0)
        break;
    }
  return image;
}

TttHistory *
ttt_mistake_find (const TttHistory *lost, TttTask *task, TttStop stop)
{
  TttMark winner = ttt_position_get_winner (ttt_history_get_position (lost));

  g_return_val_if_fail (winner != TTT_MARK_NONE, NULL);

  for (int i = ttt_history_get_cursor (lost) - 1; i >= 0; i--)
    {
      g_autoptr (TttHistory) image = NULL;
      TttRatings ratings;
      TttRating best;

      if (ttt_history_get_mover (lost, i) == winner)
        continue;
      /* The image is rated, so that the judge of the exercise will prove just as much. */
      image = disguise (lost, i);
      if (!ttt_exercise_rate (ttt_history_get_position (image), stop, &ratings))
        return NULL;
      best = ratings.moves[ratings.best];
      if (best.result != TTT_RESULT_LOSS)
        {
          *task = best.result == TTT_RESULT_WIN && best.distance <= SHORT_WIN ? TTT_TASK_WIN
                                                                              : TTT_TASK_HOLD;
          return ttt_ratings_count (&ratings, TTT_RESULT_LOSS) > 0 ? g_steal_pointer (&image)
                                                                   : NULL;
        }
    }
  return NULL;
}
