#include "ttt-graph.h"

#include <math.h>
#include <string.h>

#include "ttt-paint.h"

enum
{
  /* Only Vanishing has more. Then the row holds those that the move on show is among. */
  MAX_DOTS = 15,
  /* In pixels. */
  PADDING = 8,
  DOT_SPACING = 24,
  DOT = 10,
  CURRENT_DOT = 18,
};

struct _TttGraph
{
  GtkWidget parent_instance;

  TttMoveSummary moves[TTT_MAX_MOVES];
  int first;
  int n_moves;
  int index; /* Among those */
  int slide_start;
  int slide_end;
  gboolean has_curve;
  TttMark viewpoint;
};

G_DEFINE_FINAL_TYPE (TttGraph, ttt_graph, GTK_TYPE_WIDGET)

static double
get_spacing (TttGraph *self)
{
  double widest =
      MAX (gtk_widget_get_width (GTK_WIDGET (self)) - 2.0 * PADDING, 1) / MAX (self->n_moves, 1);

  return self->has_curve ? widest : MIN (widest, DOT_SPACING);
}

static double
get_x (TttGraph *self, int index)
{
  return gtk_widget_get_width (GTK_WIDGET (self)) / 2.0 +
         get_spacing (self) * (index - (self->n_moves - 1) / 2.0);
}

static double
get_y (TttGraph *self, int index)
{
  int percent = self->has_curve ? self->moves[CLAMP (index, 0, self->n_moves - 1)].after : 50;

  return PADDING +
         (gtk_widget_get_height (GTK_WIDGET (self)) - 2 * PADDING) * (100 - percent) / 100.0;
}

static void
trace_curve (TttGraph *self, cairo_t *cr)
{
  cairo_move_to (cr, 0, get_y (self, 0));
  for (int i = 0; i < self->n_moves; i++)
    cairo_line_to (cr, get_x (self, i), get_y (self, i));
  cairo_line_to (cr, gtk_widget_get_width (GTK_WIDGET (self)), get_y (self, self->n_moves));
}

static void
paint_rectangle (cairo_t *cr, double x, double y, double width, double height, double alpha)
{
  ttt_paint_set_color (cr, TTT_COLOR_TEXT, alpha);
  cairo_rectangle (cr, round (x), round (y), width, height);
  cairo_fill (cr);
}

/* The viewpoint's colour is under the curve, and the other player's above it. */
static void
paint_curve (TttGraph *self, cairo_t *cr, double width, double height)
{
  for (int is_below = 0; is_below < 2; is_below++)
    {
      trace_curve (self, cr);
      cairo_line_to (cr, width, is_below * height);
      cairo_line_to (cr, 0, is_below * height);
      ttt_paint_set_color (cr, ttt_color_of_tint (self->viewpoint ^ !is_below), 1.3);
      cairo_fill (cr);
    }
  paint_rectangle (cr, 0, height / 2, width, 1, 0.25);
  paint_rectangle (cr, get_x (self, self->slide_start), 0,
                   get_spacing (self) * (self->slide_end - self->slide_start), height, 0.16);
  trace_curve (self, cr);
  ttt_paint_set_color (cr, ttt_color_of_mark (self->viewpoint), 1);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
  paint_rectangle (cr, get_x (self, self->index) - 1, 0, 2, height, 1);
}

static void
ttt_graph_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TttGraph *self = TTT_GRAPH (widget);
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  g_autoptr (cairo_t) cr = gtk_snapshot_append_cairo (snapshot, &bounds);

  if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    cairo_transform (cr, &(cairo_matrix_t){ .xx = -1, .yy = 1, .x0 = bounds.size.width });
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (self->has_curve)
    paint_curve (self, cr, bounds.size.width, bounds.size.height);
  for (int i = 0; i < self->n_moves; i++)
    if (!self->has_curve || self->moves[i].sign != TTT_SIGN_NONE)
      ttt_paint_sign (cr, get_x (self, i), get_y (self, i),
                      i == self->index && !self->has_curve ? CURRENT_DOT : DOT,
                      self->moves[i].sign);
}

static void
on_dragged (TttGraph *self, double unused_x, double unused_y, GtkGestureDrag *drag)
{
  GtkWidget *widget = GTK_WIDGET (self);
  double start;
  double offset;
  double x;
  int index;

  gtk_gesture_drag_get_start_point (drag, &start, NULL);
  gtk_gesture_drag_get_offset (drag, &offset, NULL);
  x = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL
          ? gtk_widget_get_width (widget) - start - offset
          : start + offset;
  index = (int) lround ((x - get_x (self, 0)) / get_spacing (self));
  gtk_widget_activate_action (widget, "page.go-to-move", "i",
                              self->first + CLAMP (index, 0, self->n_moves - 1));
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
  self->has_curve = ttt_position_is_nested (&review->final);
  self->index = self->has_curve ? index : index % MAX_DOTS;
  self->first = index - self->index;
  self->n_moves = MIN (review->length - self->first, self->has_curve ? TTT_MAX_MOVES : MAX_DOTS);
  self->slide_start = review->slide_start;
  self->slide_end = review->slide_end;
  self->viewpoint = review->viewpoint;
  memcpy (self->moves, review->summaries + self->first, self->n_moves * sizeof *self->moves);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
