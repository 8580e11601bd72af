/* Keeps some data in a key file: it is read at once, and saved on a worker thread. A failed save is
 * tried again, and a damaged file is set aside before it is saved over.
 *
 * It emits “changed” whenever the data is to be saved, and “saved” when that is done. Before each
 * write it emits “saving” with a GError **, which a handler sets to make the write fail. “trouble”
 * comes with a sentence about a damaged file, or with NULL when ttt_store_get_failure() changes. */
#pragma once

#include <glib-object.h>

enum
{
  TTT_LEARNING_FILE_MAX_BYTES = 2 * 1024 * 1024,
};

/* One kind of file. The store itself writes the groups “Format” and “End”. */
typedef struct
{
  const char *name;
  int version;
  gsize max_bytes;
  /* Whether read() may be called again, with the groups that another program has changed. Otherwise
   * such a change ends all saving. */
  gboolean can_merge;

  /* Takes in what it can, and returns a sentence about what was lost, or NULL. @file is empty if it
   * could not be read. */
  const char *(*read) (gpointer data, GKeyFile *file);
  void (*write) (gpointer data, GString *text);
} TttFormat;

#define TTT_TYPE_STORE (ttt_store_get_type ())
G_DECLARE_FINAL_TYPE (TttStore, ttt_store, TTT, STORE, GObject)

/* @data must outlast the store. */
TttStore *ttt_store_new (const TttFormat *format, gpointer data);
void ttt_store_open (TttStore *self, const char *folder);

/* Returns at once. */
void ttt_store_save (TttStore *self);

/* Waits until all that is to be saved has been tried, and returns whether it is written. */
gboolean ttt_store_flush (TttStore *self);

/* The same, but it first takes in what another program has put in place of the last save. */
void ttt_store_close (TttStore *self);

/* Why the file is not up to date, in sentences for the player, or NULL. */
const char *ttt_store_get_failure (TttStore *self);

/* What the file should hold now. */
char *ttt_store_serialize (TttStore *self);

/* Tells the player where a damaged file is kept. */
char *ttt_store_describe_copy (const char *path);
