#include "ttt-engine.h"

#include "ttt-solver.h"

void
ttt_engine_rate (const TttPosition *position, const TttSearch *search, TttRatings *ratings)
{
  if (ttt_position_is_solved (position))
    ttt_solver_rate (position, ratings);
  else
    ttt_search_run (search, position, ratings);
}
