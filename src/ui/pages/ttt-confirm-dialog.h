/* Asks before something is cleared for good. What it is given must outlive every window. */
#pragma once

#include "ttt-dialog.h"
#include "ttt-past-games.h"
#include "ttt-score-keeper.h"

#define TTT_TYPE_CONFIRM_DIALOG (ttt_confirm_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TttConfirmDialog, ttt_confirm_dialog, TTT, CONFIRM_DIALOG, TttDialog)

void ttt_confirm_dialog_reset_score (GtkWindow *parent, TttScoreKeeper *keeper, TttPairing pairing);
void ttt_confirm_dialog_clear_games (GtkWindow *parent, TttPastGames *games);
