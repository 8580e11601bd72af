/* The state file: read once, then written atomically on a worker thread.
 *
 * It emits “trouble” with a sentence for the player when a file is set aside, and once if saving
 * fails. */
#pragma once

#include <gio/gio.h>

#include "ttt-state.h"

#define TTT_TYPE_STORE (ttt_store_get_type ())
G_DECLARE_FINAL_TYPE (TttStore, ttt_store, TTT, STORE, GObject)

TttStore *ttt_store_new (const char *folder);

/* Returns NULL if there is no file, or none that can be used. Such a file is never overwritten. */
TttState *ttt_store_load (TttStore *self);

/* Returns at once. Of several states that are waiting, only the latest is written. */
void ttt_store_save (TttStore *self, const TttState *state);

/* Runs the main context until all that was saved is written. */
void ttt_store_flush (TttStore *self);
