/* About the game. GtkAboutDialog is wider than a narrow screen. */
#pragma once

#include "ttt-dialog.h"

#define TTT_TYPE_ABOUT_DIALOG (ttt_about_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TttAboutDialog, ttt_about_dialog, TTT, ABOUT_DIALOG, TttDialog)

void ttt_about_dialog_present (GtkWindow *parent);
