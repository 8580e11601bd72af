/* The colours of each style. The style sheet and the drawing code both take them from here. */
#pragma once

#include <gdk/gdk.h>

#include "ttt-rating.h"

typedef enum
{
  TTT_COLOR_X,
  TTT_COLOR_O,
  TTT_COLOR_X_TINT,
  TTT_COLOR_O_TINT,
  TTT_COLOR_LOSS,
  TTT_COLOR_DRAW,
  TTT_COLOR_WIN,
  TTT_COLOR_WINDOW,
  TTT_COLOR_HEADER,
  TTT_COLOR_TILE,
  TTT_COLOR_TILE_HOVER,
  TTT_COLOR_EDGE,
  TTT_COLOR_TEXT,
  TTT_COLOR_QUIET_TEXT,
  TTT_COLOR_ACCENT,
  TTT_COLOR_ON_ACCENT,
  TTT_N_COLORS,
} TttColor;

TttColor ttt_color_of_mark (TttMark mark);
TttColor ttt_color_of_tint (TttMark mark);
TttColor ttt_color_of_result (TttResult result);

void ttt_palette_choose (gboolean dark, gboolean high_contrast);

GdkRGBA ttt_palette_get (TttColor color);

/* The chosen colours as CSS definitions: @ttt_x, @ttt_window and so on. */
char *ttt_palette_to_css (void);
