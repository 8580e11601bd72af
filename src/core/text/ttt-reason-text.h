/* The sentence for each of the coach's reasons. */
#pragma once

#include "ttt-advice.h"

/* Says what the move of @advice does in @position, to the player of @viewpoint. */
char *ttt_reason_text (const TttPosition *position, TttAdvice advice, TttMark viewpoint);

/* “top left”, for a sentence that names a small board. */
const char *ttt_reason_text_place_board (int board);
