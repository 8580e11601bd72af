/* A mark in the colour that CSS gives it, at the size of an icon. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-position.h"

#define TTT_TYPE_GLYPH (ttt_glyph_get_type ())
G_DECLARE_FINAL_TYPE (TttGlyph, ttt_glyph, TTT, GLYPH, GtkWidget)

void ttt_glyph_set_mark (TttGlyph *self, TttMark mark);
