/* Which move to advise, and why it is good. The words are in ttt-hint-text. */
#pragma once

#include "ttt-advice.h"
#include "ttt-search.h"

/* Rates every move: exactly on one board, and in Ultimate by searching @positions positions. */
void
ttt_advisor_rate (const TttPosition *position, gint64 positions, TttStop stop, TttRatings *ratings);

/* The ratings that a hint is chosen from. They are the same every time. */
void ttt_advisor_rate_for_hint (const TttPosition *position, TttStop stop, TttRatings *ratings);

/* The strongest thing to be said for a move that does not worsen the result. */
TttAdvice
ttt_advisor_explain (const TttPosition *position, const TttRatings *ratings, TttMove move);

/* The best move that has the strongest reason. */
TttAdvice ttt_advisor_advise (const TttPosition *position, const TttRatings *ratings);

/* Rates an unfinished position and advises on it. */
TttAdvice ttt_advisor_hint (const TttPosition *position, TttStop stop);

/* The first step of @hint: what it is about, with TTT_NO_MOVE for its move. If there is nothing to
 * nudge at, that is the hint itself. */
TttAdvice ttt_advisor_nudge (const TttPosition *position, TttAdvice hint);
