/* One private file: read once, then written atomically on a worker thread. It knows no format.
 *
 * It never writes over bytes that it has not seen, so another copy of the program cannot lose what
 * it saved. When writes begin to fail it emits “failed” with the GError, whose code is
 * G_FILE_ERROR_EXIST if that is the reason. */
#pragma once

#include <gio/gio.h>

#define TTT_TYPE_STORE (ttt_store_get_type ())
G_DECLARE_FINAL_TYPE (TttStore, ttt_store, TTT, STORE, GObject)

TttStore *ttt_store_new (const char *path, gsize max_bytes);
const char *ttt_store_get_path (TttStore *self);

/* Returns NULL if there is no file, and also sets @error if there is one that cannot be read. */
GBytes *ttt_store_load (TttStore *self, GError **error);

/* Keeps the file that was loaded under another name, and returns that. If it cannot, it returns
 * NULL, and every save fails. */
char *ttt_store_set_aside (TttStore *self);

/* Returns at once. Of several texts that are waiting, only the latest is written. */
void ttt_store_save_take (TttStore *self, char *text);

/* Runs the main context until all that was saved is written. */
void ttt_store_flush (TttStore *self);
