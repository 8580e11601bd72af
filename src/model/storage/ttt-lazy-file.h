/* What a player gathers over time, in a key file of its own. That is not read until it is needed,
 * and a damaged line or group costs only itself.
 *
 * It emits “changed” whenever it saves, and “trouble” with sentences for the player. */
#pragma once

#include <glib-object.h>

#define TTT_TYPE_LAZY_FILE (ttt_lazy_file_get_type ())
G_DECLARE_DERIVABLE_TYPE (TttLazyFile, ttt_lazy_file, TTT, LAZY_FILE, GObject)

struct _TttLazyFileClass
{
  GObjectClass parent_class;

  const char *name;
  const char *loss; /* Untranslated: what to say if some of it cannot be read */

  /* Takes what it can from any group, and returns FALSE if it had to leave something of its own. */
  gboolean (*read_group) (TttLazyFile *self, GKeyFile *file, const char *group);
  void (*write) (TttLazyFile *self, GKeyFile *file);
};

gpointer ttt_lazy_file_new (GType type, const char *folder);

/* Does nothing the second time. */
void ttt_lazy_file_load (TttLazyFile *self);
gboolean ttt_lazy_file_is_loaded (TttLazyFile *self);

void ttt_lazy_file_save (TttLazyFile *self);

/* Runs the main context until all that was saved is written. */
void ttt_lazy_file_flush (TttLazyFile *self);

/* The text alone. Reading takes any bytes in place of the file's, and says whether they were whole.
 */
gboolean ttt_lazy_file_read (TttLazyFile *self, const char *text, gsize length);
char *ttt_lazy_file_write (TttLazyFile *self);
