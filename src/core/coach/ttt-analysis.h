/* Rates every move of an Ultimate game, from the last one back, so that what is known of a position
 * rates the move that led to it. Its budgets are in positions, so it repeats exactly. */
#pragma once

#include "ttt-history.h"
#include "ttt-search.h"

typedef struct
{
  TttPosition before;
  TttMove move;
  TttRatings ratings;
  TttMove hint; /* What a hint advises, or TTT_NO_MOVE while that has not been asked */
} TttAnalyzedMove;

/* An array of TttAnalyzedMove up to the cursor, or NULL if it is stopped. It counts the moves in
 * *@n_done, atomically, as it goes. */
GArray *ttt_analysis_run (const TttHistory *history, TttStop stop, int *n_done);

/* Whether the move may be called a mistake: it is known not to be the hint, or is proven wrong. */
gboolean ttt_analyzed_move_can_be_faulted (const TttAnalyzedMove *self);
