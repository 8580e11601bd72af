/* Careful reading and writing of one private file. These block, and know nothing of its format. */
#pragma once

#include <glib.h>

/* Returns NULL if there is no file, and also sets @error if there is one that cannot be read. */
GBytes *ttt_disk_read (const char *path, gsize max_bytes, GError **error);

/* Replaces the file atomically, through any symbolic link. It fails with G_FILE_ERROR_EXIST if
 * there is a file that does not hold @known, so that nothing unseen is ever lost. */
gboolean ttt_disk_replace (const char *path, GBytes *known, GBytes *bytes, GError **error);

/* Keeps the file, which holds @known or cannot be read, under a new name, and returns that. */
char *ttt_disk_set_aside (const char *path, GBytes *known, GError **error);

/* Removes the temporary files of writes that were killed half way. */
void ttt_disk_clear_leftovers (const char *path);
