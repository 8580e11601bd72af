/* A button that shows the state of an action, and opens a list of described choices for it.
 *
 * Its “title” names it. With “is-heading” it looks like the title of a header bar, and opens
 * downwards rather than upwards. */
#pragma once

#include <gtk/gtk.h>

#define TTT_TYPE_CHOOSER (ttt_chooser_get_type ())
G_DECLARE_FINAL_TYPE (TttChooser, ttt_chooser, TTT, CHOOSER, GtkWidget)

/* Returns the new choice, which is a toggle button. */
GtkWidget *
ttt_chooser_add (TttChooser *self, const char *action, const char *target, GtkWidget *picture);
void ttt_choice_set_text (GtkWidget *choice, const char *name, const char *summary);

/* Keeps the button wide enough for @value, so that choosing it moves nothing. */
void ttt_chooser_reserve (TttChooser *self, const char *value);

void ttt_chooser_set_value (TttChooser *self, const char *value);
