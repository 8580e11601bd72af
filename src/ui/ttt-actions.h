/* The window's actions, in one table. All are under “go.”, which is private. The public ones are
 * under “win.” too, which GTK exports. */
#pragma once

#include "ttt-window.h"

void ttt_actions_install (TttWindow *window);

/* @name has no prefix. FALSE if the window has no such action. */
gboolean ttt_actions_is_disabled (TttWindow *window, const char *name);
