#include "ttt-tile.h"

#include <math.h>

#include "ttt-paint.h"

static const double RADIUS = 0.115;
static const double DIMMED = 0.5;

/* Shares of the ending. The first beat waits for the last mark to be drawn. */
static const double FIRST_BEAT = 0.08;
static const double BEAT = 0.075;
static const double LIGHTING = 0.14;
static const double MOVING = 0.6;

/* From 0 to 1 over @length, once the tile's beat has come. */
static double
get_phase (TttTileLook look, double time, double length)
{
  return CLAMP ((time - FIRST_BEAT - look.beat * BEAT) / length, 0, 1);
}

static double
ease_out (double phase)
{
  return 1 - (1 - phase) * (1 - phase);
}

static void
fill (cairo_t *cr, double inset, TttColor color, double alpha)
{
  ttt_paint_trace_tile (cr, inset, RADIUS);
  ttt_paint_set_color (cr, color, alpha);
  cairo_fill (cr);
}

void
ttt_tile_paint_shade (cairo_t *cr, double inset)
{
  fill (cr, inset, TTT_COLOR_SHADE, 1);
}

void
ttt_tile_paint_border (cairo_t *cr, double inset, double width)
{
  cairo_set_line_width (cr, width);
  ttt_paint_trace_tile (cr, inset + width / 2, RADIUS - width / 2);
  cairo_stroke (cr);
}

void
ttt_tile_paint_ground (cairo_t *cr, TttTileLook look, double inset, double time)
{
  double lit =
      ease_out (get_phase (look, time, look.glow == TTT_GLOW_BRIGHT ? LIGHTING : 2 * LIGHTING));
  gboolean ends_tinted = look.glow == TTT_GLOW_SOFT || look.glow == TTT_GLOW_EVEN;
  double plain = ends_tinted ? 1 - lit : 1;

  if (look.glow != TTT_GLOW_BRIGHT || lit < 1)
    fill (cr, inset, look.tint != TTT_MARK_NONE ? ttt_color_of_tint (look.tint) : TTT_COLOR_TILE,
          plain);
  if (look.glow == TTT_GLOW_BRIGHT)
    fill (cr, inset, ttt_color_of_fill (look.mark), lit);
  else if (ends_tinted)
    fill (cr, inset, ttt_color_of_tint (look.mark), lit);
  else if (look.glow == TTT_GLOW_SLUMPED)
    fill (cr, inset, TTT_COLOR_SHADE, lit);

  if (look.glow == TTT_GLOW_SOFT)
    {
      ttt_paint_set_color (cr, ttt_color_of_mark (look.mark), lit);
      ttt_tile_paint_border (cr, inset, 0.025);
    }
}

/* Two hops, the second smaller. */
static void
bounce (cairo_t *cr, double phase)
{
  double height = fabs (sin (2 * G_PI * phase)) * (phase < 0.5 ? 1 : 0.4);

  ttt_paint_zoom (cr, 0.5, 0.5 - 0.07 * height, 1.06 + 0.2 * height);
}

/* It sags to the bottom of the tile, leaning a little. */
static void
slump (cairo_t *cr, double phase, int beat)
{
  cairo_translate (cr, 0.5, 0.5 + 0.16 * phase);
  cairo_rotate (cr, (beat % 2 == 0 ? 0.2 : -0.16) * phase);
  cairo_scale (cr, 1 - 0.06 * phase, 1 - 0.36 * phase);
  cairo_translate (cr, -0.5, -0.5);
}

void
ttt_tile_paint_mark (cairo_t *cr, TttTileLook look, double progress, double time)
{
  double moved = get_phase (look, time, MOVING);
  GdkRGBA ink = ttt_palette_get (ttt_color_of_mark (look.mark));

  cairo_save (cr);
  if (look.glow == TTT_GLOW_BRIGHT)
    {
      ink = ttt_color_mix (ink, ttt_palette_get (TTT_COLOR_ON_FILL),
                           get_phase (look, time, LIGHTING / 4));
      bounce (cr, moved);
    }
  else if (look.glow == TTT_GLOW_SLUMPED)
    {
      ink = ttt_color_mix (ink, ttt_palette_get (TTT_COLOR_DRAW), ease_out (moved));
      slump (cr, ease_out (moved), look.beat);
    }
  else if (look.glow == TTT_GLOW_EVEN)
    ttt_paint_zoom (cr, 0.5, 0.5, 1 - 0.16 * sin (G_PI * get_phase (look, time, MOVING / 2)));
  else if (look.glow == TTT_GLOW_DIM && !ttt_palette_is_high_contrast ())
    ink.alpha = (float) (1 - (1 - DIMMED) * CLAMP (time / (2 * LIGHTING), 0, 1));

  gdk_cairo_set_source_rgba (cr, &ink);
  ttt_paint_stroke_mark (cr, look.mark, progress);
  cairo_restore (cr);
}

void
ttt_tile_paint_dot (cairo_t *cr, TttMark mark)
{
  ttt_paint_set_color (cr, ttt_color_of_mark (mark), 1);
  cairo_arc (cr, 0.86, 0.14, 0.036, 0, 2 * G_PI);
  cairo_fill (cr);
}
