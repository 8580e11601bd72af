#include "ttt-palette.h"

static const struct
{
  const char *name;
  const char *values[4]; /* Light, dark, then both again in high contrast */
} colors[TTT_N_COLORS] = {
  [TTT_COLOR_X] = { "x", { "#1c63c9", "#78aeed", "#00389e", "#9cc8ff" } },
  [TTT_COLOR_O] = { "o", { "#c64600", "#ffa348", "#8f2d00", "#ffbe6f" } },
  [TTT_COLOR_X_TINT] = { "x_tint", { "#d5e3fb", "#283c5c", "#d5e3fb", "#12294d" } },
  [TTT_COLOR_O_TINT] = { "o_tint", { "#fbe1d1", "#573f28", "#fbe1d1", "#47290a" } },
  [TTT_COLOR_LOSS] = { "loss", { "#b5273b", "#ff8f96", "#8f0017", "#ffadb3" } },
  [TTT_COLOR_DRAW] = { "draw", { "#62606a", "#bdbcc4", "#333333", "#dddddd" } },
  [TTT_COLOR_WIN] = { "win", { "#1a7a45", "#6fdc9c", "#005226", "#8ff0b4" } },
  [TTT_COLOR_WINDOW] = { "window", { "#fafafa", "#242429", "#ffffff", "#000000" } },
  [TTT_COLOR_HEADER] = { "header", { "#ebebeb", "#303036", "#ffffff", "#000000" } },
  [TTT_COLOR_TILE] = { "tile", { "#e9e9ed", "#37373f", "#ffffff", "#000000" } },
  [TTT_COLOR_TILE_HOVER] = { "tile_hover", { "#dcdce3", "#44444e", "#e4e4e4", "#303030" } },
  [TTT_COLOR_EDGE] = { "edge", { "#0000", "#0000", "#444444", "#cccccc" } },
  [TTT_COLOR_TEXT] = { "text", { "#241f31", "#f6f5f4", "#000000", "#ffffff" } },
  [TTT_COLOR_QUIET_TEXT] = { "quiet_text", { "#5a5862", "#c0bfc6", "#000000", "#ffffff" } },
  [TTT_COLOR_ACCENT] = { "accent", { "#1c63c9", "#2f6fd0", "#00389e", "#9cc8ff" } },
  [TTT_COLOR_ON_ACCENT] = { "on_accent", { "#ffffff", "#ffffff", "#ffffff", "#000000" } },
};

static int chosen;

TttColor
ttt_color_of_mark (TttMark mark)
{
  return mark == TTT_MARK_X ? TTT_COLOR_X : TTT_COLOR_O;
}

TttColor
ttt_color_of_tint (TttMark mark)
{
  return mark == TTT_MARK_X ? TTT_COLOR_X_TINT : TTT_COLOR_O_TINT;
}

TttColor
ttt_color_of_result (TttResult result)
{
  if (result == TTT_RESULT_DRAW)
    return TTT_COLOR_DRAW;
  return result == TTT_RESULT_WIN ? TTT_COLOR_WIN : TTT_COLOR_LOSS;
}

void
ttt_palette_choose (gboolean dark, gboolean high_contrast)
{
  chosen = (dark ? 1 : 0) + (high_contrast ? 2 : 0);
}

GdkRGBA
ttt_palette_get (TttColor color)
{
  GdkRGBA rgba;

  gdk_rgba_parse (&rgba, colors[color].values[chosen]);
  return rgba;
}

char *
ttt_palette_to_css (void)
{
  GString *css = g_string_new (NULL);

  for (TttColor color = 0; color < TTT_N_COLORS; color++)
    g_string_append_printf (css, "@define-color ttt_%s %s;\n", colors[color].name,
                            colors[color].values[chosen]);
  return g_string_free (css, FALSE);
}
