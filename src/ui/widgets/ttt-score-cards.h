/* The score: a card for each player and one for the draws, and a note if this game does not count.
 */
#pragma once

#include <gtk/gtk.h>

#include "ttt-score.h"
#include "ttt-session.h"

#define TTT_TYPE_SCORE_CARDS (ttt_score_cards_get_type ())
G_DECLARE_FINAL_TYPE (TttScoreCards, ttt_score_cards, TTT, SCORE_CARDS, GtkBox)

void ttt_score_cards_show (TttScoreCards *self, TttSession *session);
void ttt_score_cards_play_ending (TttScoreCards *self, TttSession *session);
