#include "ttt-mistake.h"

#include <string.h>

#include "ttt-review.h"
#include "ttt-symmetry.h"

enum
{
  /* In a lost game a longer win is not asked for, since holding on is the lesson. */
  SHORT_WIN = 3,
  SHORT_WIN_IN_DRAW = 7,
  MAX_MISTAKES = 3,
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
add_take (GArray *mistakes, TttHistory *history, TttMove played, TttTask task)
{
  TttMistake mistake = { history, played, task };

  g_array_append_val (mistakes, mistake);
}

/* Images are rated, so that the judge of the exercise will find just the same. Returns the index of
 * the move that it added, or -1. */
static int
add_last_chance (GArray *mistakes, const TttHistory *game, TttMark player, TttStop stop)
{
  gboolean is_drawn = ttt_history_get_position (game)->outcome == TTT_OUTCOME_DRAW;

  for (int i = ttt_history_get_cursor (game) - 1; i >= 0; i--)
    {
      g_autoptr (TttHistory) image = NULL;
      TttRatings ratings;
      TttRating best;
      TttMove played;
      gboolean has_win;

      if (ttt_history_get_mover (game, i) != player)
        continue;
      image = disguise (game, i, &played);
      if (!ttt_exercise_rate (ttt_history_get_position (image), stop, &ratings))
        return -1;
      best = ratings.moves[ratings.best];
      has_win = best.result == TTT_RESULT_WIN &&
                best.distance <= (is_drawn ? SHORT_WIN_IN_DRAW : SHORT_WIN);
      if (ttt_ratings_find (&ratings, played)->result == best.result || (is_drawn && !has_win))
        continue;
      add_take (mistakes, g_steal_pointer (&image), played, has_win ? TTT_TASK_WIN : TTT_TASK_HOLD);
      return i;
    }
  return -1;
}

static void
try_fall (GArray *mistakes, const TttHistory *game, int index, TttStop stop)
{
  TttMove played;
  g_autoptr (TttHistory) image = disguise (game, index, &played);
  TttRatings ratings;
  int best;

  ttt_advisor_rate_for_hint (ttt_history_get_position (image), stop, &ratings);
  best = ratings.moves[ratings.best].percent;
  if (best >= HOPEFUL_PERCENT &&
      best - ttt_ratings_find (&ratings, played)->percent > TTT_SMALL_FALL)
    add_take (mistakes, g_steal_pointer (&image), played, TTT_TASK_FIND_BEST);
}

static void
add_greatest_falls (
    GArray *mistakes, const TttReview *review, const TttHistory *game, int skipped, TttStop stop)
{
  for (int fall = 100; fall > 0; fall--)
    for (int i = 0; i < review->length && mistakes->len < MAX_MISTAKES; i++)
      if (i != skipped && ttt_review_get_fall (review, i) == fall &&
          review->summaries[i].sign != TTT_SIGN_NONE &&
          review->summaries[i].sign != TTT_SIGN_CHANCE)
        try_fall (mistakes, game, i, stop);
}

static void
clear_mistake (gpointer mistake)
{
  ttt_history_free (((TttMistake *) mistake)->history);
}

GArray *
ttt_mistake_find_all (const TttHistory *game, TttMark player, TttStop stop)
{
  GArray *mistakes = g_array_new (FALSE, FALSE, sizeof (TttMistake));
  int index = add_last_chance (mistakes, game, player, stop);
  g_autoptr (TttReview) review = NULL;

  g_array_set_clear_func (mistakes, clear_mistake);
  if (!ttt_position_has_solver (ttt_history_get_position (game)))
    review = ttt_review_new (game, player, stop, &(int){ 0 });
  if (review != NULL)
    add_greatest_falls (mistakes, review, game, index, stop);
  return mistakes;
}
