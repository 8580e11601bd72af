/* What an Ultimate move leads to, as read from the play that follows it. Both functions give
 * TTT_REASON_LOOKS_GOOD when they find nothing. */
#pragma once

#include "ttt-advice.h"

TttAdvice
ttt_strategy_find_merit (const TttPosition *position, const TttRatings *ratings, TttRating rating);

/* What goes wrong after @played, and not after the @best move. */
TttAdvice ttt_strategy_find_fault (const TttPosition *position,
                                   const TttRatings *ratings,
                                   TttRating played,
                                   TttRating best);

/* Whether the player to move has one board, cannot win it, and gives something away with each move.
 */
gboolean ttt_strategy_is_trapped (const TttPosition *position);

/* Whether @board lies in a line of boards that @mark could still win. */
gboolean ttt_strategy_board_matters (const TttPosition *position, TttMark mark, int board);
