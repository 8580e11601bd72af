/* Has the screen reader say something. */
#pragma once

#include <gtk/gtk.h>

/* Orca says nothing when a GTK 4.8 window opens. This gives it a change of focus to read out,
 * followed by whatever was said before the window was active. */
void ttt_speech_introduce (GtkWindow *window);

/* It is spoken in the window of @widget once the focus has settled, together with all else that is
 * said until then. */
void ttt_speech_say (GtkWidget *widget, const char *text);

/* What is read after a widget's name. Speech may borrow that property, so set it only here. */
void ttt_speech_set_description (GtkWidget *widget, const char *description);
