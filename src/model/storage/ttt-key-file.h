/* Reads a key file so that a damaged line costs only itself. GKeyFile would refuse all of it. */
#pragma once

#include <glib.h>

/* The key that stands in a group for any of its lines that could not be read. */
#define TTT_KEY_DAMAGED "damaged"

enum
{
  /* More than any file of ours holds. The rest is read as if the file were cut there. */
  TTT_KEY_FILE_MAX_GROUPS = 16384,
};

/* Takes any @bytes, or NULL. Where a group's heading is damaged or repeated, or a key comes twice
 * as if a heading were missing, a group with a name of its own begins. */
GKeyFile *ttt_key_file_salvage (GBytes *bytes);

/* 0 if it is missing or damaged. */
int ttt_key_file_get_version (GKeyFile *file);

/* A key file that is cut short is often still a valid one, so ours have a last group. */
gboolean ttt_key_file_is_complete (GKeyFile *file);

/* Adds what it can from any group, and returns FALSE if it had to leave something of its own. */
typedef gboolean (*TttGroupReader) (gpointer data, GKeyFile *file, const char *group);

/* Returns whether the file is whole and of this @version. */
gboolean
ttt_key_file_read_groups (GKeyFile *file, int version, TttGroupReader read_group, gpointer data);

/* The group's lines, without its heading. */
char *ttt_key_file_join_group (GKeyFile *file, const char *group);

/* Removes the groups that an @earlier text had too. It goes by their lines, since a group's number
 * changes as those before it are dropped. */
void ttt_key_file_remove_known (GKeyFile *file, GBytes *earlier);
