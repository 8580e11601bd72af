/* Keeps a game's open games and its score in the state file. */
#pragma once

#include "ttt-game.h"
#include "ttt-store.h"

#define TTT_TYPE_STATE_FILE (ttt_state_file_get_type ())
G_DECLARE_FINAL_TYPE (TttStateFile, ttt_state_file, TTT, STATE_FILE, TttStore)

/* Opens the file in @folder, resumes @game from it, and saves after every change from then on. */
void ttt_state_file_resume (TttStateFile *self, const char *folder, TttGame *game);
