#include "ttt-graph.h"

#include <math.h>

#include "ttt-paint.h"

enum
{
  /* A longer game is sampled. */
  MAX_POINTS = 200,
  /* In pixels: the room for the two marks, and between the curve and the other edges. */
  LEAD = 24,
  PADDING = 7,
  BADGE = 12,
  SLIP_BADGE = 8,
};

struct _TttGraph
{
  GtkWidget parent_instance;

  TttMoveSummary points[MAX_POINTS + 1]; /* The first is the start, before any move */
  int n_segments;
  int n_moves;
  int index;
  TttMark viewpoint;
};

G_DEFINE_FINAL_TYPE (TttGraph, ttt_graph, GTK_TYPE_WIDGET)

static double
get_span (TttGraph *self)
{
  return MAX (gtk_widget_get_width (GTK_WIDGET (self)) - LEAD - PADDING, 1);
}

static double
get_x (TttGraph *self, int point)
{
  return LEAD + get_span (self) * point / self->n_segments;
}

static double
get_y (TttGraph *self, int percent)
{
  return PADDING +
         (gtk_widget_get_height (GTK_WIDGET (self)) - 2 * PADDING) * (100 - percent) / 100.0;
}

static void
trace_curve (TttGraph *self, cairo_t *cr)
{
  cairo_move_to (cr, 0, get_y (self, self->points[0].percent));
  for (int i = 0; i <= self->n_segments; i++)
    cairo_line_to (cr, get_x (self, i), get_y (self, self->points[i].percent));
  cairo_rel_line_to (cr, PADDING, 0);
}

/* The side of the curve that reaches the edge at @y belongs to @mark. */
static void
paint_side (TttGraph *self, cairo_t *cr, TttMark mark, double y)
{
  trace_curve (self, cr);
  cairo_line_to (cr, gtk_widget_get_width (GTK_WIDGET (self)), y);
  cairo_line_to (cr, 0, y);
  ttt_paint_set_color (cr, ttt_color_of_tint (mark), 1.3);
  cairo_fill (cr);

  cairo_save (cr);
  ttt_paint_zoom (cr, LEAD / 2.0, y == 0 ? BADGE : y - BADGE, 1.6 * BADGE);
  ttt_paint_mark (cr, mark, 1);
  cairo_restore (cr);
}

static void
paint_lines (TttGraph *self, cairo_t *cr)
{
  double cursor = LEAD + get_span (self) * (self->index + 1) / self->n_moves;

  ttt_paint_set_color (cr, TTT_COLOR_TEXT, 0.3);
  cairo_rectangle (cr, LEAD, floor (get_y (self, 50)), get_span (self) + PADDING, 1);
  cairo_fill (cr);
  cairo_move_to (cr, LEAD, get_y (self, self->points[0].percent));
  for (int i = 1; i <= self->n_segments; i++)
    cairo_line_to (cr, get_x (self, i), get_y (self, self->points[i].percent));
  ttt_paint_set_color (cr, ttt_color_of_mark (self->viewpoint), 1);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
  ttt_paint_set_color (cr, TTT_COLOR_TEXT, 1);
  cairo_rectangle (cr, round (cursor) - 1, 0, 2, gtk_widget_get_height (GTK_WIDGET (self)));
  cairo_fill (cr);
}

/* The other player's mistakes are drawn as wins. */
static void
paint_mistakes (TttGraph *self, cairo_t *cr)
{
  for (int i = 1; i <= self->n_segments; i++)
    if (self->points[i].verdict != TTT_VERDICT_OK)
      {
        cairo_save (cr);
        ttt_paint_zoom (cr, get_x (self, i), get_y (self, self->points[i].percent),
                        self->points[i].is_slip ? SLIP_BADGE : BADGE);
        ttt_paint_result (cr, self->points[i].mover == self->viewpoint ? TTT_RESULT_LOSS
                                                                       : TTT_RESULT_WIN);
        cairo_restore (cr);
      }
}

static void
ttt_graph_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TttGraph *self = TTT_GRAPH (widget);
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  g_autoptr (cairo_t) cr = NULL;

  if (self->n_segments == 0)
    return;
  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    cairo_transform (cr, &(cairo_matrix_t){ .xx = -1, .yy = 1, .x0 = bounds.size.width });
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  paint_side (self, cr, ttt_mark_other (self->viewpoint), 0);
  paint_side (self, cr, self->viewpoint, bounds.size.height);
  paint_lines (self, cr);
  paint_mistakes (self, cr);
}

static void
on_dragged (TttGraph *self, double unused_x, double unused_y, GtkGestureDrag *drag)
{
  GtkWidget *widget = GTK_WIDGET (self);
  double start;
  double offset;
  double x;

  gtk_gesture_drag_get_start_point (drag, &start, NULL);
  gtk_gesture_drag_get_offset (drag, &offset, NULL);
  x = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL
          ? gtk_widget_get_width (widget) - start - offset
          : start + offset;
  gtk_widget_activate_action (widget, "page.go-to-move", "i",
                              (int) lround ((x - LEAD) / get_span (self) * self->n_moves) - 1);
}

static void
ttt_graph_class_init (TttGraphClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = ttt_graph_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "ttt-graph");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
ttt_graph_init (TttGraph *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_dragged), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_dragged), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "pointer");
}

void
ttt_graph_show (TttGraph *self, const TttReview *review, int index)
{
  self->n_moves = ttt_review_get_length (review);
  self->n_segments = MIN (self->n_moves, MAX_POINTS);
  self->index = index;
  self->viewpoint = ttt_review_get_viewpoint (review);
  self->points[0].percent = ttt_review_get_start_percent (review);
  for (int i = 1; i <= self->n_segments; i++)
    self->points[i] =
        ttt_review_get_summary (review, (int) ((gint64) i * self->n_moves / self->n_segments) - 1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
