#include "ttt-paint.h"

#include <math.h>

static const double STROKE = 0.108;
static const double X_REACH = 0.228;
static const double O_RADIUS = 0.248;

static cairo_t *
begin_around (GtkWidget *widget, GtkSnapshot *snapshot, double x, double y, double size)
{
  float width = (float) MAX (gtk_widget_get_width (widget), 1);
  float height = (float) MAX (gtk_widget_get_height (widget), 1);
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (x - size / 2, y - size / 2, size, size);
  cairo_t *cr;

  graphene_rect_scale (&bounds, width, height, &bounds);
  graphene_rect_round_extents (&bounds, &bounds);
  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  cairo_scale (cr, width, height);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  return cr;
}

cairo_t *
ttt_paint_begin (GtkWidget *widget, GtkSnapshot *snapshot, double size)
{
  return begin_around (widget, snapshot, 0.5, 0.5, size);
}

cairo_t *
ttt_paint_begin_badge (GtkWidget *widget, GtkSnapshot *snapshot, double x, double y, double size)
{
  cairo_t *cr = begin_around (widget, snapshot, x, y, 1.2 * size);

  ttt_paint_zoom (cr, x, y, size);
  return cr;
}

void
ttt_paint_zoom (cairo_t *cr, double x, double y, double size)
{
  cairo_translate (cr, x - size / 2, y - size / 2);
  cairo_scale (cr, size, size);
}

void
ttt_paint_set_color (cairo_t *cr, TttColor color, double alpha)
{
  GdkRGBA rgba = ttt_palette_get (color);

  cairo_set_source_rgba (cr, rgba.red, rgba.green, rgba.blue, rgba.alpha * alpha);
}

double
ttt_paint_pixels (GtkWidget *widget, double pixels)
{
  return pixels / MAX (gtk_widget_get_width (widget), 1);
}

void
ttt_paint_trace_tile (cairo_t *cr, double inset, double radius)
{
  double near = inset + radius;
  double far = 1 - near;

  cairo_new_sub_path (cr);
  cairo_arc (cr, far, near, radius, -G_PI_2, 0);
  cairo_arc (cr, far, far, radius, 0, G_PI_2);
  cairo_arc (cr, near, far, radius, G_PI_2, G_PI);
  cairo_arc (cr, near, near, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
ttt_paint_disc (cairo_t *cr, double x, double y, double radius)
{
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  cairo_fill (cr);
}

void
ttt_paint_dashed_border (GtkWidget *widget,
                         GtkSnapshot *snapshot,
                         double inset,
                         double radius,
                         double width,
                         TttColor color)
{
  g_autoptr (cairo_t) cr = ttt_paint_begin (widget, snapshot, 1 - 2 * inset + width);
  double dashes[] = { 2.1 * width, 2.7 * width };

  ttt_paint_trace_tile (cr, inset, radius);
  ttt_paint_set_color (cr, color, 1);
  cairo_set_line_width (cr, width);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  cairo_stroke (cr);
}

static void
trace_diagonal (cairo_t *cr, double direction, double progress)
{
  if (progress <= 0)
    return;
  cairo_move_to (cr, 0.5 - direction * X_REACH, 0.5 - X_REACH);
  cairo_rel_line_to (cr, direction * 2 * X_REACH * progress, 2 * X_REACH * progress);
}

void
ttt_paint_stroke_mark (cairo_t *cr, TttMark mark, double progress, double weight)
{
  if (mark == TTT_MARK_O)
    cairo_arc_negative (cr, 0.5, 0.5, O_RADIUS, -G_PI_2, -G_PI_2 - 2 * G_PI * progress);
  else
    {
      trace_diagonal (cr, 1, MIN (2 * progress, 1));
      trace_diagonal (cr, -1, 2 * progress - 1);
    }
  cairo_set_line_width (cr, weight * STROKE);
  cairo_stroke (cr);
}

void
ttt_paint_mark (cairo_t *cr, TttMark mark, double alpha, double weight)
{
  ttt_paint_set_color (cr, ttt_color_of_mark (mark), alpha);
  ttt_paint_stroke_mark (cr, mark, 1, weight);
}

void
ttt_paint_dashed_mark (cairo_t *cr, TttMark mark, double alpha)
{
  /* Dashes that divide the stroke evenly: five along an arm of the X, ten around the O. */
  double period = mark == TTT_MARK_X ? 2 * G_SQRT2 * X_REACH / 4.3 : 2 * G_PI * O_RADIUS / 10;
  double dashes[] = { 0.3 * period, 0.7 * period };

  cairo_save (cr);
  ttt_paint_mark (cr, mark, 0.14 * alpha, 1);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  ttt_paint_mark (cr, mark, alpha, 0.55);
  cairo_restore (cr);
}

void
ttt_paint_result (cairo_t *cr, TttResult result)
{
  static const TttColor colors[] = { TTT_COLOR_LOSS, TTT_COLOR_DRAW, TTT_COLOR_WIN };
  double rise = result == TTT_RESULT_WIN ? 0.33 : -0.33;

  if (result == TTT_RESULT_DRAW)
    {
      cairo_rectangle (cr, 0.14, 0.22, 0.72, 0.12);
      cairo_rectangle (cr, 0.14, 0.66, 0.72, 0.12);
    }
  else
    {
      cairo_move_to (cr, 0.5, 0.5 - rise);
      cairo_line_to (cr, 0.88, 0.5 + rise);
      cairo_line_to (cr, 0.12, 0.5 + rise);
      cairo_close_path (cr);
    }
  ttt_paint_set_color (cr, colors[result], 1);
  cairo_fill_preserve (cr);
  cairo_set_line_width (cr, 0.14);
  cairo_stroke (cr);
}

void
ttt_paint_sign (cairo_t *cr, double x, double y, double size, TttSign sign)
{
  cairo_arc (cr, x, y, 0.38 * size, 0, 2 * G_PI);
  ttt_paint_set_color (cr, sign == TTT_SIGN_CHANCE ? TTT_COLOR_PAPER : ttt_color_of_sign (sign), 1);
  cairo_fill_preserve (cr);
  ttt_paint_set_color (cr, ttt_color_of_sign (sign), 1);
  cairo_set_line_width (cr, 0.24 * size);
  cairo_stroke (cr);
}

void
ttt_paint_tick (cairo_t *cr, gboolean is_full)
{
  ttt_paint_set_color (cr, TTT_COLOR_WIN, 1);
  cairo_arc (cr, 0.5, 0.5, 0.465, 0, 2 * G_PI);
  if (is_full)
    cairo_fill_preserve (cr);
  cairo_set_line_width (cr, 0.07);
  cairo_stroke (cr);
  ttt_paint_set_color (cr, is_full ? TTT_COLOR_PAPER : TTT_COLOR_WIN, 1);
  cairo_set_line_width (cr, is_full ? 0.13 : 0.09);
  cairo_move_to (cr, 0.27, 0.52);
  cairo_line_to (cr, 0.43, 0.68);
  cairo_line_to (cr, 0.73, 0.35);
  cairo_stroke (cr);
}

void
ttt_paint_star (cairo_t *cr)
{
  for (int i = 0; i < 10; i++)
    {
      double radius = i % 2 == 0 ? 0.49 : 0.24;

      cairo_line_to (cr, 0.5 + radius * sin (i * G_PI / 5), 0.54 - radius * cos (i * G_PI / 5));
    }
  cairo_close_path (cr);
  ttt_paint_set_color (cr, TTT_COLOR_STAR, 1);
  cairo_fill_preserve (cr);
  ttt_paint_set_color (cr, TTT_COLOR_STAR_EDGE, 1);
  cairo_set_line_width (cr, 0.05);
  cairo_stroke (cr);
}
