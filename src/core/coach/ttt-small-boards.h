/* What an Ultimate move does on the small boards. The first two functions give
 * TTT_REASON_LOOKS_GOOD when they find nothing. */
#pragma once

#include "ttt-advice.h"

/* Something good that sets the move apart from others. */
TttAdvice ttt_small_boards_find_merit (const TttPosition *position, TttRating rating);

/* What the move hands to the other player: a board to win, or a choice of boards. */
TttAdvice ttt_small_boards_find_gift (const TttPosition *position, TttRating rating);

gboolean ttt_small_boards_gives_something (const TttPosition *position, TttMove move);
gboolean ttt_small_boards_makes_threat (const TttPosition *position, TttMove move);

/* How many legal moves pass @test. */
int ttt_small_boards_count_moves (const TttPosition *position,
                                  gboolean (*test) (const TttPosition *, TttMove));
