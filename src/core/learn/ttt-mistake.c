#include "ttt-mistake.h"

#include <string.h>

#include "ttt-advisor.h"
#include "ttt-review.h"
#include "ttt-symmetry.h"

enum
{
  SHORT_WIN = 3,
  MAX_MISTAKES = 3,
  MAX_TRIES = 6,
  /* With lower chances than this, no move deserves praise. */
  HOPEFUL_PERCENT = 25,
};

/* The image of the game before the move at @index, and of that move. A symmetrical board looks the
 * same under some symmetries, and an empty one under all. */
static TttHistory *
disguise (const TttHistory *game, int index, TttMove *played)
{
  TttPosition seen = ttt_history_replay (game, index);
  TttHistory *image = NULL;
  int symmetry = 0;

  for (int i = 0; i < TTT_N_SYMMETRIES - 1; i++)
    {
      symmetry = 1 + (index + i) % (TTT_N_SYMMETRIES - 1);
      g_clear_pointer (&image, ttt_history_free);
      image = ttt_symmetry_apply (symmetry, game, index);
      if (memcmp (ttt_history_get_position (image)->marks, seen.marks, sizeof seen.marks) != 0)
        break;
    }
  *played = ttt_symmetry_map_move (symmetry, &seen, ttt_history_get_move (game, index));
  return image;
}

static void
add_take (GArray *mistakes, TttHistory *history, TttTask task)
{
  TttMistake mistake = { history, task };

  g_array_append_val (mistakes, mistake);
}

/* Images are rated, so that the judge of the exercise will find just the same. Returns the index of
 * the move that it added, or -1. */
static int
add_last_chance (GArray *mistakes, const TttHistory *lost, TttMark winner, TttStop stop)
{
  for (int i = ttt_history_get_cursor (lost) - 1; i >= 0; i--)
    {
      g_autoptr (TttHistory) image = NULL;
      TttRatings ratings;
      TttRating best;
      TttMove played;

      if (ttt_history_get_mover (lost, i) == winner)
        continue;
      image = disguise (lost, i, &played);
      if (!ttt_exercise_rate (ttt_history_get_position (image), stop, &ratings))
        return -1;
      best = ratings.moves[ratings.best];
      if (best.result == TTT_RESULT_LOSS)
        continue;
      if (ttt_ratings_count (&ratings, TTT_RESULT_LOSS) == 0)
        return -1;
      add_take (mistakes, g_steal_pointer (&image),
                best.result == TTT_RESULT_WIN && best.distance <= SHORT_WIN ? TTT_TASK_WIN
                                                                            : TTT_TASK_HOLD);
      return i;
    }
  return -1;
}

static void
try_fall (GArray *mistakes, const TttHistory *lost, int index, TttStop stop)
{
  TttMove played;
  g_autoptr (TttHistory) image = disguise (lost, index, &played);
  TttRatings ratings;
  int best;

  ttt_advisor_rate_for_hint (ttt_history_get_position (image), stop, &ratings);
  best = ratings.moves[ratings.best].percent;
  if (best >= HOPEFUL_PERCENT &&
      best - ttt_ratings_find (&ratings, played)->percent > TTT_SMALL_FALL)
    add_take (mistakes, g_steal_pointer (&image), TTT_TASK_FIND_BEST);
}

static void
add_greatest_falls (GArray *mistakes, const TttHistory *lost, int skipped, TttStop stop)
{
  int n_done = 0;
  g_autoptr (TttReview) review = ttt_review_new (lost, TTT_MARK_NONE, stop, &n_done);
  int falls[TTT_MAX_MOVES] = { 0 };

  for (int i = 1; review != NULL && i < ttt_review_get_length (review); i++)
    if (i != skipped && ttt_history_get_mover (lost, i) == ttt_review_get_viewpoint (review))
      falls[i] = ttt_review_get_summary (review, i - 1).percent -
                 ttt_review_get_summary (review, i).percent;
  for (int n_tried = 0; n_tried < MAX_TRIES && mistakes->len < MAX_MISTAKES; n_tried++)
    {
      int greatest = 0;

      for (int i = 1; i < TTT_MAX_MOVES; i++)
        greatest = falls[i] > falls[greatest] ? i : greatest;
      if (falls[greatest] > 0)
        try_fall (mistakes, lost, greatest, stop);
      falls[greatest] = 0;
    }
}

static void
clear_mistake (gpointer mistake)
{
  ttt_history_free (((TttMistake *) mistake)->history);
}

GArray *
ttt_mistake_find_all (const TttHistory *lost, TttStop stop)
{
  const TttPosition *final = ttt_history_get_position (lost);
  GArray *mistakes = g_array_new (FALSE, FALSE, sizeof (TttMistake));
  int index = add_last_chance (mistakes, lost, ttt_position_get_winner (final), stop);

  g_array_set_clear_func (mistakes, clear_mistake);
  if (!ttt_position_has_solver (final))
    add_greatest_falls (mistakes, lost, index, stop);
  return mistakes;
}
