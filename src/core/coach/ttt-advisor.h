/* Which move to advise, why it is good, and how a proven win goes on. The words are in
 * ttt-advice-text. */
#pragma once

#include "ttt-advice.h"
#include "ttt-search.h"

/* The ratings that a hint is chosen from. They are the same every time. */
void ttt_advisor_rate_for_hint (const TttPosition *position, TttStop stop, TttRatings *ratings);

/* The strongest thing to be said for a move that does not worsen the result. */
TttAdvice
ttt_advisor_explain (const TttPosition *position, const TttRatings *ratings, TttMove move);

/* The best move that has the strongest reason. */
TttAdvice ttt_advisor_advise (const TttPosition *position, const TttRatings *ratings);

/* Rates an unfinished position and advises on it. */
TttAdvice ttt_advisor_hint (const TttPosition *position, TttStop stop);

/* The first stage of @hint: what it is about, with TTT_NO_MOVE for its move. On one board there may
 * be nothing to nudge at, and then that is the hint itself. */
TttAdvice ttt_advisor_nudge (const TttPosition *position, TttAdvice hint);

/* Whether @first is proven to win or lose, later than at once and soon enough to play out. */
gboolean ttt_playout_is_possible (const TttPosition *position, TttRating first);

/* Plays @first. Then the winner takes the quickest way, and the loser holds out. */
TttPlayout ttt_playout_find (const TttPosition *position, TttRating first, TttStop stop);
