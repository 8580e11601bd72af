#include "config.h"

#include "ttt-score-card.h"

#include "ttt-glyph.h"
#include "ttt-widget.h"

struct _TttScoreCard
{
  GtkBox parent_instance;

  TttGlyph *glyph;
  GtkLabel *title_label;
  GtkLabel *points_label;
};

G_DEFINE_FINAL_TYPE (TttScoreCard, ttt_score_card, GTK_TYPE_BOX)

static void
ttt_score_card_class_init (TttScoreCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (TTT_TYPE_GLYPH);
  gtk_widget_class_set_css_name (widget_class, "ttt-card");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/widgets/ttt-score-card.ui");
  gtk_widget_class_bind_template_child (widget_class, TttScoreCard, glyph);
  gtk_widget_class_bind_template_child (widget_class, TttScoreCard, title_label);
  gtk_widget_class_bind_template_child (widget_class, TttScoreCard, points_label);
}

static void
ttt_score_card_init (TttScoreCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ttt_score_card_show (TttScoreCard *self, const TttCardLook *look)
{
  g_autofree char *points = g_strdup_printf ("%d", look->points);

  ttt_widget_set_text (self->title_label, look->title);
  ttt_widget_set_text (self->points_label, points);
  ttt_glyph_set_mark (self->glyph, look->mark);
  gtk_widget_set_visible (GTK_WIDGET (self->glyph), look->mark != TTT_MARK_NONE);
  ttt_widget_set_class (GTK_WIDGET (self), "mark-x", look->mark == TTT_MARK_X);
  ttt_widget_set_class (GTK_WIDGET (self), "mark-o", look->mark == TTT_MARK_O);
  ttt_widget_set_class (GTK_WIDGET (self), "to-move", look->is_to_move);
}
