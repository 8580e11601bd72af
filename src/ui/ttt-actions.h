/* The window's actions, in one table. Those under “win.” are public, since GTK exports them. Those
 * under “go.” are not. */
#pragma once

#include "ttt-window.h"

void ttt_actions_install (TttWindow *window);

/* @name has no prefix. FALSE if the window has no such action. */
gboolean ttt_actions_is_disabled (TttWindow *window, const char *name);
