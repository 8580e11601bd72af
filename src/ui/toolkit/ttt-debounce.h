/* Keeps one gesture from doing two things. The second click of a double click does not reach a
 * control that has just come under the pointer, and a key that is held down acts once. */
#pragma once

#include <gtk/gtk.h>

/* For each window and popover, after its other controllers. */
void ttt_debounce_attach (GtkWidget *native);

/* The button that was just clicked now does something else. */
void ttt_debounce_renew (void);

/* The focus has jumped to @button unasked, so it ignores Enter and Space for a moment. */
void ttt_debounce_hold (GtkWidget *button);
