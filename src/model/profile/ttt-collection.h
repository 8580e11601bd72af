/* What a player gathers over time, as the groups of a key file. A damaged group costs only itself,
 * and groups that another program has added are taken in. */
#pragma once

#include "ttt-store.h"

#define TTT_TYPE_COLLECTION (ttt_collection_get_type ())
G_DECLARE_DERIVABLE_TYPE (TttCollection, ttt_collection, TTT, COLLECTION, TttStore)

struct _TttCollectionClass
{
  TttStoreClass parent_class;

  const char *loss; /* Untranslated: what to say if some of it cannot be read */

  /* Adds what it can from any group, and returns FALSE if it had to leave something of its own. */
  gboolean (*read_group) (TttCollection *self, GKeyFile *file, const char *group);
  void (*write_groups) (TttCollection *self, GKeyFile *file);
};
