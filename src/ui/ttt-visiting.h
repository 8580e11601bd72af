/* Shows a friend's game in the window, and calls the player to it from wherever they are. */
#pragma once

#include "ttt-window.h"

/* For a @visit whose guest has just been let in. */
void ttt_visiting_begin (TttWindow *window, TttVisit *visit);
