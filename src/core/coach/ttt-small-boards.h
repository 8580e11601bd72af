/* What an Ultimate move does on the small boards. Both functions give TTT_REASON_LOOKS_GOOD when
 * they find nothing. */
#pragma once

#include "ttt-advice.h"

/* Something good that sets the move apart from others. */
TttAdvice ttt_small_boards_find_merit (const TttPosition *position, TttRating rating);

/* What the move hands to the other player: a board to win, or a choice of boards. */
TttAdvice ttt_small_boards_find_gift (const TttPosition *position, TttRating rating);
