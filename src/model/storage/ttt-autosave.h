/* Resumes the games and the score from the state file, and saves them after every change.
 *
 * It emits “trouble” when it has something new to tell the player. */
#pragma once

#include "ttt-game.h"

#define TTT_TYPE_AUTOSAVE (ttt_autosave_get_type ())
G_DECLARE_FINAL_TYPE (TttAutosave, ttt_autosave, TTT, AUTOSAVE, GObject)

TttAutosave *ttt_autosave_new (const char *folder, TttGame *game);

/* What went wrong since this was last asked, in sentences for the player, or NULL. */
char *ttt_autosave_steal_trouble (TttAutosave *self);

/* Stops following the game, and runs the main context until all that was saved is written. */
void ttt_autosave_finish (TttAutosave *self);
