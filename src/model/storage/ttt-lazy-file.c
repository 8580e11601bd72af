#include "ttt-lazy-file.h"

#include <glib/gi18n.h>

#include "ttt-key-file.h"
#include "ttt-trouble.h"

enum
{
  FORMAT_VERSION = 1,
  MAX_BYTES = 2 * 1024 * 1024,
};

typedef struct
{
  TttStore *store;
  gboolean is_loaded;
} TttLazyFilePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (TttLazyFile, ttt_lazy_file, G_TYPE_OBJECT)

static guint changed_signal;
static guint trouble_signal;

static TttLazyFilePrivate *
get_private (TttLazyFile *self)
{
  return ttt_lazy_file_get_instance_private (self);
}

static void
report_take (TttLazyFile *self, char *text)
{
  g_signal_emit (self, trouble_signal, 0, text);
  g_free (text);
}

static void
on_failed (TttLazyFile *self, const GError *error, TttStore *store)
{
  report_take (self, ttt_trouble_describe_failure (store, error));
}

static void
ttt_lazy_file_finalize (GObject *object)
{
  g_object_unref (get_private (TTT_LAZY_FILE (object))->store);
  G_OBJECT_CLASS (ttt_lazy_file_parent_class)->finalize (object);
}

static void
ttt_lazy_file_class_init (TttLazyFileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_lazy_file_finalize;
  changed_signal = g_signal_new ("changed", TTT_TYPE_LAZY_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  trouble_signal = g_signal_new ("trouble", TTT_TYPE_LAZY_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
ttt_lazy_file_init (TttLazyFile *self)
{
}

gpointer
ttt_lazy_file_new (GType type, const char *folder)
{
  TttLazyFile *self = g_object_new (type, NULL);
  g_autofree char *path = g_build_filename (folder, TTT_LAZY_FILE_GET_CLASS (self)->name, NULL);

  get_private (self)->store = ttt_store_new (path, MAX_BYTES);
  g_signal_connect_object (get_private (self)->store, "failed", G_CALLBACK (on_failed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
ttt_lazy_file_load (TttLazyFile *self)
{
  TttStore *store = get_private (self)->store;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (ttt_lazy_file_is_loaded (self))
    return;
  get_private (self)->is_loaded = TRUE;
  bytes = ttt_store_load (store, &error);
  if (bytes != NULL
          ? ttt_lazy_file_read (self, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
          : error == NULL)
    return;
  report_take (self, ttt_trouble_set_aside (store, _ (TTT_LAZY_FILE_GET_CLASS (self)->loss)));
  ttt_store_save_take (store, ttt_lazy_file_write (self));
}

gboolean
ttt_lazy_file_is_loaded (TttLazyFile *self)
{
  return get_private (self)->is_loaded;
}

void
ttt_lazy_file_save (TttLazyFile *self)
{
  g_return_if_fail (ttt_lazy_file_is_loaded (self));

  ttt_store_save_take (get_private (self)->store, ttt_lazy_file_write (self));
  g_signal_emit (self, changed_signal, 0);
}

void
ttt_lazy_file_flush (TttLazyFile *self)
{
  ttt_store_flush (get_private (self)->store);
}

gboolean
ttt_lazy_file_read (TttLazyFile *self, const char *text, gsize length)
{
  g_autoptr (GKeyFile) file = ttt_key_file_salvage (text, length);
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);
  /* A later version may hold more than is understood here, so its file is kept too. */
  gboolean is_whole = g_key_file_get_boolean (file, "End", "complete", NULL) &&
                      g_key_file_get_integer (file, "Format", "version", NULL) == FORMAT_VERSION;

  get_private (self)->is_loaded = TRUE;
  for (char **group = groups; *group != NULL; group++)
    is_whole &= TTT_LAZY_FILE_GET_CLASS (self)->read_group (self, file, *group) &&
                !g_key_file_has_key (file, *group, TTT_KEY_DAMAGED, NULL);
  return is_whole;
}

char *
ttt_lazy_file_write (TttLazyFile *self)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_key_file_set_integer (file, "Format", "version", FORMAT_VERSION);
  TTT_LAZY_FILE_GET_CLASS (self)->write (self, file);
  g_key_file_set_boolean (file, "End", "complete", TRUE);
  return g_key_file_to_data (file, NULL, NULL);
}
