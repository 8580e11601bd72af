/* One TttCard of a session's score: a picture with its mark, a name, a number, and any star. It
 * stands upright where it is given more height than width. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-session.h"

#define TTT_TYPE_SCORE_CARD (ttt_score_card_get_type ())
G_DECLARE_FINAL_TYPE (TttScoreCard, ttt_score_card, TTT, SCORE_CARD, GtkWidget)

/* Makes it a button that opens a menu with @content, and returns that menu. */
GtkWidget *ttt_score_card_set_menu (TttScoreCard *self, GtkWidget *content);

void ttt_score_card_show (TttScoreCard *self, TttSession *session, TttCard card);

/* Rolls a new point or star into place. */
void ttt_score_card_play_ending (TttScoreCard *self, TttSession *session, TttCard card);
