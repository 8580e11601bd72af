#include "config.h"

#include "ttt-score-cards.h"

#include <glib/gi18n.h>

#include "ttt-score-card.h"

struct _TttScoreCards
{
  GtkBox parent_instance;

  TttScoreCard *home_card;
  TttScoreCard *draws_card;
  TttScoreCard *away_card;
  GtkWidget *unscored_label;
};

G_DEFINE_FINAL_TYPE (TttScoreCards, ttt_score_cards, GTK_TYPE_BOX)

static void
ttt_score_cards_class_init (TttScoreCardsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (TTT_TYPE_SCORE_CARD);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/widgets/ttt-score-cards.ui");
  gtk_widget_class_bind_template_child (widget_class, TttScoreCards, home_card);
  gtk_widget_class_bind_template_child (widget_class, TttScoreCards, draws_card);
  gtk_widget_class_bind_template_child (widget_class, TttScoreCards, away_card);
  gtk_widget_class_bind_template_child (widget_class, TttScoreCards, unscored_label);
}

static void
ttt_score_cards_init (TttScoreCards *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static const char *
get_title (TttSession *session, TttColumn column)
{
  /* Translators: the titles of the score cards. Keep them short. */
  static const char *const against_computer[] = { N_ ("You"), N_ ("Draws"), N_ ("Computer") };
  static const char *const two_people[] = { N_ ("Player X"), N_ ("Draws"), N_ ("Player O") };

  return _ ((ttt_pairing_has_computer (ttt_session_get_pairing (session)) ? against_computer
                                                                          : two_people)[column]);
}

static TttMood
get_mood (TttSession *session)
{
  if (ttt_session_get_ending_column (session) == TTT_N_COLUMNS)
    return ttt_session_is_thinking (session) ? TTT_MOOD_THINKING : TTT_MOOD_CALM;
  return ttt_session_get_ending (session) == TTT_ENDING_TRIUMPH ? TTT_MOOD_SURPRISED
                                                                : TTT_MOOD_PLEASED;
}

static void
show_card (
    TttScoreCard *card, TttSession *session, const TttTally *tally, TttColumn column, TttMark mark)
{
  const TttPosition *position = ttt_game_get_position (session->game);
  TttPairing pairing = ttt_session_get_pairing (session);
  TttFaceLook face = { pairing.opponent.level, mark, get_mood (session) };
  TttCardLook look = {
    .title = get_title (session, column),
    .points = tally->points[column],
    .mark = mark,
    .face = ttt_pairing_has_computer (pairing) && column == TTT_COLUMN_AWAY ? &face : NULL,
    .is_to_move = mark == position->turn && !ttt_position_is_over (position),
    .ending = column == ttt_session_get_ending_column (session) ? ttt_session_get_ending (session)
                                                                : TTT_ENDING_NONE,
  };

  ttt_score_card_show (card, &look);
}

void
ttt_score_cards_show (TttScoreCards *self, TttSession *session)
{
  const TttTally *tally = ttt_session_get_tally (session);
  TttMark home =
      ttt_record_get_home (ttt_game_get_record (session->game), ttt_session_get_pairing (session));

  show_card (self->home_card, session, tally, TTT_COLUMN_HOME, home);
  show_card (self->draws_card, session, tally, TTT_COLUMN_DRAWS, TTT_MARK_NONE);
  show_card (self->away_card, session, tally, TTT_COLUMN_AWAY, ttt_mark_other (home));
  gtk_widget_set_visible (self->unscored_label, !ttt_session_counts (session));
}

void
ttt_score_cards_play_ending (TttScoreCards *self, TttSession *session)
{
  TttScoreCard *const cards[TTT_N_COLUMNS] = {
    [TTT_COLUMN_HOME] = self->home_card,
    [TTT_COLUMN_DRAWS] = self->draws_card,
    [TTT_COLUMN_AWAY] = self->away_card,
  };
  TttColumn column = ttt_session_get_ending_column (session);

  if (column < TTT_N_COLUMNS && ttt_session_counts (session))
    ttt_score_card_tick (cards[column]);
}
