/* Arranges a page around the largest square board that fits. The rest stands above and below the
 * board, or on a panel beside it in a wide window.
 *
 * A template gives it one child of each of these types: heading, board, coach, coach-button, moves,
 * options, new-game and toast, of which moves and toast may be left out. The toast takes the
 * coach's place if it fits there, and otherwise has a strip of its own at the bottom. */
#pragma once

#include <gtk/gtk.h>

#define TTT_TYPE_LAYOUT (ttt_layout_get_type ())
G_DECLARE_FINAL_TYPE (TttLayout, ttt_layout, TTT, LAYOUT, GtkWidget)
