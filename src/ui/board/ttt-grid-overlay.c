#include "ttt-grid-overlay.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "ttt-paint.h"
#include "ttt-tween.h"

enum
{
  DRAW_MILLISECONDS = 150,
};

static const double COVER_INSET = 0.011;
static const double SPARED_RADIUS = 0.128;
static const double OUTLINE_GAP = 0.008;
static const double OUTLINE_RADIUS = 0.06;
static const float OUTLINE_OVERHANG = 0.03F;
static const float DOTTED_SPAN = 0.72F; /* Lines end in the middle of a square. */
static const double STAR_SIZE = 0.42;

struct _TttGridOverlay
{
  GtkWidget parent_instance;

  TttGridLook look;
  TttTween drawing;
  TttTween ending;
};

G_DEFINE_FINAL_TYPE (TttGridOverlay, ttt_grid_overlay, GTK_TYPE_WIDGET)

static void
trace_line (cairo_t *cr, TttSquares line)
{
  div_t first = div (ttt_grid_first (line), 3);
  div_t last = div (g_bit_nth_msf (line, -1), 3);

  cairo_move_to (cr, (first.rem + 0.5) / 3, (first.quot + 0.5) / 3);
  cairo_line_to (cr, (last.rem + 0.5) / 3, (last.quot + 0.5) / 3);
}

static void
clip_spared (TttGridOverlay *self, cairo_t *cr)
{
  cairo_rectangle (cr, 0, 0, 1, 1);
  for (TttSquares left = self->look.spared; left; left &= left - 1)
    {
      div_t square = div (ttt_grid_first (left), 3);

      cairo_new_sub_path (cr);
      cairo_arc_negative (cr, (square.rem + 0.5) / 3, (square.quot + 0.5) / 3, SPARED_RADIUS,
                          2 * G_PI, 0);
    }
  cairo_clip (cr);
}

static void
snapshot_dotted_lines (TttGridOverlay *self, GtkSnapshot *snapshot, TttMark mark)
{
  g_autoptr (cairo_t) cr =
      ttt_paint_begin_around (GTK_WIDGET (self), snapshot, 0.5F, 0.5F, DOTTED_SPAN);
  double width = MAX (0.011, ttt_paint_pixels (GTK_WIDGET (self), 2.5));
  double dashes[] = { 0, 2.4 * width };

  clip_spared (self, cr);
  for (int i = 0; i < TTT_N_LINES; i++)
    if (self->look.dotted[mark] & 1 << i)
      trace_line (cr, ttt_grid_lines[i]);
  ttt_paint_set_color (cr, ttt_color_of_mark (mark), 1);
  cairo_set_line_width (cr, width);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  cairo_stroke (cr);
}

/* A share of the side. */
static double
get_outline_width (TttGridOverlay *self)
{
  return MAX (0.014, ttt_paint_pixels (GTK_WIDGET (self), 2.2));
}

static void
snapshot_outline (TttGridOverlay *self, GtkSnapshot *snapshot)
{
  float side = (float) gtk_widget_get_width (GTK_WIDGET (self));
  float width = side * (float) get_outline_width (self);
  GdkRGBA color = ttt_palette_get (ttt_color_of_mark (self->look.outline));
  float reach = side * (float) OUTLINE_GAP + width / 2;
  GskRoundedRect shape;

  gsk_rounded_rect_init_from_rect (
      &shape, &GRAPHENE_RECT_INIT (-reach, -reach, side + 2 * reach, side + 2 * reach),
      side * (float) OUTLINE_RADIUS + width / 2);
  gtk_snapshot_append_border (snapshot, &shape, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ color, color, color, color });
}

static void
snapshot_destination (TttGridOverlay *self, GtkSnapshot *snapshot)
{
  g_autoptr (cairo_t) cr = ttt_paint_begin (GTK_WIDGET (self), snapshot, OUTLINE_OVERHANG);
  double width = get_outline_width (self);
  double dashes[] = { 2 * width, 3 * width };

  ttt_paint_trace_tile (cr, -OUTLINE_GAP, OUTLINE_RADIUS);
  ttt_paint_set_color (cr, ttt_color_of_mark (self->look.destination), 1);
  cairo_set_line_width (cr, width);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  cairo_stroke (cr);
}

static void
snapshot_cover (TttGridOverlay *self, GtkSnapshot *snapshot)
{
  GtkWidget *widget = GTK_WIDGET (self);
  TttTileLook cover = self->look.cover;
  double time = ttt_tween_get_time (&self->ending);
  g_autoptr (cairo_t) cr = NULL;

  ttt_tile_append_ground (widget, snapshot, cover, COVER_INSET, time);
  if (ttt_palette_is_high_contrast ())
    ttt_tile_append_border (widget, snapshot, COVER_INSET, 1, ttt_palette_get (TTT_COLOR_EDGE));
  if (cover.mark == TTT_MARK_NONE)
    return;
  cr = ttt_paint_begin_around (widget, snapshot, 0.5F, 0.5F, ttt_tile_get_mark_size (cover, time));
  ttt_tile_paint_mark (cr, cover, ttt_tween_get_progress (&self->drawing), time);
  if (self->look.is_last)
    ttt_tile_append_dot (widget, snapshot, cover.mark, self->look.last_square);
}

/* Plain rectangles, so that the whole board need not be painted for them. */
static void
snapshot_rules (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GdkRGBA color = ttt_palette_get (TTT_COLOR_RULE);
  float side = (float) gtk_widget_get_width (widget);
  float width = MAX (2, roundf (side / 220));
  float end = roundf (0.02F * side);

  for (int i = 1; i < 3; i++)
    {
      float across = roundf ((float) i * side / 3 - width / 2);

      gtk_snapshot_append_color (snapshot, &color,
                                 &GRAPHENE_RECT_INIT (across, end, width, side - 2 * end));
      gtk_snapshot_append_color (snapshot, &color,
                                 &GRAPHENE_RECT_INIT (end, across, side - 2 * end, width));
    }
}

static void
snapshot_star (GtkWidget *widget, GtkSnapshot *snapshot)
{
  g_autoptr (cairo_t) cr = ttt_paint_begin (widget, snapshot, 0);

  ttt_paint_zoom (cr, 0.5, 0.5, STAR_SIZE);
  ttt_paint_star (cr, TRUE);
}

static void
ttt_grid_overlay_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TttGridOverlay *self = TTT_GRID_OVERLAY (widget);
  const TttGridLook *look = &self->look;

  if (look->is_ruled)
    snapshot_rules (widget, snapshot);
  if (look->is_closed)
    snapshot_cover (self, snapshot);
  for (TttMark mark = TTT_MARK_X; mark <= TTT_MARK_O; mark++)
    if (look->dotted[mark])
      snapshot_dotted_lines (self, snapshot, mark);
  if (look->destination != TTT_MARK_NONE)
    snapshot_destination (self, snapshot);
  else if (look->outline != TTT_MARK_NONE)
    snapshot_outline (self, snapshot);
  if (look->has_star)
    snapshot_star (widget, snapshot);
}

static void
ttt_grid_overlay_class_init (TttGridOverlayClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = ttt_grid_overlay_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "ttt-grid-overlay");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
ttt_grid_overlay_init (TttGridOverlay *self)
{
  self->look.cover.mark = self->look.outline = self->look.destination = TTT_MARK_NONE;
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

void
ttt_grid_overlay_set_look (TttGridOverlay *self, const TttGridLook *look)
{
  if (memcmp (look, &self->look, sizeof *look) == 0)
    return;
  ttt_tween_finish (&self->ending, GTK_WIDGET (self));
  if (look->cover.mark != TTT_MARK_NONE && look->cover.mark != self->look.cover.mark)
    ttt_tween_start (&self->drawing, GTK_WIDGET (self), DRAW_MILLISECONDS);
  self->look = *look;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ttt_grid_overlay_play_ending (TttGridOverlay *self)
{
  if (self->look.cover.glow != TTT_GLOW_NONE)
    ttt_tween_start (&self->ending, GTK_WIDGET (self), TTT_ENDING_MILLISECONDS);
}
