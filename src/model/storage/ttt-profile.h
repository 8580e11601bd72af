/* What one player gathers over time, and the folder that it is kept in. The first player's files
 * are in the game's own folder, @root. */
#pragma once

#include "ttt-mistakes.h"
#include "ttt-past-games.h"
#include "ttt-progress.h"

enum
{
  TTT_N_STORES = 3,
};

/* Its parts are the same for as long as it lasts, and anyone may use them. */
typedef struct
{
  TttProgress *progress;
  TttMistakes *mistakes;
  TttPastGames *past_games;
  TttStore *stores[TTT_N_STORES]; /* Of those three */
} TttProfile;

TttProfile *ttt_profile_new (void);
TttProfile *ttt_profile_ref (TttProfile *self);
void ttt_profile_unref (TttProfile *self);

/* Reads all its files. */
void ttt_profile_open (TttProfile *self, const char *root, TttPlayerId id);

char *ttt_profile_get_folder (const char *root, TttPlayerId id);

/* The TttPlayerId of everyone who has files, in rising order. */
GArray *ttt_profile_list_owners (const char *root);

/* Returns whether all of that player's files are gone. */
gboolean ttt_profile_erase (const char *root, TttPlayerId id);
