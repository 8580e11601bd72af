/* Holds one child, which it can roll into place. A CSS animation would do, but that lays the window
 * out on every frame, and on X11 each layout waits for the server to show the frame before. */
#pragma once

#include <gtk/gtk.h>

#define TTT_TYPE_ROLLER (ttt_roller_get_type ())
G_DECLARE_FINAL_TYPE (TttRoller, ttt_roller, TTT, ROLLER, GtkWidget)

void ttt_roller_roll (TttRoller *self);
void ttt_roller_stop (TttRoller *self);
