/* Everyone who could take one score card, with their pictures and stars, and New Player. Choosing
 * one seats them and leads back to the game. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-session.h"

#define TTT_TYPE_PLAYER_LIST (ttt_player_list_get_type ())
G_DECLARE_FINAL_TYPE (TttPlayerList, ttt_player_list, TTT, PLAYER_LIST, GtkBox)

/* It is empty until it is shown. One that @can_edit is for a page: it has no heading, and each
 * player has a button for that. */
TttPlayerList *ttt_player_list_new (TttCard card, gboolean can_edit);

/* @session must last as long as the list. */
void ttt_player_list_show (TttPlayerList *self, TttSession *session);

/* For a list in a menu: a further row at its end. */
void ttt_player_list_add_link (TttPlayerList *self,
                               const char *icon,
                               const char *text,
                               const char *action);
