/* A mark in the colour that CSS gives it, or one of the review's shapes, at the size of an icon. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-rating.h"

#define TTT_TYPE_GLYPH (ttt_glyph_get_type ())
G_DECLARE_FINAL_TYPE (TttGlyph, ttt_glyph, TTT, GLYPH, GtkWidget)

GtkWidget *ttt_glyph_new_result (TttResult result);
void ttt_glyph_set_mark (TttGlyph *self, TttMark mark);
