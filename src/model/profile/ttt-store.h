/* Something that is kept in a file: read at once, and saved on a worker thread. A failed save is
 * tried again, and a damaged file is set aside before it is saved over.
 *
 * It emits “changed” whenever it is to be saved, and “trouble” with a sentence for the player. */
#pragma once

#include <gio/gio.h>

#define TTT_TYPE_STORE (ttt_store_get_type ())
G_DECLARE_DERIVABLE_TYPE (TttStore, ttt_store, TTT, STORE, GObject)

struct _TttStoreClass
{
  GObjectClass parent_class;

  const char *name;
  gsize max_bytes;
  /* Whether read() may be called again, when another program has changed the file. Otherwise that
   * ends all saving. */
  gboolean can_merge;

  /* Takes in what it can of any @bytes, which are empty for an unreadable file, apart from what it
   * had from @earlier ones. Returns a sentence about what was lost, or NULL. */
  const char *(*read) (TttStore *self, GBytes *bytes, GBytes *earlier);
  char *(*write) (TttStore *self);
};

void ttt_store_open (TttStore *self, const char *folder);

/* Returns at once. */
void ttt_store_save (TttStore *self);

/* Tries a failed save once more, without waiting for its time. */
void ttt_store_retry (TttStore *self);

gboolean ttt_store_is_writing (TttStore *self);
