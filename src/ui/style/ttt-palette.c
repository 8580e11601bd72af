#include "ttt-palette.h"

static const char *const names[TTT_N_COLORS] = {
  [TTT_COLOR_X] = "x",           [TTT_COLOR_O] = "o",         [TTT_COLOR_X_TINT] = "x_tint",
  [TTT_COLOR_O_TINT] = "o_tint", [TTT_COLOR_PAPER] = "paper", [TTT_COLOR_TILE] = "tile",
  [TTT_COLOR_EDGE] = "edge",     [TTT_COLOR_TEXT] = "text",
};

/* Light, dark, then both again in high contrast. */
static const char *const inks[TTT_N_COLORS][4] = {
  [TTT_COLOR_X] = { "#1a5fc4", "#82b5f2", "#00389e", "#9cc8ff" },
  [TTT_COLOR_O] = { "#b94000", "#ffa348", "#8f2d00", "#ffbe6f" },
  [TTT_COLOR_X_TINT] = { "#1c74ff2b", "#3f8fff38", "#1c74ff2b", "#3f8fff38" },
  [TTT_COLOR_O_TINT] = { "#ff6f0f2b", "#ff8c1a30", "#ff6f0f2b", "#ff8c1a30" },
  [TTT_COLOR_LOSS] = { "#b5273b", "#ff8f96", "#8f0017", "#ffadb3" },
  [TTT_COLOR_DRAW] = { "#62606a", "#bdbcc4", "#333333", "#dddddd" },
  [TTT_COLOR_WIN] = { "#17723f", "#6fdc9c", "#005226", "#8ff0b4" },
  [TTT_COLOR_PAPER] = { "#ffffff", "#1b1b20", "#ffffff", "#000000" },
};

/* How far tiles lean from the text's colour towards blue, which keeps a warm grey from looking
 * dirty. */
static const float COOLNESS = 0.3F;

static GdkRGBA colors[TTT_N_COLORS];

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

gboolean
ttt_palette_is_for_dark (const GdkRGBA *text)
{
  return 0.3 * text->red + 0.59 * text->green + 0.11 * text->blue > 0.5;
}

static GdkRGBA
make_wash (const GdkRGBA *text, float alpha)
{
  const GdkRGBA *blue = &colors[TTT_COLOR_X];

  return (GdkRGBA){ text->red + COOLNESS * (blue->red - text->red),
                    text->green + COOLNESS * (blue->green - text->green),
                    text->blue + COOLNESS * (blue->blue - text->blue), alpha };
}

void
ttt_palette_derive (const GdkRGBA *text, gboolean high_contrast)
{
  int variant = (ttt_palette_is_for_dark (text) ? 1 : 0) + (high_contrast ? 2 : 0);

  for (TttColor color = 0; color < TTT_N_COLORS; color++)
    if (inks[color][variant] != NULL)
      gdk_rgba_parse (&colors[color], inks[color][variant]);
  colors[TTT_COLOR_TEXT] = *text;
  colors[TTT_COLOR_TILE] = make_wash (text, high_contrast ? 0.02F : 0.095F);
  colors[TTT_COLOR_TILE_HOVER] = make_wash (text, 0.16F);
  colors[TTT_COLOR_EDGE] = make_wash (text, high_contrast ? 0.8F : 0);
}

GdkRGBA
ttt_palette_get (TttColor color)
{
  return colors[color];
}

char *
ttt_palette_to_css (void)
{
  GString *css = g_string_new (NULL);

  for (TttColor color = 0; color < TTT_N_COLORS; color++)
    if (names[color] != NULL)
      {
        g_autofree char *value = gdk_rgba_to_string (&colors[color]);

        g_string_append_printf (css, "@define-color ttt_%s %s;\n", names[color], value);
      }
  return g_string_free (css, FALSE);
}
