/* Exact values for the rule sets that have one board. Safe to call from any thread. */
#pragma once

#include "ttt-rating.h"

/* Rates every legal move. The first call for a rule set solves all of it. */
void ttt_solver_rate (const TttPosition *position, TttRatings *ratings);
