#include "ttt-review.h"

#include "ttt-analysis.h"

enum
{
  EVEN = 50,
  /* A slide takes the loser's chances from the one to the other. */
  SLIDE_FROM = 40,
  SLIDE_TO = 10,
};

static TttRatings
get_ratings (const TttReview *self, int index)
{
  TttRatings ratings;

  if (self->analysis != NULL)
    return g_array_index (self->analysis, TttRatings, index);
  ttt_search_rate (&self->positions[index], 0, (TttStop){ 0 }, &ratings);
  return ratings;
}

static int
as_seen_by (const TttReview *self, TttMark mark, int percent)
{
  return mark == self->viewpoint ? percent : 100 - percent;
}

static int
find_losing_point (const TttReview *self, TttMark loser)
{
  int found = -1;

  for (int i = self->length - 1; i >= 0; i--)
    {
      if (self->positions[i].turn != loser)
        continue;
      if (self->summaries[i].sign != TTT_SIGN_NONE &&
          (found < 0 || ttt_review_get_fall (self, i) > ttt_review_get_fall (self, found)))
        found = i;
      if (as_seen_by (self, loser, self->summaries[i].before) >= EVEN ||
          (found >= 0 && self->analysis == NULL))
        break;
    }
  return found;
}

static int
find_drawing_point (const TttReview *self)
{
  int found = -1;
  int greatest = 0;

  for (int i = -1; (i = ttt_review_find_mistake (self, i, 1)) >= 0;)
    {
      TttMark mover = self->positions[i].turn;
      gboolean had_win = as_seen_by (self, mover, self->summaries[i].before) == 100;
      int weight = ttt_review_get_fall (self, i) + 100 * had_win;

      if (self->person != ttt_mark_other (mover) && weight >= greatest)
        {
          found = i;
          greatest = weight;
        }
    }
  return found;
}

static void
find_slide (TttReview *self, TttMark loser)
{
  int start = self->length - 1;
  int end;

  while (start > 0 && as_seen_by (self, loser, self->summaries[start - 1].after) < SLIDE_FROM)
    start--;
  for (end = start; as_seen_by (self, loser, self->summaries[end].after) > SLIDE_TO;)
    end++;
  self->slide_start = MAX (start - 1, 0);
  self->slide_end = end;
}

TttReview *
ttt_review_new (const TttHistory *history, TttMark person, TttStop stop, int *n_done)
{
  g_autoptr (TttReview) self = g_new (TttReview, 1);
  const TttPosition *final = ttt_history_get_position (history);
  TttMark winner = ttt_position_get_winner (final);
  int length = ttt_history_get_cursor (history);

  *self = (TttReview){
    .final = *final,
    .person = person,
    .viewpoint = ttt_review_choose_viewpoint (final, person),
    .length = length,
    .summaries = g_new0 (TttMoveSummary, length),
    .slide_start = -1,
    .slide_end = -1,
    .positions = g_new (TttPosition, length + 1),
    .analysis = ttt_position_has_solver (final) ? NULL : ttt_analysis_run (history, stop, n_done),
  };
  self->positions[0] = ttt_history_replay (history, 0);
  for (int i = 0; i < length; i++)
    {
      TttMove move = ttt_history_get_move (history, i);
      TttRatings ratings;

      if (ttt_stop_is_requested (stop))
        return NULL;
      ratings = get_ratings (self, i);
      self->summaries[i] =
          ttt_move_summary_new (self->positions + i, &ratings, move, self->viewpoint);
      self->positions[i + 1] = ttt_position_after (self->positions + i, move);
      if (self->analysis == NULL)
        g_atomic_int_inc (n_done);
    }
  self->turning_point = winner != TTT_MARK_NONE ? find_losing_point (self, ttt_mark_other (winner))
                                                : find_drawing_point (self);
  if (self->turning_point < 0 && winner != TTT_MARK_NONE && self->analysis != NULL)
    find_slide (self, ttt_mark_other (winner));
  return g_steal_pointer (&self);
}

void
ttt_review_free (TttReview *self)
{
  g_free (self->summaries);
  g_free (self->positions);
  g_clear_pointer (&self->analysis, g_array_unref);
  g_free (self);
}

TttReviewedMove
ttt_review_get_move (const TttReview *self, int index)
{
  TttRatings ratings = get_ratings (self, index);

  return ttt_reviewed_move_judge (&self->positions[index], &ratings,
                                  ttt_position_get_last_move (&self->positions[index + 1]));
}

TttMark
ttt_review_choose_viewpoint (const TttPosition *final, TttMark person)
{
  if (person != TTT_MARK_NONE)
    return person;
  return ttt_position_get_winner (final) == TTT_MARK_X ? TTT_MARK_O : TTT_MARK_X;
}

int
ttt_review_find_mistake (const TttReview *self, int index, int direction)
{
  for (int i = index + direction; i >= 0 && i < self->length; i += direction)
    if (self->summaries[i].sign != TTT_SIGN_NONE)
      return i;
  return -1;
}
