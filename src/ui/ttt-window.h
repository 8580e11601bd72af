/* The window. It holds no game state: after every change it hands the navigator and the coach to
 * its actions, its header and its pages again.
 *
 * It emits “restyled” whenever its CSS changes. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-coach.h"
#include "ttt-navigator.h"

#define TTT_TYPE_WINDOW (ttt_window_get_type ())
G_DECLARE_FINAL_TYPE (TttWindow, ttt_window, TTT, WINDOW, GtkApplicationWindow)

TttWindow *ttt_window_new (GtkApplication *application, TttNavigator *navigator);
TttNavigator *ttt_window_get_navigator (TttWindow *self);
TttCoach *ttt_window_get_coach (TttWindow *self);

/* Shows @text until it is dismissed. */
void ttt_window_warn (TttWindow *self, const char *text);
