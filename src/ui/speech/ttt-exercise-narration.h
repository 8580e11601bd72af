/* What a screen reader is told in an exercise. */
#pragma once

#include "ttt-exercise-runner.h"

char *ttt_exercise_narration_for_start (TttExerciseRunner *runner);
char *ttt_exercise_narration_for_standing (TttExerciseRunner *runner);

/* The heading and the words that are on show, with the places that they point at. */
char *ttt_exercise_narration_for_words (TttExerciseRunner *runner);

/* A move is told with all that will follow from it, so that nothing cuts the explanation short.
 * NULL when there is nothing to say. A move on the square @told is left out. */
char *
ttt_exercise_narration_for_event (TttExerciseRunner *runner, TttAttemptEvent event, TttMove told);
