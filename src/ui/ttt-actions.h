/* The window's actions: every button, menu item and accelerator goes through one. */
#pragma once

#include "ttt-window.h"

void ttt_actions_install (TttWindow *window);

/* Works out afresh which actions are enabled. */
void ttt_actions_update (TttWindow *window);

void ttt_actions_set_accelerators (GtkApplication *application);
