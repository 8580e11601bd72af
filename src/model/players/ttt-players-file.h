/* The list of players, and who played last. See docs/formats.md. */
#pragma once

#include "ttt-collection.h"
#include "ttt-player.h"

#define TTT_TYPE_PLAYERS_FILE (ttt_players_file_get_type ())
G_DECLARE_FINAL_TYPE (TttPlayersFile, ttt_players_file, TTT, PLAYERS_FILE, TttCollection)

/* Change these, and then save it. The two seats may name players who are not there. */
struct _TttPlayersFile
{
  TttCollection parent_instance;
  TttRoster roster;
  TttPlayerId home;
  TttPlayerId second;
};

/* Reads the list in @root, and adds whoever has a folder there and is not on it. It leaves at least
 * one player. */
void ttt_players_file_open (TttPlayersFile *self, const char *root);

/* Puts a copy of the player's entry in their folder. */
void ttt_players_file_write_label (const char *root, const TttPlayer *player);
