/* Makes up for what GTK's menu buttons get wrong about the focus and screen readers. */
#pragma once

#include <gtk/gtk.h>

/* For a @button that has its popover. When that closes, the focus goes back to the button if it
 * came from there, and otherwise wherever the action “window.place-focus” puts it. */
void ttt_menu_button_set_up (GtkMenuButton *button, const char *name);

void ttt_menu_button_set_name (GtkMenuButton *button, const char *name);

/* What a screen reader says after the button's name. */
void ttt_menu_button_set_value (GtkMenuButton *button, const char *value);

/* This time, the focus does not go back to the button. */
void ttt_menu_button_forget_focus (GtkMenuButton *button);
