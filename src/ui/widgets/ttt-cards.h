/* The score cards. The card of the player to move is outlined. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-game.h"

#define TTT_TYPE_CARDS (ttt_cards_get_type ())
G_DECLARE_FINAL_TYPE (TttCards, ttt_cards, TTT, CARDS, GtkBox)

void ttt_cards_show (TttCards *self, TttGame *game);

/* The number on one card. */
const char *ttt_cards_get_points (TttCards *self, TttColumn column);
