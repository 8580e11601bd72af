/* The game's own colours, derived from the window's text colour so that they suit any theme. The
 * style sheet and the drawing code both take them from here. */
#pragma once

#include <gdk/gdk.h>

#include "ttt-reviewed-move.h"

typedef enum
{
  TTT_COLOR_X,
  TTT_COLOR_O,
  TTT_COLOR_X_TINT,
  TTT_COLOR_O_TINT,
  TTT_COLOR_X_FILL, /* Full colour, under TTT_COLOR_ON_FILL */
  TTT_COLOR_O_FILL,
  TTT_COLOR_ON_FILL,
  TTT_COLOR_LOSS,
  TTT_COLOR_SLIP,
  TTT_COLOR_DRAW,
  TTT_COLOR_WIN,
  TTT_COLOR_WIN_TINT, /* Under the chances of the best square */
  TTT_COLOR_STAR,
  TTT_COLOR_STAR_EDGE,
  TTT_COLOR_PAPER,  /* The opposite of the text */
  TTT_COLOR_WINDOW, /* Only under GTK's own theme */
  TTT_COLOR_TILE,
  TTT_COLOR_SHADE, /* Over a tile that is pointed at */
  TTT_COLOR_GREY,
  TTT_COLOR_SLAB,    /* 3:1 against the tiles, and unlike the text, in which rings are drawn */
  TTT_COLOR_OUTLINE, /* Around menus and panels: clear unless contrast is high */
  TTT_COLOR_TEXT,
  TTT_N_COLORS,
} TttColor;

TttColor ttt_color_of_mark (TttMark mark);
TttColor ttt_color_of_tint (TttMark mark);
TttColor ttt_color_of_sign (TttSign sign);

/* @share of the way from @from to @to. */
GdkRGBA ttt_color_mix (GdkRGBA from, GdkRGBA to, double share);

/* Whether @text is meant for a dark background. */
gboolean ttt_palette_is_for_dark (const GdkRGBA *text);

void ttt_palette_derive (const GdkRGBA *text, gboolean high_contrast);

GdkRGBA ttt_palette_get (TttColor color);
gboolean ttt_palette_is_high_contrast (void);

/* The colours as CSS definitions: @ttt_x, @ttt_tile and so on. */
char *ttt_palette_to_css (void);
