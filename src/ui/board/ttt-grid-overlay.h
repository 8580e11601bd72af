/* What is drawn across a 3×3 grid: lines, outlines, and the large tile of a closed board. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-scene.h"

#define TTT_TYPE_GRID_OVERLAY (ttt_grid_overlay_get_type ())
G_DECLARE_FINAL_TYPE (TttGridOverlay, ttt_grid_overlay, TTT, GRID_OVERLAY, GtkWidget)

void ttt_grid_overlay_set_look (TttGridOverlay *self, const TttGridLook *look);
void ttt_grid_overlay_play_ending (TttGridOverlay *self);
