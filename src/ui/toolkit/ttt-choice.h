/* One row of a TttChooser. GTK's own menu items cannot show a second line or a picture. */
#pragma once

#include <gtk/gtk.h>

#define TTT_TYPE_CHOICE (ttt_choice_get_type ())
G_DECLARE_FINAL_TYPE (TttChoice, ttt_choice, TTT, CHOICE, GtkToggleButton)

void ttt_choice_set_picture (TttChoice *self, GtkWidget *picture);
void ttt_choice_set_text (TttChoice *self, const char *name, const char *summary);
