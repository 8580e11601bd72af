/* The dialog in which a player gets a name and a picture. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-session.h"

#define TTT_TYPE_PLAYER_DIALOG (ttt_player_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TttPlayerDialog, ttt_player_dialog, TTT, PLAYER_DIALOG, GtkWindow)

/* For a drafted @player, one click on an animal adds them, and puts them on @card. One who is on
 * the roster can be edited or removed. */
void
ttt_player_dialog_present (GtkWindow *parent, TttSession *session, TttPlayer player, TttCard card);
