/* Keeps one gesture from doing two things. The second click of a double click does not reach a
 * control that has just come under the pointer, and a key that is held down acts once. */
#pragma once

#include <gtk/gtk.h>

/* Call this for each window and popover, after adding its other controllers. */
void ttt_debounce_attach (GtkWidget *native);

/* The button that was just clicked now does something else, so a double click must not reach it. */
void ttt_debounce_forget_button (void);

/* The focus has jumped to @button unasked, so it ignores Enter and Space for a moment. */
void ttt_debounce_delay_keys (GtkWidget *button);
