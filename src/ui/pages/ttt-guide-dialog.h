/* How to Play: each rule set, and the coach. */
#pragma once

#include "ttt-dialog.h"
#include "ttt-rules.h"

#define TTT_TYPE_GUIDE_DIALOG (ttt_guide_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TttGuideDialog, ttt_guide_dialog, TTT, GUIDE_DIALOG, TttDialog)

/* It opens at @rules. */
void ttt_guide_dialog_present (GtkWindow *parent, TttRulesId rules);
