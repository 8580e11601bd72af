/* The page on which a session is played and reviewed. */
#pragma once

#include "ttt-page.h"

#define TTT_TYPE_PLAY_PAGE (ttt_play_page_get_type ())
G_DECLARE_FINAL_TYPE (TttPlayPage, ttt_play_page, TTT, PLAY_PAGE, TttPage)

/* A past game opens in its review, and has no options. */
TttPage *ttt_play_page_new (TttSession *session);
