/* Learn: today's puzzle, the player's own mistakes, and the lessons. */
#pragma once

#include "ttt-page.h"

#define TTT_TYPE_LEARN_PAGE (ttt_learn_page_get_type ())
G_DECLARE_FINAL_TYPE (TttLearnPage, ttt_learn_page, TTT, LEARN_PAGE, TttPage)
