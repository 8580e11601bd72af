/* One person's files, all read as it is made. It emits “trouble” when it has something new to tell
 * them. */
#pragma once

#include "ttt-mistakes.h"
#include "ttt-past-games.h"
#include "ttt-progress.h"
#include "ttt-state-file.h"

#define TTT_TYPE_PROFILE (ttt_profile_get_type ())
G_DECLARE_FINAL_TYPE (TttProfile, ttt_profile, TTT, PROFILE, GObject)

/* Its parts are the same for as long as it lasts, and anyone may use them. */
struct _TttProfile
{
  GObject parent_instance;

  TttGame *game;
  TttStateFile *state_file;
  TttProgress *progress;
  TttMistakes *mistakes;
  TttPastGames *past_games;
  char *trouble;
};

/* Resumes @game from @folder, and keeps what happens in it there. */
TttProfile *ttt_profile_new (const char *folder, TttGame *game);

/* What went wrong since this was last asked, in sentences for the player, or NULL. */
char *ttt_profile_steal_trouble (TttProfile *self);

/* Stops following the game, and runs the main context until all that can be saved is written. */
void ttt_profile_close (TttProfile *self);
