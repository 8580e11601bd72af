#include "ttt-show-me.h"

#include "ttt-jobs.h"
#include "ttt-variation.h"

/* Slow enough for a child to follow. */
enum
{
  PAUSES_BEFORE_MOVE = 2,
  PAUSES_AFTER_RESULT = 4,
};

struct _TttShowMe
{
  TttPosition position;
  int pause;
  TttShowMeFunc tell;
  gpointer owner;
  TttJob *job;
  guint timer;
  TttPlayout playout;
  int n_played;
  gboolean is_estimate;
};

static void
advance (gpointer data)
{
  TttShowMe *self = data;
  gboolean is_over = self->n_played == self->playout.n_moves;

  self->timer = 0;
  if (!is_over)
    {
      int n_pauses;

      ttt_position_apply (&self->position, self->playout.moves[self->n_played++]);
      n_pauses = self->n_played == self->playout.n_moves ? PAUSES_AFTER_RESULT : PAUSES_BEFORE_MOVE;
      self->timer = g_timeout_add_once (n_pauses * self->pause, advance, self);
    }
  self->tell (self->owner, is_over);
}

static void
begin (TttShowMe *self, TttPlayout playout)
{
  self->playout = playout;
  self->timer = g_timeout_add_once (PAUSES_BEFORE_MOVE * self->pause, advance, self);
}

static void
on_playout (const TttJobResult *result, gpointer owner)
{
  TttShowMe *self = owner;

  self->job = NULL;
  begin (self, result->playout);
}

TttShowMe *
ttt_show_me_new (const TttPosition *position,
                 const TttRatings *ratings,
                 TttRating first,
                 int pause,
                 TttShowMeFunc tell,
                 gpointer owner)
{
  TttShowMe *self = g_new (TttShowMe, 1);

  *self = (TttShowMe){ *position, pause, tell, owner };
  if (ttt_playout_is_possible (position, first))
    self->job = ttt_job_playout (position, first, on_playout, self);
  else
    begin (self, ttt_playout_from_variation (ttt_variation_find (position, ratings, first.move)));
  self->is_estimate =
      self->job == NULL && !ttt_position_has_solver (position) && first.distance != 1;
  return self;
}

void
ttt_show_me_free (TttShowMe *self)
{
  g_clear_pointer (&self->job, ttt_job_cancel);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_free (self);
}

const TttPosition *
ttt_show_me_get_position (const TttShowMe *self)
{
  return &self->position;
}

gboolean
ttt_show_me_is_estimate (const TttShowMe *self)
{
  return self->is_estimate;
}
