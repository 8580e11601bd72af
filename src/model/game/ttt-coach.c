#include "ttt-coach.h"

#include <glib/gi18n.h>

#include "ttt-board-text.h"
#include "ttt-hint-text.h"
#include "ttt-jobs.h"
#include "ttt-prose.h"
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
  TttReviewedMove step;

  TttExplorer *explorer;
  TttShowMe *show_me;
  TttShowing showing;
  int pause;
};

G_DEFINE_FINAL_TYPE (TttCoach, ttt_coach, G_TYPE_OBJECT)

static guint changed_signal;
static guint progressed_signal;

static void
emit_changed (gpointer self)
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
end_detour (TttCoach *self)
{
  g_clear_pointer (&self->explorer, ttt_explorer_free);
  g_clear_pointer (&self->show_me, ttt_show_me_free);
}

static void
stop_working (TttCoach *self)
{
  if (is_working_on_review (self))
    g_clear_pointer (&self->reviewer, ttt_reviewer_free);
  g_clear_pointer (&self->hint_job, ttt_job_cancel);
  end_detour (self);
}

static void
load_step (TttCoach *self, int index)
{
  self->index = CLAMP (index, 0, ttt_review_get_length (get_review (self)) - 1);
  self->step = ttt_review_get_move (get_review (self), self->index);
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

static char *
describe_step (TttCoach *self)
{
  const TttReviewedMove *step =
      self->explorer != NULL ? ttt_explorer_get_step (self->explorer) : &self->step;
  TttMark viewpoint = ttt_coach_get_viewpoint (self);
  char *text = NULL;

  if (step == NULL)
    return g_strdup ("");
  if (self->show_me != NULL && self->showing == TTT_SHOW_BEST)
    return step->before.turn == viewpoint ? ttt_hint_text (&step->before, step->best)
                                          : g_strdup ("");
  /* If the move has no fault that can be named, the heading already says how far the chances fell.
   */
  if (step->remark.reason == TTT_REASON_LOOKS_WORSE && self->explorer == NULL &&
      self->show_me == NULL)
    text = ttt_review_text_for_better_move (step, viewpoint);
  return text != NULL ? text : ttt_review_text_for_move (step, viewpoint);
}

char *
ttt_coach_describe (TttCoach *self, TttSides sides)
{
  if (ttt_coach_get_step (self) != NULL)
    return describe_step (self);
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
  if (self->explorer != NULL)
    return ttt_board_text_for_last_move (
        ttt_history_get_position (ttt_explorer_get_history (self->explorer)));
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
  return g_strdup_printf (_ ("Looking at your game… %d%%"),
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

const TttReviewedMove *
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

static char *
head_exploration (TttCoach *self)
{
  const TttReviewedMove *step = ttt_explorer_get_step (self->explorer);

  if (step == NULL || ttt_position_has_solver (&step->before))
    /* Translators: the heading while other moves are tried in a review. */
    return g_strdup (_ ("What if…?"));
  /* Translators: the same, with the player’s chances. */
  return g_strdup_printf (_ ("What if…? You have %d%%"),
                          step->before.turn == ttt_coach_get_viewpoint (self)
                              ? step->played.percent
                              : 100 - step->played.percent);
}

char *
ttt_coach_describe_heading (TttCoach *self)
{
  if (self->show_me != NULL)
    /* Translators: headings while Show Me plays moves on the board. */
    return g_strdup (ttt_show_me_is_estimate (self->show_me) ? _ ("How it would probably go")
                                                             : _ ("Watch how it goes"));
  if (self->explorer != NULL)
    return head_exploration (self);
  if (ttt_coach_get_step (self) == NULL || is_working_on_review (self))
    return self->reviewing && get_review (self) != NULL ? ttt_coach_describe_progress (self) : NULL;
  /* Two people need the usual heading, which says who “you” is. */
  if (self->person == TTT_MARK_NONE && ttt_position_has_solver (&self->step.before))
    return NULL;
  return ttt_review_text_for_heading (&self->step, ttt_coach_get_viewpoint (self),
                                      self->index ==
                                          ttt_review_get_turning_point (get_review (self)));
}

TttMark
ttt_coach_get_person (TttCoach *self)
{
  return self->person;
}

void
ttt_coach_go_to (TttCoach *self, int index)
{
  if (ttt_coach_get_step (self) == NULL)
    return;
  end_detour (self);
  self->has_browsed = TRUE;
  load_step (self, index);
  emit_changed (self);
}

gboolean
ttt_coach_can_step (TttCoach *self, int direction)
{
  int index = self->index + direction;

  return ttt_coach_get_step (self) != NULL &&
         (self->explorer != NULL || (index >= 0 && index < ttt_coach_get_length (self)));
}

void
ttt_coach_step (TttCoach *self, int direction)
{
  if (self->explorer != NULL && direction < 0 && ttt_explorer_take_back (self->explorer))
    emit_changed (self);
  else if (ttt_coach_can_step (self, direction))
    ttt_coach_go_to (self, self->index + (self->explorer == NULL ? direction : 0));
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

gboolean
ttt_coach_explore (TttCoach *self, TttMove move)
{
  if (ttt_coach_get_step (self) == NULL ||
      (self->explorer == NULL && ttt_position_check (&self->step.before, move) != TTT_MOVE_ALLOWED))
    return FALSE;
  if (self->explorer == NULL)
    self->explorer =
        ttt_explorer_new (self->history, self->index, &self->step.ratings, emit_changed, self);
  if (!ttt_explorer_play (self->explorer, move))
    return FALSE;
  self->has_browsed = TRUE;
  emit_changed (self);
  return TRUE;
}

const TttExplorer *
ttt_coach_get_explorer (TttCoach *self)
{
  return self->explorer;
}

TttHistory *
ttt_coach_copy_shown_game (TttCoach *self)
{
  TttHistory *copy = ttt_history_copy (
      self->explorer != NULL ? ttt_explorer_get_history (self->explorer) : self->history);

  if (self->explorer == NULL)
    ttt_history_seek (copy, self->index);
  return copy;
}

/* Returns FALSE if there is nothing to show. */
static gboolean
find_first_move (TttCoach *self, TttShowing showing, TttRating *first)
{
  const TttReviewedMove *step = ttt_coach_get_step (self);

  if (step == NULL)
    {
      *first = self->hint.rating;
      return showing == TTT_SHOW_SEQUEL && self->has_hint &&
             ttt_rating_is (*first, TTT_RESULT_WIN) &&
             ttt_playout_is_possible (get_position (self), *first);
    }
  if (self->explorer != NULL)
    return FALSE;
  if (showing == TTT_SHOW_SEQUEL && ttt_position_has_solver (&step->before) &&
      ttt_reviewed_move_find_proof (step, first) && ttt_playout_is_possible (&step->before, *first))
    return TRUE;
  *first = showing == TTT_SHOW_BEST ? step->best.rating : step->played;
  if (showing == TTT_SHOW_BEST)
    return ttt_reviewed_move_get_grade (step) != TTT_GRADE_BEST;
  return step->verdict != TTT_VERDICT_OK ||
         (!ttt_position_has_solver (&step->before) && first->distance != 1);
}

gboolean
ttt_coach_can_show_me (TttCoach *self, TttShowing showing)
{
  TttRating first;

  return find_first_move (self, showing, &first);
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
ttt_coach_start_show_me (TttCoach *self, TttShowing showing)
{
  TttRating first;

  if (!find_first_move (self, showing, &first))
    return;
  g_clear_pointer (&self->show_me, ttt_show_me_free);
  self->show_me = ttt_show_me_new (self->reviewing ? &self->step.before : get_position (self),
                                   &self->step.ratings, first, self->pause, on_shown, self);
  self->showing = showing;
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
