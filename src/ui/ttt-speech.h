/* Has the screen reader say something. */
#pragma once

#include <gtk/gtk.h>

/* Call this after any change of focus that goes with @text. */
void ttt_speech_say (GtkWidget *window, const char *text);
