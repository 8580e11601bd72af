/* What an Ultimate move does on the small boards, at once and in the play that follows it. The
 * advice is TTT_REASON_NONE where nothing is found. */
#pragma once

#include "ttt-advice.h"

/* What the move hands to the other player: a board to win, or a choice of boards. */
TttAdvice ttt_strategy_find_gift (const TttPosition *position, TttRating rating);

/* The board that the move wins, or in which it blocks a line. */
TttAdvice ttt_strategy_find_event (const TttPosition *position, TttRating rating);

/* The best that the move of @rating does and that the move @other does not. */
TttAdvice ttt_strategy_find_merit (const TttPosition *position,
                                   const TttRatings *ratings,
                                   TttRating rating,
                                   TttMove other);

/* The worst that follows from @played and from none of the moves that are about the best. */
TttAdvice
ttt_strategy_find_fault (const TttPosition *position, const TttRatings *ratings, TttRating played);
