#include "ttt-show-me.h"

#include "ttt-jobs.h"

struct _TttShowMe
{
  TttJob *job;
  TttPlayout playout;
  int n_played;
  TttPosition position;
};

static void
on_playout (const TttJobResult *result, gpointer owner)
{
  TttShowMe *self = owner;

  self->job = NULL;
  self->playout = result->playout;
}

TttShowMe *
ttt_show_me_new (const TttPosition *position, TttRating first)
{
  TttShowMe *self = g_new0 (TttShowMe, 1);

  self->position = *position;
  self->job = ttt_job_playout (position, first, on_playout, self);
  return self;
}

void
ttt_show_me_free (TttShowMe *self)
{
  g_clear_pointer (&self->job, ttt_job_cancel);
  g_free (self);
}

gboolean
ttt_show_me_advance (TttShowMe *self)
{
  if (self->n_played == self->playout.n_moves)
    return self->job != NULL;
  ttt_position_apply (&self->position, self->playout.moves[self->n_played++]);
  return TRUE;
}

const TttPosition *
ttt_show_me_get_position (const TttShowMe *self)
{
  return &self->position;
}
