#include "ttt-tile.h"

#include <math.h>

#include "ttt-paint.h"

static const double RADIUS = 0.115;
static const float LIP = 0.028F;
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

/* @below is opaque. */
static GdkRGBA
lay_over (GdkRGBA below, TttColor color, double alpha)
{
  GdkRGBA above = ttt_palette_get (color);
  double cover = above.alpha * alpha;

  above.alpha = 1;
  return ttt_color_mix (below, above, cover);
}

static double
get_light (TttTileLook look, double time)
{
  return ease_out (get_phase (look, time, look.glow == TTT_GLOW_BRIGHT ? LIGHTING : 2 * LIGHTING));
}

static GdkRGBA
get_background (TttTileLook look, double time)
{
  double lit = get_light (look, time);
  gboolean ends_tinted = look.glow == TTT_GLOW_SOFT || look.glow == TTT_GLOW_EVEN;
  GdkRGBA plain =
      lay_over (ttt_palette_get (TTT_COLOR_TILE),
                look.tint != TTT_MARK_NONE ? ttt_color_of_tint (look.tint) : TTT_COLOR_TILE,
                ends_tinted ? 1 - lit : 1);

  if (look.glow == TTT_GLOW_BRIGHT)
    return lay_over (plain, look.mark == TTT_MARK_X ? TTT_COLOR_X_FILL : TTT_COLOR_O_FILL, lit);
  if (ends_tinted)
    return lay_over (plain, ttt_color_of_tint (look.mark), lit);
  return look.glow == TTT_GLOW_SLUMPED ? lay_over (plain, TTT_COLOR_SHADE, lit) : plain;
}

static GskRoundedRect
get_shape (GtkWidget *widget, double inset)
{
  float side = (float) gtk_widget_get_width (widget);
  /* In whole pixels, or a thin edge would be blurred. */
  float gap = MAX (1, roundf ((float) inset * side));
  GskRoundedRect shape;

  return *gsk_rounded_rect_init_from_rect (
      &shape, &GRAPHENE_RECT_INIT (gap, gap, side - 2 * gap, side - 2 * gap),
      (float) RADIUS * side);
}

void
ttt_tile_append_border (
    GtkWidget *widget, GtkSnapshot *snapshot, double inset, float width, GdkRGBA color)
{
  GskRoundedRect shape = get_shape (widget, inset);

  gtk_snapshot_append_border (snapshot, &shape, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ color, color, color, color });
}

void
ttt_tile_append_wash (
    GtkWidget *widget, GtkSnapshot *snapshot, double inset, GdkRGBA color, double strength)
{
  GskRoundedRect shape = get_shape (widget, inset);

  color.alpha *= (float) strength;
  gtk_snapshot_push_rounded_clip (snapshot, &shape);
  gtk_snapshot_append_color (snapshot, &color, &shape.bounds);
  gtk_snapshot_pop (snapshot);
}

void
ttt_tile_append_background (
    GtkWidget *widget, GtkSnapshot *snapshot, TttTileLook look, double inset, double time)
{
  GskRoundedRect shape = get_shape (widget, inset);
  float side = (float) gtk_widget_get_width (widget);
  GdkRGBA lip = { 0.05F, 0.08F, 0.25F, 0.15F };

  ttt_tile_append_wash (widget, snapshot, inset,
                        lay_over (get_background (look, time), TTT_COLOR_SHADE, look.is_shaded), 1);
  if (look.glow == TTT_GLOW_BRIGHT)
    ttt_tile_append_border (widget, snapshot, inset, roundf (LIP * side),
                            ttt_palette_get (TTT_COLOR_ON_FILL));
  else if (look.glow == TTT_GLOW_SOFT)
    ttt_tile_append_border (widget, snapshot, inset, 0.035F * side,
                            lay_over (get_background (look, time), ttt_color_of_mark (look.mark),
                                      get_light (look, time)));
  /* A lip of one pixel hardly shows, and 81 of them would take a third of a frame. */
  else if (roundf (LIP * side) > 1)
    gtk_snapshot_append_border (snapshot, &shape, (float[]){ 0, 0, roundf (LIP * side), 0 },
                                (GdkRGBA[]){ lip, lip, lip, lip });
}

void
ttt_tile_paint_background (cairo_t *cr, TttTileLook look, double inset)
{
  GdkRGBA color = get_background (look, 1);

  ttt_paint_trace_tile (cr, inset, RADIUS);
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_fill (cr);
}

/* Two hops, the second smaller. */
static double
get_hop (TttTileLook look, double time)
{
  double phase = get_phase (look, time, MOVING);

  return fabs (sin (2 * G_PI * phase)) * (phase < 0.5 ? 1 : 0.4);
}

cairo_t *
ttt_tile_begin_mark (GtkWidget *widget, GtkSnapshot *snapshot, TttTileLook look, double time)
{
  if (look.glow == TTT_GLOW_BRIGHT)
    return ttt_paint_begin (widget, snapshot, 0.66 + 0.26 * get_hop (look, time));
  return ttt_paint_begin (widget, snapshot, look.glow == TTT_GLOW_SLUMPED ? 0.92 : 0.65);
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
  double moved = ease_out (get_phase (look, time, MOVING));
  double hop = get_hop (look, time);
  GdkRGBA ink = ttt_palette_get (ttt_color_of_mark (look.mark));

  cairo_save (cr);
  if (look.glow == TTT_GLOW_BRIGHT)
    {
      ink = ttt_color_mix (ink, ttt_palette_get (TTT_COLOR_ON_FILL),
                           get_phase (look, time, LIGHTING / 4));
      ttt_paint_zoom (cr, 0.5, 0.5 - 0.07 * hop, 1.06 + 0.2 * hop);
    }
  else if (look.glow == TTT_GLOW_SLUMPED)
    {
      ink = ttt_color_mix (ink, ttt_palette_get (TTT_COLOR_DRAW), moved);
      slump (cr, moved, look.beat);
    }
  else if (look.glow == TTT_GLOW_EVEN)
    ttt_paint_zoom (cr, 0.5, 0.5, 1 - 0.16 * sin (G_PI * get_phase (look, time, MOVING / 2)));
  else if (look.glow == TTT_GLOW_DIM && !ttt_palette_is_high_contrast ())
    ink.alpha = (float) (1 - (1 - DIMMED) * CLAMP (time / (2 * LIGHTING), 0, 1));

  gdk_cairo_set_source_rgba (cr, &ink);
  ttt_paint_stroke_mark (cr, look.mark, progress, 1);
  cairo_restore (cr);
}

void
ttt_tile_append_dot (GtkWidget *widget, GtkSnapshot *snapshot, TttMark mark, int square)
{
  static const double places[] = { 0.12, 0.5, 0.88 };
  g_autoptr (cairo_t) cr =
      ttt_paint_begin_badge (widget, snapshot, places[square % 3], places[square / 3], 0.1);

  /* The rim sets it off from the middle of an X. */
  ttt_paint_set_color (cr, TTT_COLOR_PAPER, 1);
  ttt_paint_disc (cr, 0.5, 0.5, square == TTT_CENTER ? 0.49 : 0.46);
  ttt_paint_set_color (cr, ttt_color_of_mark (mark), 1);
  ttt_paint_disc (cr, 0.5, 0.5, 0.35);
}
