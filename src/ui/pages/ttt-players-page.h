/* Players: who has each score card, and the way to edit them. */
#pragma once

#include "ttt-household.h"
#include "ttt-page.h"

#define TTT_TYPE_PLAYERS_PAGE (ttt_players_page_get_type ())
G_DECLARE_FINAL_TYPE (TttPlayersPage, ttt_players_page, TTT, PLAYERS_PAGE, TttPage)

TttPage *ttt_players_page_new (TttHousehold *household);
