/* The way in to the engine: it rates the moves of any rule set. */
#pragma once

#include "ttt-search.h"

/* Rates every move of an unfinished position: from the solver's tables where the rule set is
 * solved, and otherwise by @search. */
void ttt_engine_rate (const TttPosition *position, const TttSearch *search, TttRatings *ratings);
