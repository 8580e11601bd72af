/* The score cards. The card of the player to move is outlined. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-game.h"
#include "ttt-score.h"

#define TTT_TYPE_SCORE_CARDS (ttt_score_cards_get_type ())
G_DECLARE_FINAL_TYPE (TttScoreCards, ttt_score_cards, TTT, SCORE_CARDS, GtkBox)

void ttt_score_cards_show (TttScoreCards *self, TttGame *game, const TttTally *tally);

/* The number on one card. */
const char *ttt_score_cards_get_points (TttScoreCards *self, TttColumn column);
