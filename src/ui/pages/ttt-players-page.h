/* Players: everyone who plays here, each two who have played together, and those who are removed.
 */
#pragma once

#include "ttt-page.h"

#define TTT_TYPE_PLAYERS_PAGE (ttt_players_page_get_type ())
G_DECLARE_FINAL_TYPE (TttPlayersPage, ttt_players_page, TTT, PLAYERS_PAGE, TttPage)
