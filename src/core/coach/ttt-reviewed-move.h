/* One move of a review, and what there is to say about it. */
#pragma once

#include "ttt-advisor.h"

typedef struct
{
  TttPosition before;
  TttRatings ratings;
  TttRating played;
  TttAdvice best;   /* After a marked move in Ultimate, its reason is not true of that move. */
  TttAdvice remark; /* It is about the move played, and has the lines that its sentence mentions. */
  TttVerdict verdict;
} TttReviewedMove;

/* How a move is marked for one player. */
typedef enum
{
  TTT_SIGN_NONE,
  TTT_SIGN_SLIP,
  TTT_SIGN_MISTAKE,
  TTT_SIGN_CHANCE, /* The other player's slip or mistake */
} TttSign;

/* All that a heading, a graph or a list shows of a move. Chances count a draw as half a win. */
typedef struct
{
  guint8 sign;
  guint8 before; /* The viewpoint's chances with the best move */
  guint8 after;  /* And with the move played */
} TttMoveSummary;

TttMoveSummary ttt_move_summary_new (const TttPosition *before,
                                     const TttRatings *ratings,
                                     TttMove move,
                                     TttMark viewpoint);

/* @verdict need not be the ratings' own, since an exercise has its own goal. */
TttReviewedMove ttt_reviewed_move_new (const TttPosition *before,
                                       const TttRatings *ratings,
                                       TttMove move,
                                       TttVerdict verdict);

/* The same, with the ratings' own verdict. */
TttReviewedMove
ttt_reviewed_move_judge (const TttPosition *before, const TttRatings *ratings, TttMove move);

gboolean ttt_reviewed_move_is_best (const TttReviewedMove *self);

/* Whether to point out the best move: after a marked move, and wherever the move's sentence says
 * that there was one. */
gboolean ttt_reviewed_move_has_better_move (const TttReviewedMove *self);

/* The move whose proof the move's sentence rests on: the win that was missed, or else the move
 * played. FALSE if that is not proven to win or lose. */
gboolean ttt_reviewed_move_find_proof (const TttReviewedMove *self, TttRating *first);

static inline TttMoveSummary
ttt_reviewed_move_summarize (const TttReviewedMove *self, TttMark viewpoint)
{
  return ttt_move_summary_new (&self->before, &self->ratings, self->played.move, viewpoint);
}
