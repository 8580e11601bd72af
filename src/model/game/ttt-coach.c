#include "ttt-coach.h"

#include <glib/gi18n.h>

#include "ttt-hint-text.h"
#include "ttt-jobs.h"
#include "ttt-review-text.h"
#include "ttt-reviewer.h"
#include "ttt-show-me.h"
#include "ttt-summary-text.h"

struct _TttCoach
{
  GObject parent_instance;

  TttHistory *history;
  TttMark person;
  gboolean against_perfect;

  TttJob *hint_job;
  gboolean has_hint;
  TttAdvice hint; /* On show: at first it may be a nudge */
  TttAdvice full_hint;

  TttReviewer *reviewer;
  gboolean reviewing;
  gboolean has_browsed;
  int index;
  TttStep step;

  TttShowMe *show_me;
  int pause;
};

G_DEFINE_FINAL_TYPE (TttCoach, ttt_coach, G_TYPE_OBJECT)

static guint changed_signal;
static guint progressed_signal;

static void
emit_changed (TttCoach *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
emit_progressed (gpointer self)
{
  g_signal_emit (self, progressed_signal, 0);
}

static const TttPosition *
get_position (TttCoach *self)
{
  return ttt_history_get_position (self->history);
}

/* NULL until there is one, or a draft. */
static const TttReview *
get_review (TttCoach *self)
{
  return self->reviewer != NULL ? ttt_reviewer_get_review (self->reviewer) : NULL;
}

static gboolean
is_working_on_review (TttCoach *self)
{
  return self->reviewer != NULL && ttt_reviewer_is_busy (self->reviewer);
}

static void
stop_working (TttCoach *self)
{
  if (is_working_on_review (self))
    g_clear_pointer (&self->reviewer, ttt_reviewer_free);
  g_clear_pointer (&self->hint_job, ttt_job_cancel);
  g_clear_pointer (&self->show_me, ttt_show_me_free);
}

static void
load_step (TttCoach *self, int index)
{
  self->index = CLAMP (index, 0, ttt_review_get_length (get_review (self)) - 1);
  self->step = ttt_review_get_step (get_review (self), self->index);
}

static void
on_hint (const TttJobResult *result, gpointer owner)
{
  TttCoach *self = owner;

  self->hint_job = NULL;
  self->has_hint = TRUE;
  self->full_hint = result->hint;
  self->hint = ttt_advisor_nudge (get_position (self), result->hint);
  emit_changed (self);
}

static void
on_review (gpointer owner)
{
  TttCoach *self = owner;

  load_step (self,
             self->has_browsed ? self->index : ttt_review_get_turning_point (get_review (self)));
  emit_changed (self);
}

static void
start_review (TttCoach *self)
{
  self->reviewer = ttt_reviewer_new (self->history, self->person,
                                     (TttReviewListener){ on_review, emit_progressed, self });
}

static void
ttt_coach_finalize (GObject *object)
{
  TttCoach *self = TTT_COACH (object);

  stop_working (self);
  g_clear_pointer (&self->reviewer, ttt_reviewer_free);
  ttt_history_free (self->history);
  G_OBJECT_CLASS (ttt_coach_parent_class)->finalize (object);
}

static void
ttt_coach_class_init (TttCoachClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_coach_finalize;
  changed_signal = g_signal_new ("changed", TTT_TYPE_COACH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  progressed_signal = g_signal_new ("progressed", TTT_TYPE_COACH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
}

static void
ttt_coach_init (TttCoach *self)
{
  self->history = ttt_history_new (TTT_RULES_CLASSIC, TTT_MARK_X);
}

TttCoach *
ttt_coach_new (int pause)
{
  TttCoach *self = g_object_new (TTT_TYPE_COACH, NULL);

  self->pause = pause;
  return self;
}

void
ttt_coach_study (TttCoach *self,
                 const TttHistory *history,
                 TttMark person,
                 gboolean against_perfect)
{
  g_return_if_fail (TTT_IS_COACH (self));

  stop_working (self);
  g_clear_pointer (&self->reviewer, ttt_reviewer_free);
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
ttt_coach_close (TttCoach *self)
{
  if (!self->reviewing && !ttt_coach_is_busy (self) && self->show_me == NULL)
    return;
  stop_working (self);
  self->reviewing = FALSE;
  emit_changed (self);
}

gboolean
ttt_coach_is_busy (TttCoach *self)
{
  return self->hint_job != NULL || is_working_on_review (self);
}

TttMark
ttt_coach_get_viewpoint (TttCoach *self)
{
  if (!ttt_position_is_over (get_position (self)))
    return get_position (self)->turn;
  return ttt_review_choose_viewpoint (get_position (self), self->person);
}

char *
ttt_coach_describe (TttCoach *self, TttSides sides)
{
  if (ttt_coach_get_step (self) != NULL)
    return ttt_review_text_for_step (&self->step, ttt_review_get_viewpoint (get_review (self)));
  if (self->has_hint)
    return ttt_hint_text (get_position (self), self->hint);
  if (is_working_on_review (self))
    return ttt_coach_describe_progress (self);
  if (self->hint_job != NULL && !ttt_position_has_solver (get_position (self)))
    return g_strdup (_ ("Looking for a good move…"));
  return get_review (self) != NULL
             ? ttt_summary_text (get_review (self), sides, self->against_perfect)
             : NULL;
}

char *
ttt_coach_describe_place (TttCoach *self)
{
  if (ttt_coach_get_step (self) != NULL)
    return ttt_review_text_for_place (&self->step);
  return self->has_hint ? ttt_hint_text_for_place (get_position (self), self->hint) : NULL;
}

char *
ttt_coach_describe_progress (TttCoach *self)
{
  /* With a solver the work is over before anyone could read about it. */
  if (!is_working_on_review (self) || ttt_position_has_solver (get_position (self)))
    return NULL;
  /* Translators: %d%% is how far the search has come, such as 40%. */
  return g_strdup_printf (_ ("Looking for the turning point… %d%%"),
                          ttt_reviewer_get_percent (self->reviewer));
}

void
ttt_coach_request_hint (TttCoach *self)
{
  if (ttt_position_is_over (get_position (self)))
    return;
  if (self->has_hint)
    self->hint = self->full_hint;
  else if (self->hint_job == NULL)
    self->hint_job = ttt_job_hint (get_position (self), on_hint, self);
  emit_changed (self);
}

const TttAdvice *
ttt_coach_get_hint (TttCoach *self)
{
  return self->has_hint ? &self->hint : NULL;
}

void
ttt_coach_open_review (TttCoach *self)
{
  if (self->reviewing || !ttt_position_is_over (get_position (self)))
    return;
  self->reviewing = TRUE;
  self->has_browsed = FALSE;
  if (get_review (self) != NULL)
    load_step (self, ttt_review_get_turning_point (get_review (self)));
  else if (self->reviewer == NULL)
    start_review (self);
  emit_changed (self);
}

gboolean
ttt_coach_is_reviewing (TttCoach *self)
{
  return self->reviewing;
}

const TttReview *
ttt_coach_get_review (TttCoach *self)
{
  return self->reviewing ? get_review (self) : NULL;
}

const TttStep *
ttt_coach_get_step (TttCoach *self)
{
  return ttt_coach_get_review (self) != NULL ? &self->step : NULL;
}

int
ttt_coach_get_index (TttCoach *self)
{
  return self->index;
}

int
ttt_coach_get_length (TttCoach *self)
{
  return ttt_history_get_cursor (self->history);
}

const char *
ttt_coach_get_turning_point_heading (TttCoach *self)
{
  if (ttt_coach_get_step (self) == NULL || is_working_on_review (self) ||
      self->index != ttt_review_get_turning_point (get_review (self)))
    return NULL;
  return ttt_review_text_for_turning_point (&self->step, self->person);
}

void
ttt_coach_go_to (TttCoach *self, int index)
{
  if (ttt_coach_get_step (self) == NULL)
    return;
  g_clear_pointer (&self->show_me, ttt_show_me_free);
  self->has_browsed = TRUE;
  load_step (self, index);
  emit_changed (self);
}

gboolean
ttt_coach_can_step (TttCoach *self, int direction)
{
  int index = self->index + direction;

  return ttt_coach_get_step (self) != NULL && index >= 0 && index < ttt_coach_get_length (self);
}

void
ttt_coach_step (TttCoach *self, int direction)
{
  if (ttt_coach_can_step (self, direction))
    ttt_coach_go_to (self, self->index + direction);
}

gboolean
ttt_coach_can_go_to_mistake (TttCoach *self, int direction)
{
  return ttt_coach_get_step (self) != NULL &&
         ttt_review_find_mistake (get_review (self), self->index, direction) >= 0;
}

void
ttt_coach_go_to_mistake (TttCoach *self, int direction)
{
  if (ttt_coach_can_go_to_mistake (self, direction))
    ttt_coach_go_to (self, ttt_review_find_mistake (get_review (self), self->index, direction));
}

/* Where Show Me would start, with its first move in *@first, or NULL. */
static const TttPosition *
find_what_to_show (TttCoach *self, TttRating *first)
{
  const TttPosition *position = NULL;

  if (ttt_coach_get_step (self) != NULL && ttt_step_find_proof (&self->step, first))
    position = &self->step.before;
  else if (self->has_hint && ttt_rating_is (self->hint.rating, TTT_RESULT_WIN))
    {
      position = get_position (self);
      *first = self->hint.rating;
    }
  return position != NULL && ttt_playout_is_possible (position, *first) ? position : NULL;
}

gboolean
ttt_coach_can_show_me (TttCoach *self)
{
  TttRating first;

  return find_what_to_show (self, &first) != NULL;
}

static void
on_shown (gpointer self, gboolean is_over)
{
  if (is_over)
    ttt_coach_stop_show_me (self);
  else
    emit_changed (self);
}

void
ttt_coach_start_show_me (TttCoach *self)
{
  TttRating first;
  const TttPosition *position = find_what_to_show (self, &first);

  if (position == NULL)
    return;
  g_clear_pointer (&self->show_me, ttt_show_me_free);
  self->show_me = ttt_show_me_new (position, first, self->pause, on_shown, self);
  self->has_browsed = TRUE;
  emit_changed (self);
}

void
ttt_coach_stop_show_me (TttCoach *self)
{
  if (self->show_me == NULL)
    return;
  g_clear_pointer (&self->show_me, ttt_show_me_free);
  emit_changed (self);
}

const TttPosition *
ttt_coach_get_shown_position (TttCoach *self)
{
  return self->show_me != NULL ? ttt_show_me_get_position (self->show_me) : NULL;
}
