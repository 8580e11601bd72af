/* A verdict on every move of a game, and the move that decided it, from one player's side. */
#pragma once

#include "ttt-analysis.h"
#include "ttt-reviewed-move.h"

/* Enough of a move for a graph or a list. */
typedef struct
{
  guint8 move;
  guint8 mover;
  guint8 verdict;
  guint8 is_slip; /* It is marked, but its fall is small */
  guint8 percent; /* The viewpoint's chances after the move, a draw being half a win */
} TttMoveSummary;

typedef struct _TttReview TttReview;

/* Reviews the moves up to the cursor for @person, or for two people if that is TTT_MARK_NONE. It
 * counts the moves in *@n_done, atomically, as it goes, and returns NULL if it is stopped. The same
 * game always gets the same review. */
TttReview *ttt_review_new (const TttHistory *history, TttMark person, TttStop stop, int *n_done);
void ttt_review_free (TttReview *self);

int ttt_review_get_length (const TttReview *self);
TttReviewedMove ttt_review_get_move (const TttReview *self, int index);
TttMoveSummary ttt_review_get_summary (const TttReview *self, int index);
const TttPosition *ttt_review_get_final_position (const TttReview *self);
TttMark ttt_review_get_person (const TttReview *self);

/* The person. Of two people it is the loser, who has most to learn, or else X. */
TttMark ttt_review_choose_viewpoint (const TttPosition *final, TttMark person);
TttMark ttt_review_get_viewpoint (const TttReview *self);

/* The viewpoint's chances before the first move. */
int ttt_review_get_start_percent (const TttReview *self);

/* The loser's greatest fall since they last stood even. Without a loser, the person's last
 * missed win or else their last mistake, and in Ultimate their greatest. -1 if there is none. */
int ttt_review_get_turning_point (const TttReview *self);

/* The nearest marked move by either player after @index, or before it if @direction is -1, or -1.
 */
int ttt_review_find_mistake (const TttReview *self, int index, int direction);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TttReview, ttt_review_free)
