#include "ttt-grid-view.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "ttt-paint.h"
#include "ttt-tween.h"
#include "ttt-widget.h"

enum
{
  DRAW_MILLISECONDS = 150,
};

static const double COVER_INSET = 0.011;
static const double SPARED_RADIUS = 0.128;
static const double OUTLINE_GAP = 0.004;
static const double OUTLINE_RADIUS = 0.06;
static const float OUTLINE_OVERHANG = 0.03F;
static const float DOTTED_SPAN = 0.72F; /* Lines end in the middle of a square. */
static const double STAR_SIZE = 0.42;

struct _TttGridView
{
  GtkWidget parent_instance;

  GtkWidget *grid;
  GtkWidget *overlay;
  double margin;
  TttGridLook look;
  TttTween drawing;
  TttTween ending;
};

G_DEFINE_FINAL_TYPE (TttGridView, ttt_grid_view, GTK_TYPE_WIDGET)

static void
trace_line (cairo_t *cr, TttSquares line)
{
  div_t first = div (ttt_grid_first (line), 3);
  div_t last = div (g_bit_nth_msf (line, -1), 3);

  cairo_move_to (cr, (first.rem + 0.5) / 3, (first.quot + 0.5) / 3);
  cairo_line_to (cr, (last.rem + 0.5) / 3, (last.quot + 0.5) / 3);
}

static void
clip_spared (TttGridView *self, cairo_t *cr)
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
snapshot_dotted_lines (TttGridView *self, GtkSnapshot *snapshot, TttMark mark)
{
  g_autoptr (cairo_t) cr =
      ttt_paint_begin_around (self->overlay, snapshot, 0.5F, 0.5F, DOTTED_SPAN);
  double width = MAX (0.011, ttt_paint_pixels (self->overlay, 2.5));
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

/* Returns a share of the side. */
static double
get_outline_width (TttGridView *self)
{
  return MAX (0.014, ttt_paint_pixels (self->overlay, 2.2));
}

static void
snapshot_outline (TttGridView *self, GtkSnapshot *snapshot)
{
  float side = (float) gtk_widget_get_width (self->overlay);
  float width = side * (float) get_outline_width (self);
  GdkRGBA color = ttt_palette_get (TTT_COLOR_TEXT);
  float reach = side * (float) OUTLINE_GAP + width / 2;
  GskRoundedRect shape;

  gsk_rounded_rect_init_from_rect (
      &shape, &GRAPHENE_RECT_INIT (-reach, -reach, side + 2 * reach, side + 2 * reach),
      side * (float) OUTLINE_RADIUS + width / 2);
  gtk_snapshot_append_border (snapshot, &shape, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ color, color, color, color });
}

static void
snapshot_destination (TttGridView *self, GtkSnapshot *snapshot)
{
  g_autoptr (cairo_t) cr = ttt_paint_begin (self->overlay, snapshot, OUTLINE_OVERHANG);
  double width = get_outline_width (self);
  double dashes[] = { 2 * width, 3 * width };

  ttt_paint_trace_tile (cr, -OUTLINE_GAP, OUTLINE_RADIUS);
  ttt_paint_set_color (cr, TTT_COLOR_TEXT, 1);
  cairo_set_line_width (cr, width);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  cairo_stroke (cr);
}

static void
snapshot_cover (TttGridView *self, GtkSnapshot *snapshot)
{
  GtkWidget *widget = self->overlay;
  TttTileLook cover = self->look.cover;
  double time = ttt_tween_get_time (&self->ending);
  g_autoptr (cairo_t) cr = NULL;

  ttt_tile_append_background (widget, snapshot, cover, COVER_INSET, time);
  cr = ttt_paint_begin_around (widget, snapshot, 0.5F, 0.5F, ttt_tile_get_mark_size (cover, time));
  ttt_tile_paint_mark (cr, cover, ttt_tween_get_progress (&self->drawing), time);
  if (self->look.is_last)
    ttt_tile_append_dot (widget, snapshot, cover.mark, self->look.last_square);
}

static void
snapshot_star (GtkWidget *widget, GtkSnapshot *snapshot)
{
  g_autoptr (cairo_t) cr = ttt_paint_begin (widget, snapshot, 0);

  ttt_paint_zoom (cr, 0.5, 0.5, STAR_SIZE);
  ttt_paint_star (cr);
}

static void
snapshot_overlay (gpointer view, GtkSnapshot *snapshot)
{
  TttGridView *self = view;
  const TttGridLook *look = &self->look;

  if (look->cover.mark != TTT_MARK_NONE)
    snapshot_cover (self, snapshot);
  for (TttMark mark = TTT_MARK_X; mark <= TTT_MARK_O; mark++)
    if (look->dotted[mark])
      snapshot_dotted_lines (self, snapshot, mark);
  if (look->destination != TTT_MARK_NONE)
    snapshot_destination (self, snapshot);
  else if (look->outline != TTT_MARK_NONE)
    snapshot_outline (self, snapshot);
  if (look->has_star)
    snapshot_star (self->overlay, snapshot);
}

/* A drawn board is one tile under its marks. */
static void
ttt_grid_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TttGridView *self = TTT_GRID_VIEW (widget);

  if (self->look.is_closed && self->look.cover.mark == TTT_MARK_NONE)
    ttt_tile_append_background (widget, snapshot, self->look.cover, self->margin + COVER_INSET, 1);
  GTK_WIDGET_CLASS (ttt_grid_view_parent_class)->snapshot (widget, snapshot);
}

static void
ttt_grid_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TttGridView *self = TTT_GRID_VIEW (widget);
  /* The side is a multiple of three, so that all squares are the same size. */
  int side = 3 * (int) lround (MIN (width, height) * (1 - 2 * self->margin) / 3);
  GtkAllocation area = { (width - side) / 2, (height - side) / 2, side, side };

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    {
      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_size_allocate (child, &area, -1);
    }
}

static void
ttt_grid_view_class_init (TttGridViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ttt_widget_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = ttt_grid_view_snapshot;
  GTK_WIDGET_CLASS (klass)->size_allocate = ttt_grid_view_size_allocate;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ttt_grid_view_init (TttGridView *self)
{
  self->grid =
      g_object_new (GTK_TYPE_GRID, "row-homogeneous", TRUE, "column-homogeneous", TRUE, NULL);
  self->look.cover.mark = self->look.outline = self->look.destination = TTT_MARK_NONE;
  /* Square 1 is the top left in every language. */
  gtk_widget_set_direction (self->grid, GTK_TEXT_DIR_LTR);
  gtk_widget_set_parent (self->grid, GTK_WIDGET (self));
  self->overlay = ttt_layer_new (GTK_WIDGET (self), snapshot_overlay);
}

TttGridView *
ttt_grid_view_new (double margin)
{
  TttGridView *self = g_object_new (TTT_TYPE_GRID_VIEW, NULL);

  self->margin = margin;
  return self;
}

void
ttt_grid_view_attach (TttGridView *self, GtkWidget *child, int square)
{
  gtk_grid_attach (GTK_GRID (self->grid), child, square % 3, square / 3, 1, 1);
}

void
ttt_grid_view_set_look (TttGridView *self, TttGridLook look)
{
  if (memcmp (&look, &self->look, sizeof look) == 0)
    return;
  ttt_tween_finish (&self->ending, self->overlay);
  if (look.cover.mark != TTT_MARK_NONE && look.cover.mark != self->look.cover.mark)
    ttt_tween_start (&self->drawing, self->overlay, DRAW_MILLISECONDS);
  self->look = look;
  gtk_widget_queue_draw (self->overlay);
}

void
ttt_grid_view_play_ending (TttGridView *self)
{
  if (self->look.cover.glow != TTT_GLOW_NONE)
    ttt_tween_start (&self->ending, self->overlay, TTT_ENDING_MILLISECONDS);
}
