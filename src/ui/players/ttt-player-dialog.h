/* The dialog in which a player gets a name and a picture. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-session.h"

#define TTT_TYPE_PLAYER_DIALOG (ttt_player_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TttPlayerDialog, ttt_player_dialog, TTT, PLAYER_DIALOG, GtkWindow)

/* One click on an animal adds the player, and puts them on the card @card. */
void ttt_player_dialog_add (GtkWindow *parent, TttSession *session, TttCard card);

/* This one can also remove the player. */
void ttt_player_dialog_edit (GtkWindow *parent, TttSession *session, TttPlayerId id);
