/* What can be done on a page that shows a session. */
#pragma once

#include "ttt-page.h"

void ttt_play_actions_install (TttPage *page);

/* Enables those that apply now. */
void ttt_play_actions_update (TttPage *page);
