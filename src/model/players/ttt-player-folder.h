/* Where each player's files lie. The first player's are in the game's own folder, @root. */
#pragma once

#include "ttt-player.h"

/* In each folder: a copy of its player's entry in the list, from which that can be rebuilt. */
#define TTT_PLAYER_LABEL "player.ini"

char *ttt_player_folder_get (const char *root, TttPlayerId id);

/* The TttPlayerId of everyone who has files, in rising order. */
GArray *ttt_player_folder_list (const char *root);

/* One that has no folder yet. */
TttPlayerId ttt_player_folder_pick_id (const char *root);

/* Moves a player's files to the trash, or deletes them if that fails. Returns whether they are
 * gone. */
gboolean ttt_player_folder_discard (const char *root, TttPlayerId id);
