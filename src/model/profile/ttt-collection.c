#include "ttt-collection.h"

#include <glib/gi18n.h>

#include "ttt-key-file.h"

enum
{
  FORMAT_VERSION = 1,
  MAX_BYTES = 2 * 1024 * 1024,
};

G_DEFINE_ABSTRACT_TYPE (TttCollection, ttt_collection, TTT_TYPE_STORE)

/* A group is known by what it holds, because its number changes as earlier ones are dropped. */
static char *
join_values (GKeyFile *file, const char *group)
{
  g_auto (GStrv) keys = g_key_file_get_keys (file, group, NULL, NULL);
  GString *values = g_string_new (NULL);

  for (char **key = keys; *key != NULL; key++)
    {
      g_autofree char *value = g_key_file_get_value (file, group, *key, NULL);

      g_string_append_printf (values, "%s=%s\n", *key, value);
    }
  return g_string_free (values, FALSE);
}

static GHashTable *
list_contents (GBytes *bytes)
{
  g_autoptr (GKeyFile) file =
      ttt_key_file_salvage (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);
  GHashTable *contents = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (char **group = groups; *group != NULL; group++)
    g_hash_table_add (contents, join_values (file, *group));
  return contents;
}

static const char *
ttt_collection_read (TttStore *store, GBytes *bytes, GBytes *earlier)
{
  TttCollectionClass *klass = TTT_COLLECTION_GET_CLASS (store);
  g_autoptr (GKeyFile) file =
      ttt_key_file_salvage (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);
  g_autoptr (GHashTable) seen = list_contents (earlier);
  /* A later version may hold more than is understood here, so its file is kept too. */
  gboolean is_whole = g_key_file_get_boolean (file, "End", "complete", NULL) &&
                      g_key_file_get_integer (file, "Format", "version", NULL) == FORMAT_VERSION;

  for (char **group = groups; *group != NULL; group++)
    {
      g_autofree char *values = join_values (file, *group);

      if (!g_hash_table_contains (seen, values))
        is_whole &= klass->read_group (TTT_COLLECTION (store), file, *group) &&
                    !g_key_file_has_key (file, *group, TTT_KEY_DAMAGED, NULL);
    }
  return is_whole ? NULL : _ (klass->loss);
}

static char *
ttt_collection_write (TttStore *store)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_key_file_set_integer (file, "Format", "version", FORMAT_VERSION);
  TTT_COLLECTION_GET_CLASS (store)->write_groups (TTT_COLLECTION (store), file);
  g_key_file_set_boolean (file, "End", "complete", TRUE);
  return g_key_file_to_data (file, NULL, NULL);
}

static void
ttt_collection_class_init (TttCollectionClass *klass)
{
  TttStoreClass *store_class = TTT_STORE_CLASS (klass);

  store_class->max_bytes = MAX_BYTES;
  store_class->can_merge = TRUE;
  store_class->read = ttt_collection_read;
  store_class->write = ttt_collection_write;
}

static void
ttt_collection_init (TttCollection *self)
{
}
