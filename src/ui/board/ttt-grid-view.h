/* A 3×3 grid of squares, or in Ultimate, of nine more grids. It draws lines, outlines and the large
 * tile of a closed board over them. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-scene.h"

#define TTT_TYPE_GRID_VIEW (ttt_grid_view_get_type ())
G_DECLARE_FINAL_TYPE (TttGridView, ttt_grid_view, TTT, GRID_VIEW, GtkWidget)

/* It leaves @margin, a share of its side, on every side. A negative one reaches outside it. */
TttGridView *ttt_grid_view_new (double margin);

void ttt_grid_view_attach (TttGridView *self, GtkWidget *child, int square);

void ttt_grid_view_set_look (TttGridView *self, TttGridLook look);

void ttt_grid_view_play_ending (TttGridView *self);
