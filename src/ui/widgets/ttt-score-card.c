#include "config.h"

#include "ttt-score-card.h"

#include "ttt-glyph.h"
#include "ttt-widget.h"

struct _TttScoreCard
{
  GtkBox parent_instance;

  TttGlyph *glyph;
  TttGlyph *small_glyph;
  TttFace *face;
  GtkLabel *title_label;
  GtkLabel *points_label;
};

G_DEFINE_FINAL_TYPE (TttScoreCard, ttt_score_card, GTK_TYPE_BOX)

static void
ttt_score_card_class_init (TttScoreCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (TTT_TYPE_FACE);
  g_type_ensure (TTT_TYPE_GLYPH);
  gtk_widget_class_set_css_name (widget_class, "ttt-card");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/widgets/ttt-score-card.ui");
  gtk_widget_class_bind_template_child (widget_class, TttScoreCard, glyph);
  gtk_widget_class_bind_template_child (widget_class, TttScoreCard, small_glyph);
  gtk_widget_class_bind_template_child (widget_class, TttScoreCard, face);
  gtk_widget_class_bind_template_child (widget_class, TttScoreCard, title_label);
  gtk_widget_class_bind_template_child (widget_class, TttScoreCard, points_label);
}

static void
ttt_score_card_init (TttScoreCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_player (TttScoreCard *self, const TttCardLook *look)
{
  ttt_glyph_set_mark (self->glyph, look->mark);
  ttt_glyph_set_mark (self->small_glyph, look->mark);
  if (look->face != NULL)
    ttt_face_show (self->face, *look->face);
  gtk_widget_set_visible (GTK_WIDGET (self->glyph),
                          look->mark != TTT_MARK_NONE && look->face == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->small_glyph), look->face != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->face), look->face != NULL);
}

void
ttt_score_card_show (TttScoreCard *self, const TttCardLook *look)
{
  g_autofree char *points = g_strdup_printf ("%d", look->points);

  ttt_widget_set_text (self->title_label, look->title);
  ttt_widget_set_text (self->points_label, points);
  show_player (self, look);
  ttt_widget_set_class (GTK_WIDGET (self), "mark-x", look->mark == TTT_MARK_X);
  ttt_widget_set_class (GTK_WIDGET (self), "mark-o", look->mark == TTT_MARK_O);
  ttt_widget_set_class (GTK_WIDGET (self), "outlined",
                        look->is_to_move || look->ending != TTT_ENDING_NONE);
  ttt_widget_set_class (GTK_WIDGET (self), "filled", look->ending == TTT_ENDING_TRIUMPH);
  if (look->ending == TTT_ENDING_NONE)
    gtk_widget_remove_css_class (GTK_WIDGET (self->points_label), "rolling");
}

void
ttt_score_card_tick (TttScoreCard *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self->points_label), "rolling");
}
