#include "ttt-grid-overlay.h"

#include <stdlib.h>
#include <string.h>

#include "ttt-paint.h"
#include "ttt-tween.h"

enum
{
  STRIKE_MILLISECONDS = 300,
  DRAW_MILLISECONDS = 150,
};

/* How far a strike runs past the middle of its end squares, as a share of its length. */
static const double STRIKE_OVERRUN = 0.14;
static const float OUTLINE_OVERHANG = 0.03F;

struct _TttGridOverlay
{
  GtkWidget parent_instance;

  TttGridLook look;
  TttTween tween;
};

G_DEFINE_FINAL_TYPE (TttGridOverlay, ttt_grid_overlay, GTK_TYPE_WIDGET)

/* Traces part of a line, where 0 is the middle of its first square and 1 that of its last. */
static void
trace_line (cairo_t *cr, TttSquares line, double from, double to)
{
  div_t first = div (ttt_grid_first (line), 3);
  div_t last = div (g_bit_nth_msf (line, -1), 3);
  double dx = (last.rem - first.rem) / 3.0;
  double dy = (last.quot - first.quot) / 3.0;

  cairo_move_to (cr, (first.rem + 0.5) / 3 + from * dx, (first.quot + 0.5) / 3 + from * dy);
  cairo_rel_line_to (cr, (to - from) * dx, (to - from) * dy);
}

static void
paint_strikes (TttGridOverlay *self, cairo_t *cr)
{
  double end = -STRIKE_OVERRUN + (1 + 2 * STRIKE_OVERRUN) * ttt_tween_get_progress (&self->tween);

  for (int i = 0; i < TTT_N_LINES; i++)
    if (self->look.struck & 1 << i)
      trace_line (cr, ttt_grid_lines[i], -STRIKE_OVERRUN, end);
  ttt_paint_set_color (cr, TTT_COLOR_TEXT, 1);
  cairo_set_line_width (cr, 0.02);
  cairo_stroke (cr);
}

static void
clip_spared (TttGridOverlay *self, cairo_t *cr, double radius)
{
  cairo_rectangle (cr, 0, 0, 1, 1);
  for (TttSquares left = self->look.spared; left; left &= left - 1)
    {
      div_t square = div (ttt_grid_first (left), 3);

      cairo_new_sub_path (cr);
      cairo_arc_negative (cr, (square.rem + 0.5) / 3, (square.quot + 0.5) / 3, radius, 2 * G_PI, 0);
    }
  cairo_clip (cr);
}

static void
paint_dotted_lines (TttGridOverlay *self, cairo_t *cr)
{
  double width = MAX (0.011, ttt_paint_pixels (GTK_WIDGET (self), 2.5));
  double dashes[] = { 0, 2.4 * width };

  cairo_save (cr);
  clip_spared (self, cr, 0.128);
  for (int i = 0; i < TTT_N_LINES; i++)
    if (self->look.dotted & 1 << i)
      trace_line (cr, ttt_grid_lines[i], 0, 1);
  ttt_paint_set_color (cr, ttt_color_of_mark (self->look.dotted_mark), 1);
  cairo_set_line_width (cr, width);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
paint_outline (TttGridOverlay *self, cairo_t *cr, TttMark mark, gboolean dashed)
{
  double width = MAX (0.014, ttt_paint_pixels (GTK_WIDGET (self), 2.2));
  double dashes[] = { 2 * width, 3 * width };

  ttt_paint_trace_tile (cr, -0.008, 0.06);
  ttt_paint_set_color (cr, ttt_color_of_mark (mark), 1);
  cairo_set_line_width (cr, width);
  cairo_set_dash (cr, dashes, dashed ? G_N_ELEMENTS (dashes) : 0, 0);
  cairo_stroke (cr);
}

static void
ttt_grid_overlay_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TttGridOverlay *self = TTT_GRID_OVERLAY (widget);
  const TttGridLook *look = &self->look;
  g_autoptr (cairo_t) cr = NULL;

  if (!look->struck && !look->dotted &&
      MIN (look->owner, MIN (look->outline, look->destination)) == TTT_MARK_NONE)
    return;

  cr = ttt_paint_begin (widget, snapshot, OUTLINE_OVERHANG);
  if (look->struck)
    paint_strikes (self, cr);
  if (look->dotted)
    paint_dotted_lines (self, cr);
  if (look->destination != TTT_MARK_NONE || look->outline != TTT_MARK_NONE)
    paint_outline (self, cr, look->destination != TTT_MARK_NONE ? look->destination : look->outline,
                   look->destination != TTT_MARK_NONE);
  if (look->owner != TTT_MARK_NONE)
    {
      clip_spared (self, cr, 0.15);
      ttt_paint_zoom (cr, 0.5, 0.5, 1.15);
      ttt_paint_mark (cr, look->owner, ttt_tween_get_progress (&self->tween), 1);
    }
}

static void
ttt_grid_overlay_class_init (TttGridOverlayClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = ttt_grid_overlay_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
ttt_grid_overlay_init (TttGridOverlay *self)
{
  self->look.owner = self->look.outline = self->look.destination = TTT_MARK_NONE;
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

void
ttt_grid_overlay_set_look (TttGridOverlay *self, const TttGridLook *look)
{
  if (memcmp (look, &self->look, sizeof *look) == 0)
    return;
  if (look->struck && look->struck != self->look.struck)
    ttt_tween_start (&self->tween, GTK_WIDGET (self), STRIKE_MILLISECONDS);
  if (look->owner != TTT_MARK_NONE && look->owner != self->look.owner)
    ttt_tween_start (&self->tween, GTK_WIDGET (self), DRAW_MILLISECONDS);
  self->look = *look;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const TttGridLook *
ttt_grid_overlay_get_look (TttGridOverlay *self)
{
  return &self->look;
}
