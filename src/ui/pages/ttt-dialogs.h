/* The windows that open over the game. Each is built when it is asked for, and Esc closes it. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-score-keeper.h"

void ttt_dialogs_show_guide (GtkWindow *parent);
void ttt_dialogs_show_shortcuts (GtkWindow *parent);
void ttt_dialogs_show_about (GtkWindow *parent);

/* Asks before it clears the score of @pairing. */
void ttt_dialogs_confirm_reset (GtkWindow *parent, TttScoreKeeper *keeper, TttPairing pairing);
