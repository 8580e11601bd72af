/* The page on which a session is played and reviewed. */
#pragma once

#include "ttt-page.h"
#include "ttt-visit-game.h"

#define TTT_TYPE_PLAY_PAGE (ttt_play_page_get_type ())
G_DECLARE_FINAL_TYPE (TttPlayPage, ttt_play_page, TTT, PLAY_PAGE, TttPage)

/* Without a @household it is a past game, which opens in its review and has no options. */
TttPage *ttt_play_page_new (TttSession *session, TttHousehold *household);
TttPage *ttt_play_page_new_visit (TttVisitGame *game);

TttSession *ttt_play_page_get_session (TttPlayPage *self);

/* NULL unless it is a visit's page. */
TttVisit *ttt_play_page_get_visit (TttPlayPage *self);
