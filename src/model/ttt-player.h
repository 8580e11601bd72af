/* All that belongs to the person at the screen, and the files that keep it. */
#pragma once

#include "ttt-autosave.h"
#include "ttt-mistakes.h"
#include "ttt-past-games.h"
#include "ttt-progress.h"

typedef struct
{
  TttGame *game;
  TttAutosave *autosave;
  TttProgress *progress;
  TttMistakes *mistakes;
  TttPastGames *past_games;
} TttPlayer;

/* Resumes @game from @folder. Of the files there, it reads only the state file. */
TttPlayer *ttt_player_new (const char *folder, TttGame *game);

/* Runs the main context until all that was saved is written. */
void ttt_player_free (TttPlayer *self);
