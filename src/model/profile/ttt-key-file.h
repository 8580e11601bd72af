/* Reads a key file so that a damaged line costs only itself. GKeyFile would refuse all of it. */
#pragma once

#include <glib.h>

/* The key that stands in a group for any of its lines that could not be read. */
#define TTT_KEY_DAMAGED "damaged"

enum
{
  /* Twice what any file of ours holds. The rest is read as if the file were cut there. */
  TTT_KEY_FILE_MAX_GROUPS = 4096,
};

/* Takes any bytes. Where a group's heading is damaged or repeated, or a key comes twice as if a
 * heading were missing, a group with a name of its own begins. */
GKeyFile *ttt_key_file_salvage (const char *text, gsize length);
