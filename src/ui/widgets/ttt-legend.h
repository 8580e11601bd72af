/* Explains the shapes that a review puts on free squares. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-position.h"

#define TTT_TYPE_LEGEND (ttt_legend_get_type ())
G_DECLARE_FINAL_TYPE (TttLegend, ttt_legend, TTT, LEGEND, GtkBox)

/* The shapes are those of the player to move in @position. */
void ttt_legend_show (TttLegend *self, const TttPosition *position);
