/* The window's actions for playing on another computer. While a visit lasts, its page is the home
 * page, and the player's own game waits underneath. */
#pragma once

#include "ttt-window.h"

/* Adds the public ones to @window, and the others to @routes. */
void ttt_visiting_install (TttWindow *window, GActionMap *routes);

/* Whether a friend is there, or is being reconnected. */
gboolean ttt_visiting_is_live (TttWindow *window);

/* Leaves any visit without asking, and goes back to the player's own game. */
void ttt_visiting_end (TttWindow *window);
