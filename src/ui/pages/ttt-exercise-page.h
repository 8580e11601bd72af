/* The page on which an exercise or a puzzle is played. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-board.h"
#include "ttt-navigator.h"

#define TTT_TYPE_EXERCISE_PAGE (ttt_exercise_page_get_type ())
G_DECLARE_FINAL_TYPE (TttExercisePage, ttt_exercise_page, TTT, EXERCISE_PAGE, GtkWidget)

void ttt_exercise_page_show (TttExercisePage *self, TttNavigator *navigator);

/* Once the focus is in place: what a screen reader would otherwise tell out of turn. */
void ttt_exercise_page_finish_showing (TttExercisePage *self, TttNavigator *navigator);

/* Acts out a solution that it has just been shown. */
void ttt_exercise_page_celebrate (TttExercisePage *self, TttNavigator *navigator);

/* The board, or once the exercise is solved, the way on. */
GtkWidget *ttt_exercise_page_get_focus_target (TttExercisePage *self, TttNavigator *navigator);

TttBoard *ttt_exercise_page_get_board (TttExercisePage *self);
