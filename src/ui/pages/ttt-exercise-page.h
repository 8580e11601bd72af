/* The page on which exercises and puzzles are played, and what a screen reader is told there. */
#pragma once

#include "ttt-exercise-runner.h"
#include "ttt-page.h"

#define TTT_TYPE_EXERCISE_PAGE (ttt_exercise_page_get_type ())
G_DECLARE_FINAL_TYPE (TttExercisePage, ttt_exercise_page, TTT, EXERCISE_PAGE, TttPage)

TttPage *ttt_exercise_page_new (TttSession *session, TttExerciseCursor cursor);
