/* One move of a review, and what there is to say about it. */
#pragma once

#include "ttt-advisor.h"

typedef struct
{
  TttPosition before;
  TttRatings ratings;
  TttRating played;
  TttAdvice best;
  TttAdvice remark; /* It is about the move played, and has the lines that its sentence mentions. */
  TttVerdict verdict;
} TttReviewedMove;

typedef enum
{
  TTT_GRADE_BEST,
  TTT_GRADE_GOOD,
  TTT_GRADE_SLIP, /* A turning point too, if its fall is small */
  TTT_GRADE_MISTAKE,
} TttGrade;

/* @was_hint is whether a hint would have advised @move. */
TttReviewedMove ttt_reviewed_move_new (const TttPosition *before,
                                       const TttRatings *ratings,
                                       TttMove move,
                                       TttVerdict verdict,
                                       gboolean was_hint);

TttGrade ttt_reviewed_move_get_grade (const TttReviewedMove *self);

/* Whether to point out the best move: after a marked move, and wherever the move's sentence says
 * that there was one. */
gboolean ttt_reviewed_move_has_better_move (const TttReviewedMove *self);

/* The move whose proof the move's sentence rests on: the win that was missed, or else the move
 * played. FALSE if that is not proven to win or lose. */
gboolean ttt_reviewed_move_find_proof (const TttReviewedMove *self, TttRating *first);
