/* What is drawn across a 3×3 grid: lines, outlines, and the large mark of a won board. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-look.h"

#define TTT_TYPE_OVERLAY (ttt_overlay_get_type ())
G_DECLARE_FINAL_TYPE (TttOverlay, ttt_overlay, TTT, OVERLAY, GtkWidget)

void ttt_overlay_set_look (TttOverlay *self, const TttPanelLook *look);
const TttPanelLook *ttt_overlay_get_look (TttOverlay *self);
