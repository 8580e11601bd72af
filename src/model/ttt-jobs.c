#include "ttt-jobs.h"

#include "ttt-mistake.h"

struct _TttJob
{
  void (*work) (TttJob *self, TttStop stop);
  GCancellable *cancellable;
  TttJobDone done;
  gpointer owner;
  TttJobResult result;

  TttPosition position;
  TttHistory *history;
  TttExercise exercise;
  TttMove move;
  TttRating first;
  TttMark person;
  TttAnalysisDepth depth;
  TttLevel level;
  guint32 seed;
  gint64 due_time;
  int progress;
};

static gboolean
is_cancelled (gpointer cancellable)
{
  return g_cancellable_is_cancelled (cancellable);
}

static gint64
get_time_after (int milliseconds)
{
  return g_get_monotonic_time () + milliseconds * G_TIME_SPAN_MILLISECOND;
}

static void
wait_until_due (TttJob *self)
{
  GPollFD cancellation;
  gint64 left;

  g_cancellable_make_pollfd (self->cancellable, &cancellation);
  while ((left = self->due_time - g_get_monotonic_time ()) > 0 && !is_cancelled (self->cancellable))
    g_poll (&cancellation, 1, (int) (left / G_TIME_SPAN_MILLISECOND + 1));
  g_cancellable_release_fd (self->cancellable);
}

static void
find_reply (TttJob *self, TttStop stop)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (self->seed);
  TttOpponent opponent = { self->level, TTT_OPPONENT_MILLISECONDS, stop };

  self->result.move = ttt_opponent_choose (&opponent, &self->position, rand);
  wait_until_due (self);
}

static void
find_hint (TttJob *self, TttStop stop)
{
  self->result.hint = ttt_advisor_hint (&self->position, stop);
}

static void
find_playout (TttJob *self, TttStop stop)
{
  self->result.playout = ttt_playout_find (&self->position, self->first, stop);
}

static void
make_review (TttJob *self, TttStop stop)
{
  self->result.review =
      ttt_review_new (self->history, self->person, self->depth, stop, &self->progress);
}

static void
judge (TttJob *self, TttStop stop)
{
  self->result.judgement = ttt_exercise_judge (&self->exercise, &self->position, self->move, stop);
}

static void
find_exercise_hint (TttJob *self, TttStop stop)
{
  self->result.hint = ttt_exercise_hint (&self->exercise, &self->position, stop);
}

static void
find_mistakes (TttJob *self, TttStop stop)
{
  wait_until_due (self);
  self->result.mistakes = ttt_mistake_find_all (self->history, stop);
}

static void
explore (TttJob *self, TttStop stop)
{
  TttPosition after = ttt_position_after (&self->position, self->move);
  TttRatings known = self->result.ratings;

  if (known.n_moves == 0)
    ttt_advisor_rate_for_hint (&self->position, stop, &known);
  self->result.step = ttt_reviewed_move_new (
      &self->position, &known, self->move,
      ttt_verdict_judge (*ttt_ratings_find (&known, self->move), known.moves[known.best]), FALSE);
  self->result.ratings.n_moves = 0;
  if (!ttt_position_is_over (&after))
    ttt_advisor_rate_for_hint (&after, stop, &self->result.ratings);
}

static void
work_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  TttJob *self = data;

  self->work (self, (TttStop){ is_cancelled, cancellable });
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

static TttJob *
start (TttJob job, TttJobDone done, gpointer owner)
{
  TttJob *self = g_memdup2 (&job, sizeof job);
  g_autoptr (GTask) task = NULL;

  self->cancellable = g_cancellable_new ();
  self->done = done;
  self->owner = owner;
  task = g_task_new (NULL, self->cancellable, on_finished, self);
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, work_in_thread);
  return self;
}

TttJob *
ttt_job_reply (const TttPosition *position,
               TttLevel level,
               guint32 seed,
               int pause,
               TttJobDone done,
               gpointer owner)
{
  return start ((TttJob){ find_reply, .position = *position, .level = level, .seed = seed,
                          .due_time = get_time_after (pause) },
                done, owner);
}

TttJob *
ttt_job_hint (const TttPosition *position, TttJobDone done, gpointer owner)
{
  return start ((TttJob){ find_hint, .position = *position }, done, owner);
}

TttJob *
ttt_job_playout (const TttPosition *position, TttRating first, TttJobDone done, gpointer owner)
{
  return start ((TttJob){ find_playout, .position = *position, .first = first }, done, owner);
}

TttJob *
ttt_job_review (const TttHistory *history,
                TttMark person,
                TttAnalysisDepth depth,
                TttJobDone done,
                gpointer owner)
{
  return start ((TttJob){ make_review, .history = ttt_history_copy (history), .person = person,
                          .depth = depth },
                done, owner);
}

TttJob *
ttt_job_judge (const TttExercise *exercise,
               const TttPosition *position,
               TttMove move,
               TttJobDone done,
               gpointer owner)
{
  return start ((TttJob){ judge, .exercise = *exercise, .position = *position, .move = move }, done,
                owner);
}

TttJob *
ttt_job_exercise_hint (const TttExercise *exercise,
                       const TttPosition *position,
                       TttJobDone done,
                       gpointer owner)
{
  return start ((TttJob){ find_exercise_hint, .exercise = *exercise, .position = *position }, done,
                owner);
}

TttJob *
ttt_job_find_mistakes (const TttHistory *lost, int pause, TttJobDone done, gpointer owner)
{
  return start ((TttJob){ find_mistakes, .history = ttt_history_copy (lost),
                          .due_time = get_time_after (pause) },
                done, owner);
}

TttJob *
ttt_job_explore (const TttPosition *position,
                 const TttRatings *known,
                 TttMove move,
                 TttJobDone done,
                 gpointer owner)
{
  TttJob job = { explore, .position = *position, .move = move };

  if (known != NULL)
    job.result.ratings = *known;
  return start (job, done, owner);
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
