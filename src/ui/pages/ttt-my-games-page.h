/* My Games: the stars, and the past games. */
#pragma once

#include "ttt-page.h"

#define TTT_TYPE_MY_GAMES_PAGE (ttt_my_games_page_get_type ())
G_DECLARE_FINAL_TYPE (TttMyGamesPage, ttt_my_games_page, TTT, MY_GAMES_PAGE, TttPage)
