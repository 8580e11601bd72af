/* Has the screen reader say something.
 *
 * Before GTK 4.14 this borrows the focused widget's description, so no widget that takes the focus
 * may have one. Orca 43 would read it twice anyway. */
#pragma once

#include <gtk/gtk.h>

/* Orca says nothing when a GTK 4.8 window opens. This gives it a change of focus to read out,
 * followed by whatever was said before the window was active. */
void ttt_speech_introduce (GtkWindow *window);

/* It is spoken in the window of @widget once the focus has stopped moving, together with all else
 * that is said until then. */
void ttt_speech_say (GtkWidget *widget, const char *text);

/* Takes the focus from the widget that has it to @widget, and lets what is being spoken finish. */
void ttt_speech_move_focus (GtkWidget *widget);

/* Whether this is GTK 4.14 or later. */
gboolean ttt_speech_can_announce (void);

/* Keeps a tooltip that only repeats the name from being read. */
void ttt_speech_hide_tooltip (GtkWidget *widget);
