/* The list of keyboard shortcuts. */
#pragma once

#include "ttt-dialog.h"

#define TTT_TYPE_SHORTCUTS_DIALOG (ttt_shortcuts_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TttShortcutsDialog, ttt_shortcuts_dialog, TTT, SHORTCUTS_DIALOG, TttDialog)

void ttt_shortcuts_dialog_present (GtkWindow *parent);
