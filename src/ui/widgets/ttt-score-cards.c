#include "ttt-score-cards.h"

#include <glib/gi18n.h>

#include "ttt-glyph.h"
#include "ttt-widget.h"

typedef struct
{
  GtkWidget *box;
  GtkWidget *glyph;
  GtkLabel *title;
  GtkLabel *points;
} Card;

struct _TttScoreCards
{
  GtkBox parent_instance;

  Card cards[TTT_N_COLUMNS];
};

G_DEFINE_FINAL_TYPE (TttScoreCards, ttt_score_cards, GTK_TYPE_BOX)

static GtkLabel *
add_label (GtkWidget *box, const char *css_class)
{
  GtkWidget *label = gtk_label_new (NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (box), label);
  return GTK_LABEL (label);
}

static void
build_card (Card *card, gboolean has_mark)
{
  GtkWidget *text = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                  TRUE, "valign", GTK_ALIGN_CENTER, NULL);

  card->box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  card->title = add_label (text, "card-title");
  card->points = add_label (text, "card-points");
  if (has_mark)
    {
      card->glyph = ttt_glyph_new_mark (TTT_MARK_X);
      gtk_box_append (GTK_BOX (card->box), card->glyph);
    }
  gtk_box_append (GTK_BOX (card->box), text);
  gtk_widget_add_css_class (card->box, "score-card");
}

static void
ttt_score_cards_class_init (TttScoreCardsClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ttt_score_cards_init (TttScoreCards *self)
{
  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);
  for (TttColumn column = 0; column < TTT_N_COLUMNS; column++)
    {
      build_card (&self->cards[column], column != TTT_COLUMN_DRAWS);
      gtk_box_append (GTK_BOX (self), self->cards[column].box);
    }
}

static const char *
get_title (TttGame *game, TttColumn column)
{
  /* Translators: the titles of the score cards. Keep them short. */
  static const char *const against_computer[] = { N_ ("You"), N_ ("Draws"), N_ ("Computer") };
  static const char *const two_people[] = { N_ ("Player X"), N_ ("Draws"), N_ ("Player O") };

  return _ ((ttt_game_get_pairing (game).computer ? against_computer : two_people)[column]);
}

static void
show_side (Card *card, TttMark mark, const TttPosition *position)
{
  ttt_glyph_set_mark (TTT_GLYPH (card->glyph), mark);
  ttt_widget_set_class (card->box, "o", mark == TTT_MARK_O);
  ttt_widget_set_class (card->box, "to-move",
                        mark == position->turn && !ttt_position_is_over (position));
}

void
ttt_score_cards_show (TttScoreCards *self, TttGame *game, const TttTally *tally)
{
  TttMark home = ttt_game_get_home (game);

  for (TttColumn column = 0; column < TTT_N_COLUMNS; column++)
    {
      g_autofree char *points = g_strdup_printf ("%d", tally->points[column]);

      ttt_widget_set_text (self->cards[column].title, get_title (game, column));
      ttt_widget_set_text (self->cards[column].points, points);
    }
  show_side (&self->cards[TTT_COLUMN_HOME], home, ttt_game_get_position (game));
  show_side (&self->cards[TTT_COLUMN_AWAY], ttt_mark_other (home), ttt_game_get_position (game));
}

const char *
ttt_score_cards_get_points (TttScoreCards *self, TttColumn column)
{
  return gtk_label_get_text (self->cards[column].points);
}
