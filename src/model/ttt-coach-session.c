#include "ttt-coach-session.h"

#include <glib/gi18n.h>

#include "ttt-hint-text.h"
#include "ttt-jobs.h"
#include "ttt-review-text.h"

enum
{
  PROGRESS_MILLISECONDS = 100,
};

struct _TttCoachSession
{
  GObject parent_instance;

  TttHistory *history;
  gboolean against_perfect;
  TttJob *job;
  guint progress_source;

  gboolean has_hint;
  TttAdvice hint;

  TttReview *review;
  gboolean reviewing;
  int index;
  TttStep step;
};

G_DEFINE_FINAL_TYPE (TttCoachSession, ttt_coach_session, G_TYPE_OBJECT)

static guint changed_signal;

static gboolean
emit_changed (gpointer self)
{
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_CONTINUE;
}

static void
stop_working (TttCoachSession *self)
{
  g_clear_pointer (&self->job, ttt_job_cancel);
  g_clear_handle_id (&self->progress_source, g_source_remove);
}

static void
go_to (TttCoachSession *self, int index)
{
  self->index = MAX (index, 0);
  self->step = ttt_review_get_step (self->review, self->index);
}

static void
on_hint (const TttJobResult *result, gpointer owner)
{
  TttCoachSession *self = owner;

  self->job = NULL;
  self->has_hint = TRUE;
  self->hint = result->hint;
  emit_changed (self);
}

static void
on_review (const TttJobResult *result, gpointer owner)
{
  TttCoachSession *self = owner;

  self->job = NULL;
  stop_working (self);
  self->review = result->review;
  go_to (self, ttt_review_get_deciding_move (self->review));
  emit_changed (self);
}

static void
start_review (TttCoachSession *self)
{
  self->job = ttt_job_review (self->history, on_review, self);
  self->progress_source = g_timeout_add (PROGRESS_MILLISECONDS, emit_changed, self);
}

static void
ttt_coach_session_finalize (GObject *object)
{
  TttCoachSession *self = TTT_COACH_SESSION (object);

  stop_working (self);
  g_clear_pointer (&self->review, ttt_review_free);
  ttt_history_free (self->history);
  G_OBJECT_CLASS (ttt_coach_session_parent_class)->finalize (object);
}

static void
ttt_coach_session_class_init (TttCoachSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_coach_session_finalize;
  changed_signal = g_signal_new ("changed", TTT_TYPE_COACH_SESSION, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
ttt_coach_session_init (TttCoachSession *self)
{
  self->history = ttt_history_new (TTT_RULES_CLASSIC, TTT_MARK_X);
}

TttCoachSession *
ttt_coach_session_new (void)
{
  return g_object_new (TTT_TYPE_COACH_SESSION, NULL);
}

void
ttt_coach_session_study (TttCoachSession *self, const TttHistory *history, gboolean against_perfect)
{
  g_return_if_fail (TTT_IS_COACH_SESSION (self));

  stop_working (self);
  g_clear_pointer (&self->review, ttt_review_free);
  g_clear_pointer (&self->history, ttt_history_free);
  self->history = ttt_history_copy (history);
  self->against_perfect = against_perfect;
  self->has_hint = FALSE;
  self->reviewing = FALSE;
  if (ttt_position_is_over (ttt_history_get_position (history)))
    start_review (self);
}

void
ttt_coach_session_request_hint (TttCoachSession *self)
{
  if (ttt_position_is_over (ttt_history_get_position (self->history)))
    return;
  if (self->job == NULL && !self->has_hint)
    self->job = ttt_job_hint (ttt_history_get_position (self->history), on_hint, self);
  emit_changed (self);
}

const TttAdvice *
ttt_coach_session_get_hint (TttCoachSession *self)
{
  return self->has_hint ? &self->hint : NULL;
}

void
ttt_coach_session_open_review (TttCoachSession *self)
{
  if (self->reviewing || !ttt_position_is_over (ttt_history_get_position (self->history)))
    return;
  self->reviewing = TRUE;
  if (self->review != NULL)
    go_to (self, ttt_review_get_deciding_move (self->review));
  else if (self->job == NULL)
    start_review (self);
  emit_changed (self);
}

void
ttt_coach_session_close (TttCoachSession *self)
{
  if (!self->reviewing && self->job == NULL)
    return;
  stop_working (self);
  self->reviewing = FALSE;
  emit_changed (self);
}

gboolean
ttt_coach_session_is_reviewing (TttCoachSession *self)
{
  return self->reviewing;
}

gboolean
ttt_coach_session_is_busy (TttCoachSession *self)
{
  return self->job != NULL;
}

const TttStep *
ttt_coach_session_get_step (TttCoachSession *self)
{
  return self->reviewing && self->review != NULL ? &self->step : NULL;
}

int
ttt_coach_session_get_index (TttCoachSession *self)
{
  return self->index;
}

gboolean
ttt_coach_session_can_step (TttCoachSession *self, int direction)
{
  int index = self->index + direction;

  return ttt_coach_session_get_step (self) != NULL && index >= 0 &&
         index < ttt_review_get_length (self->review);
}

void
ttt_coach_session_step (TttCoachSession *self, int direction)
{
  if (!ttt_coach_session_can_step (self, direction))
    return;
  go_to (self, self->index + direction);
  emit_changed (self);
}

static char *
describe_work (TttCoachSession *self)
{
  const TttPosition *position = ttt_history_get_position (self->history);
  int n_moves = ttt_history_get_cursor (self->history);

  /* With a solver the work is over before anyone could read about it. */
  if (ttt_position_is_solved (position))
    return NULL;
  if (!ttt_position_is_over (position))
    return g_strdup (_ ("Looking for a good move…"));
  /* Translators: %d%% is how far the search has come, such as 40%. */
  return g_strdup_printf (_ ("Looking for the deciding move… %d%%"),
                          100 * ttt_job_get_progress (self->job) / n_moves);
}

char *
ttt_coach_session_describe (TttCoachSession *self)
{
  if (self->job != NULL)
    return describe_work (self);
  if (self->has_hint)
    return ttt_hint_text (ttt_history_get_position (self->history), self->hint);
  if (ttt_coach_session_get_step (self) != NULL)
    return ttt_review_text_for_step (&self->step);
  return self->review != NULL ? ttt_review_text_for_game (self->review, self->against_perfect)
                              : NULL;
}
