/* What a screen reader is told in an exercise. */
#pragma once

#include "ttt-course.h"

char *ttt_exercise_narration_for_start (TttCourse *course);
char *ttt_exercise_narration_for_standing (TttCourse *course);

/* The heading and the words that are on show, with the places that they point at. */
char *ttt_exercise_narration_for_words (TttCourse *course);

/* A move is told with all that will follow from it, so that nothing cuts the explanation short.
 * NULL when there is nothing to say. A move on the square @told is left out. */
char *ttt_exercise_narration_for_event (TttCourse *course, TttAttemptEvent event, TttMove told);
