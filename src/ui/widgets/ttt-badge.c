#include "ttt-badge.h"

#include "ttt-paint.h"

struct _TttBadge
{
  GtkWidget parent_instance;

  TttBadgeKind kind;
};

G_DEFINE_FINAL_TYPE (TttBadge, ttt_badge, GTK_TYPE_WIDGET)

static void
paint_ring (cairo_t *cr, TttColor color, double width)
{
  ttt_paint_set_color (cr, color, 1);
  cairo_set_line_width (cr, width);
  cairo_arc (cr, 0.5, 0.5, 0.45 - width / 2, 0, 2 * G_PI);
  cairo_stroke (cr);
}

static void
ttt_badge_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  g_autoptr (cairo_t) cr = ttt_paint_begin (widget, snapshot, 0);
  TttBadgeKind kind = TTT_BADGE (widget)->kind;

  if (kind == TTT_BADGE_STAR || kind == TTT_BADGE_NO_STAR)
    ttt_paint_star (cr, kind == TTT_BADGE_STAR);
  else if (kind == TTT_BADGE_DONE || kind == TTT_BADGE_HELPED)
    ttt_paint_tick (cr, kind == TTT_BADGE_DONE);
  else if (kind == TTT_BADGE_CURRENT)
    paint_ring (cr, TTT_COLOR_X, ttt_paint_pixels (widget, 3.5));
  else
    paint_ring (cr, TTT_COLOR_DIVIDER, ttt_paint_pixels (widget, 1.2));
}

static void
ttt_badge_class_init (TttBadgeClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = ttt_badge_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "ttt-badge");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
ttt_badge_init (TttBadge *self)
{
  g_object_set (self, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
}

void
ttt_badge_show (TttBadge *self, TttBadgeKind kind)
{
  self->kind = kind;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
