/* The window. It holds no game state: after every change it reads the game and the coach again. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-coach-session.h"
#include "ttt-score-keeper.h"

#define TTT_TYPE_WINDOW (ttt_window_get_type ())
G_DECLARE_FINAL_TYPE (TttWindow, ttt_window, TTT, WINDOW, GtkApplicationWindow)

TttWindow *ttt_window_new (GtkApplication *application, TttGame *game, TttScoreKeeper *keeper);
TttGame *ttt_window_get_game (TttWindow *self);
TttScoreKeeper *ttt_window_get_keeper (TttWindow *self);
TttCoachSession *ttt_window_get_coach (TttWindow *self);

/* Puts the focus where play goes on: the board, New Game, or the review's buttons. */
void ttt_window_place_focus (TttWindow *self);

/* Shows @text for @seconds, or if that is 0, until it is dismissed. NULL takes a message away. */
void ttt_window_notify (TttWindow *self, const char *text, guint seconds);
