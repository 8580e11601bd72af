/* Asks before it clears the score of one pairing. */
#pragma once

#include "ttt-dialog.h"
#include "ttt-score-keeper.h"

#define TTT_TYPE_RESET_DIALOG (ttt_reset_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TttResetDialog, ttt_reset_dialog, TTT, RESET_DIALOG, TttDialog)

void ttt_reset_dialog_present (GtkWindow *parent, TttScoreKeeper *keeper, TttPairing pairing);
