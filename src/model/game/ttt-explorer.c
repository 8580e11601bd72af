#include "ttt-explorer.h"

#include "ttt-jobs.h"

struct _TttExplorer
{
  TttHistory *history;
  int start;
  TttRatings known;
  void (*on_rated) (gpointer owner);
  gpointer owner;

  TttJob *job;
  TttReviewedMove step;
  TttRatings ratings;
};

TttExplorer *
ttt_explorer_new (const TttHistory *game,
                  int index,
                  const TttRatings *known,
                  void (*on_rated) (gpointer owner),
                  gpointer owner)
{
  TttExplorer *self = g_new (TttExplorer, 1);

  *self = (TttExplorer){ ttt_history_copy (game), index, *known, on_rated, owner };
  ttt_history_seek (self->history, index);
  return self;
}

void
ttt_explorer_free (TttExplorer *self)
{
  g_clear_pointer (&self->job, ttt_job_cancel);
  ttt_history_free (self->history);
  g_free (self);
}

static void
on_explored (const TttJobResult *result, gpointer owner)
{
  TttExplorer *self = owner;

  self->job = NULL;
  self->step = result->step;
  self->ratings = result->ratings;
  self->on_rated (self->owner);
}

/* A move is judged by the chances that were on show for it, if they are still @known. */
static void
rate_latest (TttExplorer *self, const TttRatings *known)
{
  int index = ttt_history_get_cursor (self->history) - 1;
  TttPosition before = ttt_history_replay (self->history, index);

  g_clear_pointer (&self->job, ttt_job_cancel);
  self->job = ttt_job_explore (&before, index == self->start ? &self->known : known,
                               ttt_history_get_move (self->history, index), on_explored, self);
}

gboolean
ttt_explorer_play (TttExplorer *self, TttMove move)
{
  if (ttt_history_play (self->history, move) != TTT_MOVE_ALLOWED)
    return FALSE;
  rate_latest (self, ttt_explorer_get_ratings (self));
  return TRUE;
}

gboolean
ttt_explorer_take_back (TttExplorer *self)
{
  ttt_history_seek (self->history, ttt_history_get_cursor (self->history) - 1);
  if (ttt_history_get_cursor (self->history) == self->start)
    return FALSE;
  rate_latest (self, NULL);
  return TRUE;
}

const TttHistory *
ttt_explorer_get_history (const TttExplorer *self)
{
  return self->history;
}

const TttReviewedMove *
ttt_explorer_get_step (const TttExplorer *self)
{
  return self->job == NULL ? &self->step : NULL;
}

const TttRatings *
ttt_explorer_get_ratings (const TttExplorer *self)
{
  return self->job == NULL ? &self->ratings : NULL;
}
