/* Rates every move of an Ultimate game, from the last one back, so that a solved position proves
 * the move that led to it. Its budgets are in positions, so it repeats exactly. */
#pragma once

#include "ttt-history.h"
#include "ttt-search.h"

/* An array with the TttRatings before each move up to the cursor, or NULL if it is stopped. The
 * move played can fairly be compared with the best. It counts the moves in *@n_done, atomically. */
GArray *ttt_analysis_run (const TttHistory *history, TttStop stop, int *n_done);
