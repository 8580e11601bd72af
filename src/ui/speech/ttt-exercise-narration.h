/* What a screen reader is told in an exercise. */
#pragma once

#include "ttt-navigator.h"

char *ttt_exercise_narration_for_start (TttNavigator *navigator);

/* A move is told with all that will follow from it, so that nothing cuts the explanation short.
 * NULL when there is nothing to say. A move on the square @told is left out. */
char *
ttt_exercise_narration_for_event (TttNavigator *navigator, TttAttemptEvent event, TttMove told);
