#include "ttt-glyph.h"

#include "ttt-paint.h"

struct _TttGlyph
{
  GtkWidget parent_instance;

  TttMark mark;
};

G_DEFINE_FINAL_TYPE (TttGlyph, ttt_glyph, GTK_TYPE_WIDGET)

static void
ttt_glyph_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  g_autoptr (cairo_t) cr = ttt_paint_begin (widget, snapshot, 0);
  GdkRGBA color;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
  gdk_cairo_set_source_rgba (cr, &color);
  ttt_paint_zoom (cr, 0.5, 0.5, 1.6);
  ttt_paint_stroke_mark (cr, TTT_GLYPH (widget)->mark, 1);
}

static void
ttt_glyph_class_init (TttGlyphClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = ttt_glyph_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "ttt-glyph");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
ttt_glyph_init (TttGlyph *self)
{
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

void
ttt_glyph_set_mark (TttGlyph *self, TttMark mark)
{
  if (self->mark == mark)
    return;
  self->mark = mark;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
