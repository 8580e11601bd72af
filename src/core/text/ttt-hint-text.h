/* A hint, in translated sentences for the player to move. */
#pragma once

#include "ttt-advisor.h"

/* Why the player does well to follow @advice, or for a nudge, a question. It does not name the
 * square. */
char *ttt_hint_text (const TttPosition *position, TttAdvice advice);

/* The square, for speech and the terminal. NULL for a nudge. */
char *ttt_hint_text_for_place (const TttPosition *position, TttAdvice advice);
