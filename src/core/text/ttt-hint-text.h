/* The coach's reasons, in translated sentences. */
#pragma once

#include "ttt-coach.h"

/* Why the player to move in @position does well to follow @advice. */
char *ttt_hint_text (const TttPosition *position, TttAdvice advice);
