#include "ttt-coach-session.h"

#include <glib/gi18n.h>

#include "ttt-hint-text.h"
#include "ttt-jobs.h"
#include "ttt-review-text.h"
#include "ttt-show-me.h"
#include "ttt-summary-text.h"

enum
{
  PROGRESS_MILLISECONDS = 100,
};

struct _TttCoachSession
{
  GObject parent_instance;

  TttHistory *history;
  TttMark person;
  gboolean against_perfect;
  TttJob *job;
  guint progress_source;

  gboolean has_hint;
  TttAdvice hint; /* On show: at first it may be a nudge */
  TttAdvice full_hint;

  TttReview *review; /* A draft for as long as there is a job */
  gboolean reviewing;
  gboolean has_browsed;
  int index;
  TttStep step;

  TttShowMe *show_me;
};

G_DEFINE_FINAL_TYPE (TttCoachSession, ttt_coach_session, G_TYPE_OBJECT)

static guint changed_signal;

static gboolean
emit_changed (gpointer self)
{
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_CONTINUE;
}

static const TttPosition *
get_position (TttCoachSession *self)
{
  return ttt_history_get_position (self->history);
}

static void
stop_working (TttCoachSession *self)
{
  if (self->job != NULL)
    g_clear_pointer (&self->review, ttt_review_free);
  g_clear_pointer (&self->job, ttt_job_cancel);
  g_clear_handle_id (&self->progress_source, g_source_remove);
  g_clear_pointer (&self->show_me, ttt_show_me_free);
}

static void
load_step (TttCoachSession *self, int index)
{
  self->index = CLAMP (index, 0, ttt_review_get_length (self->review) - 1);
  self->step = ttt_review_get_step (self->review, self->index);
}

static void
on_hint (const TttJobResult *result, gpointer owner)
{
  TttCoachSession *self = owner;

  self->job = NULL;
  self->has_hint = TRUE;
  self->full_hint = result->hint;
  self->hint = ttt_coach_nudge (get_position (self), result->hint);
  emit_changed (self);
}

static void
show_review_take (TttCoachSession *self, TttReview *review)
{
  g_clear_pointer (&self->review, ttt_review_free);
  self->review = review;
  load_step (self, self->has_browsed ? self->index : ttt_review_get_turning_point (review));
  emit_changed (self);
}

static void
on_review (const TttJobResult *result, gpointer owner)
{
  TttCoachSession *self = owner;

  self->job = NULL;
  g_clear_handle_id (&self->progress_source, g_source_remove);
  show_review_take (self, result->review);
}

static void
on_draft (const TttJobResult *result, gpointer owner)
{
  TttCoachSession *self = owner;

  self->job = ttt_job_review (self->history, self->person, TTT_ANALYSIS_FULL, on_review, self);
  self->progress_source = g_timeout_add (PROGRESS_MILLISECONDS, emit_changed, self);
  show_review_take (self, result->review);
}

static void
start_review (TttCoachSession *self)
{
  if (ttt_position_is_solved (get_position (self)))
    self->job = ttt_job_review (self->history, self->person, TTT_ANALYSIS_FULL, on_review, self);
  else
    self->job = ttt_job_review (self->history, self->person, TTT_ANALYSIS_DRAFT, on_draft, self);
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
ttt_coach_session_study (TttCoachSession *self,
                         const TttHistory *history,
                         TttMark person,
                         gboolean against_perfect)
{
  g_return_if_fail (TTT_IS_COACH_SESSION (self));

  stop_working (self);
  g_clear_pointer (&self->review, ttt_review_free);
  g_clear_pointer (&self->history, ttt_history_free);
  self->history = ttt_history_copy (history);
  self->person = person;
  self->against_perfect = against_perfect;
  self->has_hint = FALSE;
  self->reviewing = FALSE;
  if (ttt_position_is_over (get_position (self)))
    start_review (self);
}

void
ttt_coach_session_close (TttCoachSession *self)
{
  if (!self->reviewing && self->job == NULL && self->show_me == NULL)
    return;
  stop_working (self);
  self->reviewing = FALSE;
  emit_changed (self);
}

gboolean
ttt_coach_session_is_busy (TttCoachSession *self)
{
  return self->job != NULL;
}

TttMark
ttt_coach_session_get_viewpoint (TttCoachSession *self)
{
  if (!ttt_position_is_over (get_position (self)))
    return get_position (self)->turn;
  return ttt_review_choose_viewpoint (get_position (self), self->person);
}

char *
ttt_coach_session_describe (TttCoachSession *self)
{
  if (ttt_coach_session_get_step (self) != NULL)
    return ttt_review_text_for_step (&self->step, ttt_review_get_viewpoint (self->review));
  if (self->has_hint)
    return ttt_hint_text (get_position (self), self->hint);
  if (self->job == NULL)
    return self->review != NULL ? ttt_summary_text (self->review, self->against_perfect) : NULL;
  if (ttt_position_is_over (get_position (self)))
    return ttt_coach_session_describe_progress (self);
  return ttt_position_is_solved (get_position (self)) ? NULL
                                                      : g_strdup (_ ("Looking for a good move…"));
}

char *
ttt_coach_session_describe_place (TttCoachSession *self)
{
  if (ttt_coach_session_get_step (self) != NULL)
    return ttt_review_text_for_place (&self->step);
  return self->has_hint ? ttt_hint_text_for_place (get_position (self), self->hint) : NULL;
}

char *
ttt_coach_session_describe_progress (TttCoachSession *self)
{
  int n_done;

  /* With a solver the work is over before anyone could read about it. */
  if (self->job == NULL || !ttt_position_is_over (get_position (self)) ||
      ttt_position_is_solved (get_position (self)))
    return NULL;
  n_done = self->review != NULL ? ttt_job_get_progress (self->job) : 0;
  /* Translators: %d%% is how far the search has come, such as 40%. */
  return g_strdup_printf (_ ("Looking for the turning point… %d%%"),
                          100 * n_done / ttt_coach_session_get_length (self));
}

void
ttt_coach_session_request_hint (TttCoachSession *self)
{
  if (ttt_position_is_over (get_position (self)))
    return;
  if (self->has_hint)
    self->hint = self->full_hint;
  else if (self->job == NULL)
    self->job = ttt_job_hint (get_position (self), on_hint, self);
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
  if (self->reviewing || !ttt_position_is_over (get_position (self)))
    return;
  self->reviewing = TRUE;
  self->has_browsed = FALSE;
  if (self->review != NULL)
    load_step (self, ttt_review_get_turning_point (self->review));
  else if (self->job == NULL)
    start_review (self);
  emit_changed (self);
}

gboolean
ttt_coach_session_is_reviewing (TttCoachSession *self)
{
  return self->reviewing;
}

const TttReview *
ttt_coach_session_get_review (TttCoachSession *self)
{
  return self->reviewing ? self->review : NULL;
}

const TttStep *
ttt_coach_session_get_step (TttCoachSession *self)
{
  return ttt_coach_session_get_review (self) != NULL ? &self->step : NULL;
}

int
ttt_coach_session_get_index (TttCoachSession *self)
{
  return self->index;
}

int
ttt_coach_session_get_length (TttCoachSession *self)
{
  return ttt_history_get_cursor (self->history);
}

const char *
ttt_coach_session_get_turning_point_heading (TttCoachSession *self)
{
  if (ttt_coach_session_get_step (self) == NULL || self->job != NULL ||
      self->index != ttt_review_get_turning_point (self->review))
    return NULL;
  return ttt_review_text_for_turning_point (&self->step, self->person);
}

void
ttt_coach_session_go_to (TttCoachSession *self, int index)
{
  if (ttt_coach_session_get_step (self) == NULL)
    return;
  g_clear_pointer (&self->show_me, ttt_show_me_free);
  self->has_browsed = TRUE;
  load_step (self, index);
  emit_changed (self);
}

gboolean
ttt_coach_session_can_step (TttCoachSession *self, int direction)
{
  int index = self->index + direction;

  return ttt_coach_session_get_step (self) != NULL && index >= 0 &&
         index < ttt_coach_session_get_length (self);
}

void
ttt_coach_session_step (TttCoachSession *self, int direction)
{
  if (ttt_coach_session_can_step (self, direction))
    ttt_coach_session_go_to (self, self->index + direction);
}

gboolean
ttt_coach_session_can_go_to_mistake (TttCoachSession *self, int direction)
{
  return ttt_coach_session_get_step (self) != NULL &&
         ttt_review_find_mistake (self->review, self->index, direction) >= 0;
}

void
ttt_coach_session_go_to_mistake (TttCoachSession *self, int direction)
{
  if (ttt_coach_session_can_go_to_mistake (self, direction))
    ttt_coach_session_go_to (self, ttt_review_find_mistake (self->review, self->index, direction));
}

/* Where Show Me would start, with its first move in *@first, or NULL. */
static const TttPosition *
find_what_to_show (TttCoachSession *self, TttRating *first)
{
  const TttPosition *position = NULL;

  if (ttt_coach_session_get_step (self) != NULL && ttt_step_find_proof (&self->step, first))
    position = &self->step.before;
  else if (self->has_hint && ttt_rating_is (self->hint.rating, TTT_RESULT_WIN))
    {
      position = get_position (self);
      *first = self->hint.rating;
    }
  return position != NULL && ttt_playout_is_possible (position, *first) ? position : NULL;
}

gboolean
ttt_coach_session_can_show_me (TttCoachSession *self)
{
  TttRating first;

  return find_what_to_show (self, &first) != NULL;
}

void
ttt_coach_session_start_show_me (TttCoachSession *self)
{
  TttRating first;
  const TttPosition *position = find_what_to_show (self, &first);

  if (position == NULL)
    return;
  g_clear_pointer (&self->show_me, ttt_show_me_free);
  self->show_me = ttt_show_me_new (position, first);
  self->has_browsed = TRUE;
  emit_changed (self);
}

gboolean
ttt_coach_session_advance_show_me (TttCoachSession *self)
{
  if (self->show_me == NULL)
    return FALSE;
  if (!ttt_show_me_advance (self->show_me))
    g_clear_pointer (&self->show_me, ttt_show_me_free);
  emit_changed (self);
  return self->show_me != NULL;
}

void
ttt_coach_session_stop_show_me (TttCoachSession *self)
{
  if (self->show_me == NULL)
    return;
  g_clear_pointer (&self->show_me, ttt_show_me_free);
  emit_changed (self);
}

const TttPosition *
ttt_coach_session_get_shown_position (TttCoachSession *self)
{
  return self->show_me != NULL ? ttt_show_me_get_position (self->show_me) : NULL;
}
