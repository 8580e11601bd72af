#include "ttt-grid-view.h"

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
static const double OUTLINE_GAP = 0.004;
static const double OUTLINE_RADIUS = 0.06;
static const double DOTTED_SPAN = 0.72; /* Lines end in the middle of a square. */
static const double STAR_SIZE = 0.42;

struct _TttGridView
{
  GtkGrid parent_instance;

  TttGridLook look;
  TttTween drawing;
  TttTween ending;
};

G_DEFINE_FINAL_TYPE (TttGridView, ttt_grid_view, GTK_TYPE_GRID)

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
  g_autoptr (cairo_t) cr = ttt_paint_begin (GTK_WIDGET (self), snapshot, DOTTED_SPAN);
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

static void
snapshot_outline (GtkWidget *widget, GtkSnapshot *snapshot, double share)
{
  float side = (float) gtk_widget_get_width (widget);
  float width = side * (float) share;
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
snapshot_cover (TttGridView *self, GtkSnapshot *snapshot)
{
  GtkWidget *widget = GTK_WIDGET (self);
  TttTileLook cover = self->look.cover;
  double time = ttt_tween_get_time (&self->ending);
  g_autoptr (cairo_t) cr = NULL;

  ttt_tile_append_background (widget, snapshot, cover, COVER_INSET, time);
  if (cover.mark == TTT_MARK_NONE)
    return;
  cr = ttt_tile_begin_mark (widget, snapshot, cover, time);
  ttt_tile_paint_mark (cr, cover, ttt_tween_get_progress (&self->drawing), time);
  if (self->look.is_last)
    ttt_tile_append_dot (widget, snapshot, cover.mark, self->look.last_square);
}

static void
snapshot_star (GtkWidget *widget, GtkSnapshot *snapshot)
{
  g_autoptr (cairo_t) cr = ttt_paint_begin_badge (widget, snapshot, 0.5, 0.5, STAR_SIZE);

  ttt_paint_star (cr);
}

static void
ttt_grid_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TttGridView *self = TTT_GRID_VIEW (widget);
  const TttGridLook *look = &self->look;
  double outline_width = MAX (0.014, ttt_paint_pixels (widget, 2.2));

  /* The squares come after the cover, so that their focus ring shows on it. */
  if (look->is_closed)
    snapshot_cover (self, snapshot);
  GTK_WIDGET_CLASS (ttt_grid_view_parent_class)->snapshot (widget, snapshot);
  for (TttMark mark = TTT_MARK_X; mark <= TTT_MARK_O; mark++)
    if (look->dotted[mark])
      snapshot_dotted_lines (self, snapshot, mark);
  if (look->is_destination)
    ttt_paint_dashed_border (widget, snapshot, -OUTLINE_GAP, OUTLINE_RADIUS, outline_width,
                             TTT_COLOR_TEXT);
  else if (look->is_in_play)
    snapshot_outline (widget, snapshot, outline_width);
  if (look->has_star)
    snapshot_star (widget, snapshot);
}

static void
ttt_grid_view_class_init (TttGridViewClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = ttt_grid_view_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "ttt-grid");
}

static void
ttt_grid_view_init (TttGridView *self)
{
  g_object_set (self, "row-homogeneous", TRUE, "column-homogeneous", TRUE, NULL);
  /* Square 1 is the top left in every language. */
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
}

void
ttt_grid_view_set_look (TttGridView *self, TttGridLook look)
{
  if (memcmp (&look, &self->look, sizeof look) == 0)
    return;
  ttt_tween_finish (&self->ending, GTK_WIDGET (self));
  if (look.is_closed && !self->look.is_closed)
    ttt_tween_start (&self->drawing, GTK_WIDGET (self), DRAW_MILLISECONDS);
  self->look = look;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ttt_grid_view_play_ending (TttGridView *self)
{
  if (self->look.cover.glow != TTT_GLOW_NONE)
    ttt_tween_start (&self->ending, GTK_WIDGET (self), TTT_ENDING_MILLISECONDS);
}
