#include "ttt-jobs.h"

#include "ttt-mistake.h"

struct _TttJob
{
  TttJobRequest request;
  TttHistory *history; /* Its own copy of the request's */
  gint64 start_time;
  int progress;
  TttJobResult result;

  GCancellable *cancellable;
  TttJobDone done;
  gpointer owner;
};

static gboolean
is_cancelled (gpointer cancellable)
{
  return g_cancellable_is_cancelled (cancellable);
}

/* Waits until the job is @milliseconds old. */
static void
wait_until (TttJob *self, int milliseconds)
{
  gint64 due_time = self->start_time + milliseconds * G_TIME_SPAN_MILLISECOND;
  GPollFD cancellation;
  gint64 left;

  g_cancellable_make_pollfd (self->cancellable, &cancellation);
  while ((left = due_time - g_get_monotonic_time ()) > 0 && !is_cancelled (self->cancellable))
    g_poll (&cancellation, 1, (int) (left / G_TIME_SPAN_MILLISECOND + 1));
  g_cancellable_release_fd (self->cancellable);
}

static TttMove
choose_reply (const TttJobRequest *request, TttStop stop)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (request->seed);
  TttOpponent opponent = { request->level, TTT_OPPONENT_MILLISECONDS, stop };

  return ttt_opponent_choose (&opponent, &request->position, rand);
}

static void
explore (TttJobRequest *request, TttStop stop, TttJobResult *result)
{
  TttPosition after = ttt_position_after (&request->position, request->move);
  TttRatings *known = &request->known;

  if (known->n_moves == 0)
    ttt_advisor_rate_for_hint (&request->position, stop, known);
  result->reviewed = ttt_reviewed_move_judge (&request->position, known, request->move);
  if (ttt_position_is_over (&after))
    return;
  /* What was shown as proven must not turn into an estimate. */
  if (result->reviewed.played.exact)
    ttt_exercise_rate (&after, stop, &result->ratings);
  else
    ttt_advisor_rate_for_hint (&after, stop, &result->ratings);
}

static void
work_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  TttJob *self = data;
  TttJobRequest *request = &self->request;
  TttJobResult *result = &self->result;
  TttStop stop = { is_cancelled, cancellable };

  switch (request->kind)
    {
    case TTT_JOB_REPLY:
      /* On two cores, a search that began at once would hold up the frame with the player's move.
       */
      wait_until (self, request->pause / 10);
      result->move = choose_reply (request, stop);
      wait_until (self, request->pause);
      break;
    case TTT_JOB_HINT:
      result->hint = ttt_advisor_hint (&request->position, stop);
      break;
    case TTT_JOB_PLAYOUT:
      result->playout = ttt_playout_find (&request->position, request->first, stop);
      break;
    case TTT_JOB_REVIEW:
      result->review = ttt_review_new (self->history, request->person, stop, &self->progress);
      break;
    case TTT_JOB_EXPLORE:
      explore (request, stop, result);
      break;
    case TTT_JOB_JUDGE:
      result->judgement =
          ttt_exercise_judge (&request->exercise, &request->position, request->move, stop);
      break;
    case TTT_JOB_EXERCISE_HINT:
      result->hint = ttt_exercise_hint (&request->exercise, &request->position, stop);
      break;
    case TTT_JOB_MISTAKES:
      wait_until (self, request->pause);
      result->mistakes = ttt_mistake_find_all (self->history, request->person, stop);
      break;
    }
  g_task_return_boolean (task, TRUE);
}

static void
on_finished (GObject *source, GAsyncResult *result, gpointer data)
{
  TttJob *self = data;

  if (g_task_propagate_boolean (G_TASK (result), NULL))
    self->done (&self->result, self->owner);
  else
    {
      g_clear_pointer (&self->result.review, ttt_review_free);
      g_clear_pointer (&self->result.mistakes, g_array_unref);
    }

  g_clear_pointer (&self->history, ttt_history_free);
  g_object_unref (self->cancellable);
  g_free (self);
}

TttJob *
ttt_job_start (TttJobRequest request, TttJobDone done, gpointer owner)
{
  TttJob *self = g_new (TttJob, 1);
  g_autoptr (GTask) task = NULL;

  *self = (TttJob){
    .request = request,
    .history = request.history != NULL ? ttt_history_copy (request.history) : NULL,
    .start_time = g_get_monotonic_time (),
    .cancellable = g_cancellable_new (),
    .done = done,
    .owner = owner,
  };
  task = g_task_new (NULL, self->cancellable, on_finished, self);
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, work_in_thread);
  return self;
}

int
ttt_job_get_progress (TttJob *self)
{
  return g_atomic_int_get (&self->progress);
}

void
ttt_job_cancel (TttJob *self)
{
  g_cancellable_cancel (self->cancellable);
}
