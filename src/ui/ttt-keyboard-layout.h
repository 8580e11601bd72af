/* What a key means to the game, on any keyboard layout. */
#pragma once

#include <gdk/gdk.h>

/* The square that a key names, or -1. */
int ttt_keyboard_layout_get_square (guint keyval, guint keycode);

/* The key's Latin letter in lower case, or 0. In another script, B, L, S and T are where a US
 * keyboard has them. */
char ttt_keyboard_layout_get_letter (guint keyval, guint keycode);
