/* The core's slow work, run on worker threads. Each job has its own copy of what it needs.
 *
 * A job that is cancelled, even after its work is done, never calls back. So its owner needs no
 * reference and no check for stale results: it only has to cancel when anything changes. */
#pragma once

#include <gio/gio.h>

#include "ttt-exercise.h"
#include "ttt-opponent.h"
#include "ttt-review.h"

typedef struct _TttJob TttJob;

/* Each kind reads the fields of the request that it names, and fills those of the result. */
typedef enum
{
  TTT_JOB_REPLY,         /* position, level, seed, pause: the move, no sooner than that pause */
  TTT_JOB_HINT,          /* position: hint */
  TTT_JOB_PLAYOUT,       /* position, first: playout */
  TTT_JOB_REVIEW,        /* history, person: review */
  TTT_JOB_EXPLORE,       /* position, move, any known ratings: reviewed, and the ratings after it */
  TTT_JOB_JUDGE,         /* exercise, position, move: judgement */
  TTT_JOB_EXERCISE_HINT, /* exercise, position: hint */
  TTT_JOB_MISTAKES,      /* history, person, pause: mistakes, sought after that pause */
} TttJobKind;

typedef struct
{
  TttJobKind kind;
  TttPosition position;
  const TttHistory *history;
  TttExercise exercise;
  TttMove move;
  TttRating first;
  TttRatings known;
  TttMark person;
  TttLevel level;
  guint32 seed;
  int pause; /* In milliseconds */
} TttJobRequest;

typedef struct
{
  TttMove move;
  TttAdvice hint;
  TttPlayout playout;
  TttJudgement judgement;
  TttReviewedMove reviewed;
  TttRatings ratings;

  /* For the callback to take */
  TttReview *review;
  GArray *mistakes;
} TttJobResult;

/* The job is over by the time that this is called, and must not be cancelled. */
typedef void (*TttJobDone) (const TttJobResult *result, gpointer owner);

TttJob *ttt_job_start (TttJobRequest request, TttJobDone done, gpointer owner);

/* How many moves a review has been through. */
int ttt_job_get_progress (TttJob *self);

void ttt_job_cancel (TttJob *self);
