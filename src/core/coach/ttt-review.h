/* A verdict on every move of a game, and the move that decided it, from one player's side. */
#pragma once

#include "ttt-history.h"
#include "ttt-reviewed-move.h"

typedef struct
{
  TttPosition final;
  TttMark person;
  TttMark viewpoint;
  int length;
  TttMoveSummary *summaries; /* One for each move */

  /* The loser's marked move that cost most since they last stood even, and on one board their last.
   * In a draw it is the person's, or anyone's, and a missed win comes first. -1 if there is none.
   */
  int turning_point;

  /* Where Ultimate was lost with no turning point: the first and last move of the loser's decline.
   * Otherwise both are -1. */
  int slide_start;
  int slide_end;

  /*< private >*/
  TttPosition *positions; /* Before each move, and after the last */
  TttRatings *analysis;   /* NULL on one board, where a game can be too long to keep its ratings */
} TttReview;

/* Reviews the moves up to the cursor for @person, or for two people if that is TTT_MARK_NONE. It
 * counts the moves in *@n_done, atomically, as it goes, and returns NULL if it is stopped. The same
 * game always gets the same review. */
TttReview *ttt_review_new (const TttHistory *history, TttMark person, TttStop stop, int *n_done);
void ttt_review_free (TttReview *self);

TttReviewedMove ttt_review_get_move (const TttReview *self, int index);

/* The person. Of two people it is the loser, who has most to learn, or else X. */
TttMark ttt_review_choose_viewpoint (const TttPosition *final, TttMark person);

/* The nearest marked move by either player after @index, or before it if @direction is -1, or -1.
 */
int ttt_review_find_mistake (const TttReview *self, int index, int direction);

/* How far the move at @index lowered its player's chances. */
static inline int
ttt_review_get_fall (const TttReview *self, int index)
{
  return ABS (self->summaries[index].before - self->summaries[index].after);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TttReview, ttt_review_free)
