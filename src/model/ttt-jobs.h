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

typedef struct
{
  TttMove move;
  TttAdvice hint;
  TttPlayout playout;
  TttJudgement judgement;
  TttReviewedMove step;
  TttRatings ratings;

  /* For the callback to take */
  TttReview *review;
  GArray *mistakes;
} TttJobResult;

/* The job is over by the time that this is called, and must not be cancelled. */
typedef void (*TttJobDone) (const TttJobResult *result, gpointer owner);

/* Picks the computer's move, and holds it back until @pause milliseconds have passed in all. */
TttJob *ttt_job_reply (const TttPosition *position,
                       TttLevel level,
                       guint32 seed,
                       int pause,
                       TttJobDone done,
                       gpointer owner);
TttJob *ttt_job_hint (const TttPosition *position, TttJobDone done, gpointer owner);
TttJob *
ttt_job_playout (const TttPosition *position, TttRating first, TttJobDone done, gpointer owner);
TttJob *ttt_job_review (const TttHistory *history,
                        TttMark person,
                        TttAnalysisDepth depth,
                        TttJobDone done,
                        gpointer owner);

TttJob *ttt_job_judge (const TttExercise *exercise,
                       const TttPosition *position,
                       TttMove move,
                       TttJobDone done,
                       gpointer owner);
TttJob *ttt_job_exercise_hint (const TttExercise *exercise,
                               const TttPosition *position,
                               TttJobDone done,
                               gpointer owner);

/* Gives the step of @move, and the ratings of the moves after it. @known may be NULL. */
TttJob *ttt_job_explore (const TttPosition *position,
                         const TttRatings *known,
                         TttMove move,
                         TttJobDone done,
                         gpointer owner);

/* It begins after @pause milliseconds. */
TttJob *ttt_job_find_mistakes (const TttHistory *lost, int pause, TttJobDone done, gpointer owner);

/* How many moves a review has been through. */
int ttt_job_get_progress (TttJob *self);

void ttt_job_cancel (TttJob *self);
