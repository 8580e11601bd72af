/* The window's actions, under “win.”: those that lead from page to page, and a stand-in for each
 * action of a page that accelerators and other programs may use. Routes that other programs may not
 * use are under “go.”. */
#pragma once

#include "ttt-window.h"

void ttt_actions_install (TttWindow *window);

/* Brings them into line with the page on show. */
void ttt_actions_update (TttWindow *window);

/* @name has no prefix. FALSE if the window has no such action. */
gboolean ttt_actions_is_disabled (TttWindow *window, const char *name);
