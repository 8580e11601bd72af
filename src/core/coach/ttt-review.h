/* A verdict on every move of a game, and the move that decided it. */
#pragma once

#include "ttt-coach.h"
#include "ttt-history.h"

typedef enum
{
  TTT_VERDICT_OK,
  TTT_VERDICT_MISSED_WIN, /* A won game became drawn */
  TTT_VERDICT_LOSING,     /* A won or drawn game became lost */
} TttVerdict;

typedef struct
{
  TttPosition before;
  TttRatings ratings;
  TttRating played;
  TttAdvice best;
  TttVerdict verdict;
  gboolean proven; /* Whether the verdict is certain */
} TttStep;

typedef struct _TttReview TttReview;

/* The verdict on one move, given the @ratings of all. */
TttStep ttt_review_judge (const TttPosition *before, const TttRatings *ratings, TttMove move);

/* Reviews the moves up to the cursor. It counts them in *@n_done, atomically, as it goes, and
 * returns NULL if it is stopped. The same game always gets the same review. */
TttReview *ttt_review_new (const TttHistory *history, TttStop stop, int *n_done);
void ttt_review_free (TttReview *self);

int ttt_review_get_length (const TttReview *self);
TttStep ttt_review_get_step (const TttReview *self, int index);
const TttPosition *ttt_review_get_final_position (const TttReview *self);

/* The loser's last losing move, or the last missed win of a drawn game, or -1 if there is none. */
int ttt_review_get_deciding_move (const TttReview *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TttReview, ttt_review_free)
