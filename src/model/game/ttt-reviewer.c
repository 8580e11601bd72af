#include "ttt-reviewer.h"

#include "ttt-jobs.h"

enum
{
  PROGRESS_MILLISECONDS = 100,
};

struct _TttReviewer
{
  const TttHistory *history;
  TttMark person;
  TttReviewListener listener;
  TttJob *job;
  guint progress_source;
  TttReview *review;
};

static gboolean
report_progress (gpointer data)
{
  TttReviewer *self = data;

  self->listener.on_progress (self->listener.owner);
  return G_SOURCE_CONTINUE;
}

static void
report_take (TttReviewer *self, TttReview *review)
{
  g_clear_pointer (&self->review, ttt_review_free);
  self->review = review;
  self->listener.on_review (self->listener.owner);
}

static void
on_review (const TttJobResult *result, gpointer owner)
{
  TttReviewer *self = owner;

  self->job = NULL;
  g_clear_handle_id (&self->progress_source, g_source_remove);
  report_take (self, result->review);
}

static void
on_draft (const TttJobResult *result, gpointer owner)
{
  TttReviewer *self = owner;

  self->job = ttt_job_review (self->history, self->person, TTT_ANALYSIS_FULL, on_review, self);
  self->progress_source = g_timeout_add (PROGRESS_MILLISECONDS, report_progress, self);
  report_take (self, result->review);
}

TttReviewer *
ttt_reviewer_new (const TttHistory *history, TttMark person, TttReviewListener listener)
{
  TttReviewer *self = g_new (TttReviewer, 1);

  *self = (TttReviewer){ history, person, listener };
  if (ttt_position_has_solver (ttt_history_get_position (history)))
    self->job = ttt_job_review (history, person, TTT_ANALYSIS_FULL, on_review, self);
  else
    self->job = ttt_job_review (history, person, TTT_ANALYSIS_DRAFT, on_draft, self);
  return self;
}

void
ttt_reviewer_free (TttReviewer *self)
{
  g_clear_pointer (&self->job, ttt_job_cancel);
  g_clear_handle_id (&self->progress_source, g_source_remove);
  g_clear_pointer (&self->review, ttt_review_free);
  g_free (self);
}

const TttReview *
ttt_reviewer_get_review (const TttReviewer *self)
{
  return self->review;
}

gboolean
ttt_reviewer_is_busy (const TttReviewer *self)
{
  return self->job != NULL;
}

int
ttt_reviewer_get_percent (const TttReviewer *self)
{
  if (self->review == NULL || self->job == NULL)
    return self->review == NULL ? 0 : 100;
  return 100 * ttt_job_get_progress (self->job) / ttt_history_get_cursor (self->history);
}
