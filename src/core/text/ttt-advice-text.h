/* The sentence for each of the coach's reasons, and the words of a hint. */
#pragma once

#include "ttt-advisor.h"

/* Says what the move of @advice does in @position, to the player of @viewpoint. NULL if that is
 * not worth saying. */
char *ttt_reason_text (const TttPosition *position, TttAdvice advice, TttMark viewpoint);

/* “top left”, for a sentence that names a small board. */
const char *ttt_reason_text_place_board (int board);

/* Why the player does well to follow @advice, or for a nudge, a question. It does not name the
 * square. */
char *ttt_hint_text (const TttPosition *position, TttAdvice advice);

/* The square, for speech and the terminal. NULL for a nudge. */
char *ttt_hint_text_for_place (const TttPosition *position, TttAdvice advice);
