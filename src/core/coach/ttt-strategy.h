/* What an Ultimate move does on the small boards, at once and in the play that follows it. The
 * advice is TTT_REASON_LOOKS_GOOD where nothing is found. */
#pragma once

#include "ttt-advice.h"

/* Something good that the move does at once, and that sets it apart from others. */
TttAdvice ttt_strategy_find_immediate_merit (const TttPosition *position, TttRating rating);

/* What the move hands to the other player: a board to win, or a choice of boards. */
TttAdvice ttt_strategy_find_gift (const TttPosition *position, TttRating rating);

/* The best that the move does, at once or later. */
TttAdvice
ttt_strategy_find_merit (const TttPosition *position, const TttRatings *ratings, TttRating rating);

/* What goes wrong after @played, and not after the @best move. */
TttAdvice ttt_strategy_find_fault (const TttPosition *position,
                                   const TttRatings *ratings,
                                   TttRating played,
                                   TttRating best);

/* How many legal moves pass @test. */
int ttt_strategy_count_moves (const TttPosition *position,
                              gboolean (*test) (const TttPosition *, TttMove));

/* Whether the player to move has one board, cannot win it, and gives something away with each move.
 */
gboolean ttt_strategy_is_trapped (const TttPosition *position);

/* Whether @board lies in a line of boards that @mark could still win. */
gboolean ttt_strategy_board_matters (const TttPosition *position, TttMark mark, int board);
