#include "ttt-palette.h"

static const struct
{
  const char *css_name;
  const char *variants[4]; /* Light, dark, then both again in high contrast. Others are derived. */
} inks[TTT_N_COLORS] = {
  [TTT_COLOR_X] = { "x", { "#1a5fc4", "#82b5f2", "#00389e", "#9cc8ff" } },
  [TTT_COLOR_O] = { "o", { "#b94000", "#ffa348", "#8f2d00", "#ffbe6f" } },
  [TTT_COLOR_X_TINT] = { "x_tint", { "#1c74ff2b", "#3f8fff38", "#1c74ff2b", "#3f8fff38" } },
  [TTT_COLOR_O_TINT] = { "o_tint", { "#ff6f0f2b", "#ff8c1a30", "#ff6f0f2b", "#ff8c1a30" } },
  [TTT_COLOR_X_FILL] = { "x_fill", { "#1a66d6", "#1f69da", "#00389e", "#9cc8ff" } },
  [TTT_COLOR_O_FILL] = { NULL, { "#c24400", "#bd4a00", "#8f2d00", "#ffbe6f" } },
  [TTT_COLOR_ON_FILL] = { "on_fill", { "#ffffff", "#ffffff", "#ffffff", "#000000" } },
  [TTT_COLOR_LOSS] = { NULL, { "#b5273b", "#ff8f96", "#8f0017", "#ffadb3" } },
  [TTT_COLOR_SLIP] = { NULL, { "#b07400", "#f5c211", "#6b4600", "#ffe14d" } },
  [TTT_COLOR_DRAW] = { "draw", { "#62606a", "#bdbcc4", "#333333", "#dddddd" } },
  [TTT_COLOR_WIN] = { NULL, { "#17723f", "#6fdc9c", "#005226", "#8ff0b4" } },
  [TTT_COLOR_WIN_TINT] = { NULL, { "#2ec27e8c", "#2ec27e5c", "#2ec27e8c", "#2ec27e5c" } },
  [TTT_COLOR_STAR] = { NULL, { "#f6c915", "#f6c915", "#f6c915", "#ffe14d" } },
  [TTT_COLOR_STAR_EDGE] = { NULL, { "#9c6500", "#ffe680", "#4d3200", "#ffffff" } },
  [TTT_COLOR_PAPER] = { "paper", { "#ffffff", "#1b1b20", "#ffffff", "#000000" } },
  [TTT_COLOR_WINDOW] = { "window", { "#fafafb", "#222226", "#ffffff", "#000000" } },
  [TTT_COLOR_TILE] = { "tile", { "#ffffff", "#26262e", "#ffffff", "#000000" } },
  [TTT_COLOR_SLAB] = { "slab", { "#6f7fa8", "#7c88b6", "#68759f", "#7480ab" } },
  [TTT_COLOR_OUTLINE] = { "outline" },
  [TTT_COLOR_TEXT] = { "text" },
};

/* How far shades lean from the text's colour towards blue, which keeps a warm grey from looking
 * dirty. */
static const double COOLNESS = 0.3;
static const GdkRGBA COOL = { 0.36F, 0.38F, 0.85F, 1 };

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
ttt_color_of_sign (TttSign sign)
{
  return (TttColor[]){ TTT_COLOR_GREY, TTT_COLOR_SLIP, TTT_COLOR_LOSS, TTT_COLOR_WIN }[sign];
}

gboolean
ttt_palette_is_for_dark (const GdkRGBA *text)
{
  return 0.3 * text->red + 0.59 * text->green + 0.11 * text->blue > 0.5;
}

GdkRGBA
ttt_color_mix (GdkRGBA from, GdkRGBA to, double share)
{
  float part = (float) share;

  return (GdkRGBA){ from.red + part * (to.red - from.red),
                    from.green + part * (to.green - from.green),
                    from.blue + part * (to.blue - from.blue),
                    from.alpha + part * (to.alpha - from.alpha) };
}

static GdkRGBA
make_wash (const GdkRGBA *text, float alpha)
{
  GdkRGBA wash = ttt_color_mix (*text, COOL, COOLNESS);

  wash.alpha = alpha;
  return wash;
}

void
ttt_palette_derive (const GdkRGBA *text, gboolean high_contrast)
{
  int variant = (ttt_palette_is_for_dark (text) ? 1 : 0) + (high_contrast ? 2 : 0);

  for (TttColor color = 0; color < TTT_N_COLORS; color++)
    if (inks[color].variants[variant] != NULL)
      gdk_rgba_parse (&colors[color], inks[color].variants[variant]);
  colors[TTT_COLOR_TEXT] = *text;
  colors[TTT_COLOR_SHADE] = make_wash (text, 0.08F);
  colors[TTT_COLOR_GREY] = ttt_color_mix (*text, colors[TTT_COLOR_PAPER], high_contrast ? 0 : 0.42);
  colors[TTT_COLOR_OUTLINE] = make_wash (text, high_contrast ? 0.8F : 0);
}

GdkRGBA
ttt_palette_get (TttColor color)
{
  return colors[color];
}

gboolean
ttt_palette_is_high_contrast (void)
{
  return colors[TTT_COLOR_OUTLINE].alpha > 0;
}

char *
ttt_palette_to_css (void)
{
  GString *css = g_string_new (NULL);

  for (TttColor color = 0; color < TTT_N_COLORS; color++)
    if (inks[color].css_name != NULL)
      {
        g_autofree char *value = gdk_rgba_to_string (&colors[color]);

        g_string_append_printf (css, "@define-color ttt_%s %s;\n", inks[color].css_name, value);
      }
  return g_string_free (css, FALSE);
}
