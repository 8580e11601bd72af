/* A 3×3 grid of squares, with the lines and outlines that lie over them, and the large tile of a
 * closed board. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-scene.h"

#define TTT_TYPE_GRID_VIEW (ttt_grid_view_get_type ())
G_DECLARE_FINAL_TYPE (TttGridView, ttt_grid_view, TTT, GRID_VIEW, GtkGrid)

void ttt_grid_view_set_look (TttGridView *self, TttGridLook look);

void ttt_grid_view_play_ending (TttGridView *self);
