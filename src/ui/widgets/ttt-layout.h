/* Arranges the window's contents around the largest square board that fits.
 *
 * Its children are, in order: the heading, the board, the coach's line, the coach's button, the
 * options and New Game. The rest stand above and below the board, or beside it in a wide window. */
#pragma once

#include <gtk/gtk.h>

#define TTT_TYPE_LAYOUT (ttt_layout_get_type ())
G_DECLARE_FINAL_TYPE (TttLayout, ttt_layout, TTT, LAYOUT, GtkWidget)
