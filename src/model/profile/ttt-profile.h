/* One player's files. */
#pragma once

#include "ttt-mistakes.h"
#include "ttt-past-games.h"
#include "ttt-progress.h"
#include "ttt-state-file.h"

enum
{
  TTT_N_STORES = 4,
};

#define TTT_TYPE_PROFILE (ttt_profile_get_type ())
G_DECLARE_FINAL_TYPE (TttProfile, ttt_profile, TTT, PROFILE, GObject)

/* Its parts are the same for as long as it lasts, and anyone may use them. */
struct _TttProfile
{
  GObject parent_instance;
  TttStateFile *state_file;
  TttProgress *progress;
  TttMistakes *mistakes;
  TttPastGames *past_games;
  TttStore *stores[TTT_N_STORES]; /* The same four */
};

/* Reads them all. */
void ttt_profile_open (TttProfile *self, const char *folder);

/* Keeps a finished game, and its mistake if it counted and they lost it. @rival is the one that its
 * pairing names, or NULL. */
void ttt_profile_add_game (TttProfile *self, const TttRecord *record, const TttPlayer *rival);
