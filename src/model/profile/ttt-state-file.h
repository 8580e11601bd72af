/* Keeps a game's open games and its score in the state file. */
#pragma once

#include "ttt-game.h"
#include "ttt-state.h"
#include "ttt-store.h"

#define TTT_TYPE_STATE_FILE (ttt_state_file_get_type ())
G_DECLARE_FINAL_TYPE (TttStateFile, ttt_state_file, TTT, STATE_FILE, TttStore)

void ttt_state_file_open (TttStateFile *self, const char *folder);

/* Resumes @game from it, and saves after every change of that until it rests. */
void ttt_state_file_play (TttStateFile *self, TttGame *game);
void ttt_state_file_rest (TttStateFile *self);

/* What it holds while it has no game. Save it after a change. */
TttState *ttt_state_file_get_resting (TttStateFile *self);

/* Of a file that is not open. It leaves the file as it is, whatever its state. */
int ttt_state_file_count_stars (const char *folder);
