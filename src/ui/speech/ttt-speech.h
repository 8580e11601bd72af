/* Has the screen reader say something. */
#pragma once

#include <gtk/gtk.h>

/* Orca says nothing when a GTK 4.8 window opens. This gives it a change of focus to read out,
 * followed by whatever was last said before the window was on screen. */
void ttt_speech_introduce (GtkWindow *window);

/* Call this after any change of focus that goes with @text. */
void ttt_speech_say (GtkWidget *window, const char *text);
