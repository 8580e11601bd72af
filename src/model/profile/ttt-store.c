#include "ttt-store.h"

#include <glib/gi18n.h>
#include <string.h>

#include "ttt-disk.h"
#include "ttt-prose.h"

enum
{
  RETRY_SECONDS = 5,
};

typedef struct
{
  char *path;
  GBytes *known;   /* The file as it was last read or written, or NULL */
  GBytes *writing; /* While this is set, a worker reads these three */
  gboolean is_unsaved;
  gboolean is_damaged; /* And not set aside yet */
  gboolean is_failing; /* And the player has been told */
  guint retry;
} TttStorePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (TttStore, ttt_store, G_TYPE_OBJECT)

static guint changed_signal;
static guint trouble_signal;

static void write_next (gpointer data);

static void
tell_take (TttStore *self, char *text)
{
  g_signal_emit (self, trouble_signal, 0, text);
  g_free (text);
}

static char *
describe_failure (const char *path, const GError *error)
{
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *folder = g_filename_display_name (parent);
  char *cause = NULL;

  g_message ("Cannot save %s: %s", path, error->message);
  switch (error->code)
    {
    case G_FILE_ERROR_EXIST:
      return g_strdup (
          _ ("Another window or program has changed your saved game, so this game and its score "
             "cannot be saved. To go on with that game, close this window and open it again."));
    case G_FILE_ERROR_NOSPC:
      cause = g_strdup (_ ("The disk is full."));
      break;
    case G_FILE_ERROR_ROFS:
      cause = g_strdup (_ ("The disk is read-only."));
      break;
    case G_FILE_ERROR_ACCES:
    case G_FILE_ERROR_PERM:
      /* Translators: %s is a folder. */
      cause = g_strdup_printf (_ ("You are not allowed to save in %s."), folder);
      break;
    default:
      break;
    }
  return ttt_prose_join_take (
      cause, g_strdup (_ ("What you just did is not saved yet. You can keep playing.")));
}

static void
note_failure (TttStore *self, const GError *error)
{
  TttStorePrivate *priv = ttt_store_get_instance_private (self);

  priv->is_unsaved = TRUE;
  if (error->code != G_FILE_ERROR_EXIST)
    priv->retry = g_timeout_add_once (1000 * RETRY_SECONDS, write_next, self);
  if (!priv->is_failing)
    tell_take (self, describe_failure (priv->path, error));
  priv->is_failing = TRUE;
}

static void
read_file (TttStore *self)
{
  TttStorePrivate *priv = ttt_store_get_instance_private (self);
  g_autoptr (GBytes) earlier = g_steal_pointer (&priv->known);
  g_autoptr (GBytes) nothing = g_bytes_new_static ("", 0);
  g_autoptr (GError) error = NULL;
  const char *loss;

  priv->known = ttt_disk_read (priv->path, TTT_STORE_GET_CLASS (self)->max_bytes, &error);
  if (error != NULL)
    g_message ("Cannot read %s: %s", priv->path, error->message);
  else if (priv->known == NULL)
    return;
  loss = TTT_STORE_GET_CLASS (self)->read (self, error == NULL ? priv->known : nothing,
                                           earlier != NULL ? earlier : nothing);
  priv->is_damaged = loss != NULL;
  if (priv->is_damaged)
    tell_take (self, g_strdup (loss));
}

static void
set_aside (TttStore *self)
{
  TttStorePrivate *priv = ttt_store_get_instance_private (self);
  g_autoptr (GError) error = NULL;
  g_autofree char *path = ttt_disk_set_aside (priv->path, priv->known, &error);
  g_autofree char *name = path != NULL ? g_filename_display_name (path) : NULL;

  priv->is_damaged = path == NULL && error->code != G_FILE_ERROR_NOENT;
  if (priv->is_damaged)
    note_failure (self, error);
  else if (name != NULL)
    /* Translators: %s is a file’s path. */
    tell_take (self, g_strdup_printf (_ ("The old file is kept as %s."), name));
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const TttStorePrivate *priv = data;
  GError *error = NULL;

  if (ttt_disk_replace (priv->path, priv->known, priv->writing, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (TttStore) self = data;
  TttStorePrivate *priv = ttt_store_get_instance_private (self);
  g_autoptr (GError) error = NULL;
  gboolean is_written = g_task_propagate_boolean (G_TASK (result), &error);
  g_autoptr (GBytes) written = g_steal_pointer (&priv->writing);
  gboolean has_newer = priv->is_unsaved;

  if (is_written)
    {
      g_bytes_unref (priv->known);
      priv->known = g_steal_pointer (&written);
      priv->is_failing = FALSE;
    }
  else if (error->code == G_FILE_ERROR_EXIST && TTT_STORE_GET_CLASS (self)->can_merge)
    {
      read_file (self);
      ttt_store_save (self);
    }
  else
    note_failure (self, error);
  if (has_newer)
    write_next (self);
}

static void
write_next (gpointer data)
{
  TttStore *self = data;
  TttStorePrivate *priv = ttt_store_get_instance_private (self);
  g_autoptr (GTask) task = NULL;
  char *text;

  g_clear_handle_id (&priv->retry, g_source_remove);
  if (priv->is_damaged)
    set_aside (self);
  if (priv->is_damaged || priv->writing != NULL || !priv->is_unsaved)
    return;
  text = TTT_STORE_GET_CLASS (self)->write (self);
  priv->writing = g_bytes_new_take (text, strlen (text));
  priv->is_unsaved = FALSE;
  /* The task must not hold the reference, or the worker could be the one to free the store. */
  task = g_task_new (NULL, NULL, on_written, g_object_ref (self));
  g_task_set_task_data (task, priv, NULL);
  /* A high priority keeps the file from falling behind while the window is busy. */
  g_task_set_priority (task, G_PRIORITY_HIGH);
  g_task_run_in_thread (task, write_in_thread);
}

static void
ttt_store_finalize (GObject *object)
{
  TttStorePrivate *priv = ttt_store_get_instance_private (TTT_STORE (object));

  g_clear_handle_id (&priv->retry, g_source_remove);
  g_free (priv->path);
  g_bytes_unref (priv->known);
  G_OBJECT_CLASS (ttt_store_parent_class)->finalize (object);
}

static void
ttt_store_class_init (TttStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_store_finalize;
  changed_signal = g_signal_new ("changed", TTT_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  trouble_signal = g_signal_new ("trouble", TTT_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
ttt_store_init (TttStore *self)
{
}

void
ttt_store_open (TttStore *self, const char *folder)
{
  TttStorePrivate *priv = ttt_store_get_instance_private (self);

  g_return_if_fail (TTT_IS_STORE (self) && priv->path == NULL);
  priv->path = g_build_filename (folder, TTT_STORE_GET_CLASS (self)->name, NULL);
  ttt_disk_clear_leftovers (priv->path);
  read_file (self);
  if (priv->is_damaged)
    ttt_store_save (self);
}

void
ttt_store_save (TttStore *self)
{
  TttStorePrivate *priv = ttt_store_get_instance_private (self);

  priv->is_unsaved = TRUE;
  write_next (self);
  g_signal_emit (self, changed_signal, 0);
}

void
ttt_store_retry (TttStore *self)
{
  TttStorePrivate *priv = ttt_store_get_instance_private (self);

  /* The write under way may be one that began before the fault was mended. */
  priv->is_unsaved |= priv->writing != NULL;
  write_next (self);
}

gboolean
ttt_store_is_writing (TttStore *self)
{
  TttStorePrivate *priv = ttt_store_get_instance_private (self);

  return priv->writing != NULL;
}
