/* Puzzles: the calendar of daily ones, and more for each rule set. */
#pragma once

#include "ttt-page.h"

#define TTT_TYPE_PUZZLES_PAGE (ttt_puzzles_page_get_type ())
G_DECLARE_FINAL_TYPE (TttPuzzlesPage, ttt_puzzles_page, TTT, PUZZLES_PAGE, TttPage)
