#include "ttt-paint.h"

#include <math.h>

static const double STROKE = 0.108;
static const double X_REACH = 0.228;
static const double O_RADIUS = 0.248;

cairo_t *
ttt_paint_begin (GtkWidget *widget, GtkSnapshot *snapshot, float overhang)
{
  return ttt_paint_begin_around (widget, snapshot, 0.5F, 0.5F, 1 + 2 * overhang);
}

cairo_t *
ttt_paint_begin_around (GtkWidget *widget, GtkSnapshot *snapshot, float x, float y, float size)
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

static void
trace_diagonal (cairo_t *cr, double direction, double progress)
{
  if (progress <= 0)
    return;
  cairo_move_to (cr, 0.5 - direction * X_REACH, 0.5 - X_REACH);
  cairo_rel_line_to (cr, direction * 2 * X_REACH * progress, 2 * X_REACH * progress);
}

static void
trace_mark (cairo_t *cr, TttMark mark, double progress)
{
  if (mark == TTT_MARK_O)
    cairo_arc_negative (cr, 0.5, 0.5, O_RADIUS, -G_PI_2, -G_PI_2 - 2 * G_PI * progress);
  else
    {
      trace_diagonal (cr, 1, MIN (2 * progress, 1));
      trace_diagonal (cr, -1, 2 * progress - 1);
    }
}

void
ttt_paint_stroke_mark (cairo_t *cr, TttMark mark, double progress)
{
  cairo_set_line_width (cr, STROKE);
  trace_mark (cr, mark, progress);
  cairo_stroke (cr);
}

void
ttt_paint_mark (cairo_t *cr, TttMark mark, double alpha)
{
  ttt_paint_set_color (cr, ttt_color_of_mark (mark), alpha);
  ttt_paint_stroke_mark (cr, mark, 1);
}

void
ttt_paint_hollow_mark (cairo_t *cr, TttMark mark, double width)
{
  cairo_push_group (cr);
  trace_mark (cr, mark, 1);
  ttt_paint_set_color (cr, ttt_color_of_mark (mark), 1);
  cairo_set_line_width (cr, STROKE + width);
  cairo_stroke_preserve (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_DEST_OUT);
  cairo_set_line_width (cr, STROKE - width);
  cairo_stroke (cr);
  cairo_pop_group_to_source (cr);
  cairo_paint (cr);
}

void
ttt_paint_thin_mark (cairo_t *cr, TttMark mark, double share)
{
  ttt_paint_mark (cr, mark, 0.2);
  ttt_paint_set_color (cr, ttt_color_of_mark (mark), 1);
  cairo_set_line_width (cr, share * STROKE);
  trace_mark (cr, mark, 1);
  cairo_stroke (cr);
}

void
ttt_paint_dashed_mark (cairo_t *cr, TttMark mark, double alpha)
{
  /* Dashes that divide the stroke evenly: five along an arm of the X, ten around the O. */
  double period = mark == TTT_MARK_X ? 2 * G_SQRT2 * X_REACH / 4.3 : 2 * G_PI * O_RADIUS / 10;
  double dashes[] = { 0.3 * period, 0.7 * period };

  cairo_save (cr);
  ttt_paint_mark (cr, mark, 0.14 * alpha);
  ttt_paint_set_color (cr, ttt_color_of_mark (mark), alpha);
  cairo_set_line_width (cr, 0.55 * STROKE);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  trace_mark (cr, mark, 1);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
ttt_paint_result (cairo_t *cr, TttResult result)
{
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
  ttt_paint_set_color (cr, ttt_color_of_result (result), 1);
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

void
ttt_paint_number (cairo_t *cr, GtkWidget *widget, int number)
{
  g_autofree char *text = g_strdup_printf ("%d", number);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  g_autoptr (PangoAttrList) bold = pango_attr_list_new ();
  PangoRectangle ink;

  pango_attr_list_insert (bold, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_layout_set_attributes (layout, bold);
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  cairo_save (cr);
  cairo_translate (cr, 0.5, 0.5);
  cairo_scale (cr, 1.0 / MAX (ink.height, 1), 1.0 / MAX (ink.height, 1));
  cairo_move_to (cr, -ink.x - ink.width / 2.0, -ink.y - ink.height / 2.0);
  pango_cairo_layout_path (cr, layout);
  cairo_restore (cr);
  cairo_fill (cr);
}
