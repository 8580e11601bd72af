#include "ttt-glyph.h"

#include "ttt-paint.h"

struct _TttGlyph
{
  GtkWidget parent_instance;

  TttMark mark; /* TTT_MARK_NONE for a result */
  TttResult result;
};

G_DEFINE_FINAL_TYPE (TttGlyph, ttt_glyph, GTK_TYPE_WIDGET)

static void
ttt_glyph_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TttGlyph *self = TTT_GLYPH (widget);
  g_autoptr (cairo_t) cr = ttt_paint_begin (widget, snapshot, 0);
  GdkRGBA color;

  if (self->mark == TTT_MARK_NONE)
    ttt_paint_result (cr, self->result, TRUE);
  else
    {
      ttt_paint_zoom (cr, 0.5, 0.5, 1.6);
      gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
      gdk_cairo_set_source_rgba (cr, &color);
      ttt_paint_stroke_mark (cr, self->mark, 1);
    }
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

GtkWidget *
ttt_glyph_new_result (TttResult result)
{
  TttGlyph *self = g_object_new (TTT_TYPE_GLYPH, NULL);

  self->mark = TTT_MARK_NONE;
  self->result = result;
  return GTK_WIDGET (self);
}

void
ttt_glyph_set_mark (TttGlyph *self, TttMark mark)
{
  if (self->mark == mark)
    return;
  self->mark = mark;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
