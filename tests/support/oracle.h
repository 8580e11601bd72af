/* Best play by plain forward search. It shares nothing but the rules with the solver, the search
 * and the coach, so it can check them. */
#pragma once

#include "ttt-rating.h"

enum
{
  /* More moves than any forced win on one board takes. */
  ORACLE_FOREVER = 22,
};

/* Whether @mark can force a win within @n_moves moves, counting both sides. */
gboolean oracle_wins_within (const TttPosition *position, TttMark mark, int n_moves);

/* The value of @move, where no win takes more than @horizon moves. */
TttRating oracle_rate (const TttPosition *position, TttMove move, int horizon);
