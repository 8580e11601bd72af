/* What a key means to the game, on any keyboard layout. */
#pragma once

#include <gtk/gtk.h>

/* The square that a key names, or -1. */
int ttt_keyboard_layout_get_square (guint keyval, guint keycode);

/* The key's Latin letter in lower case, or 0. In another script, the letters are where a US
 * keyboard has them. */
char ttt_keyboard_layout_get_letter (guint keyval, guint keycode);

/* Makes the shortcuts of @application work in @window on a layout that lacks their letters. */
void ttt_keyboard_layout_add_shortcuts (GtkApplication *application, GtkWindow *window);
