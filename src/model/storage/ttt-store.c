#include "ttt-store.h"

#include <glib/gi18n.h>
#include <string.h>

#include "ttt-disk.h"
#include "ttt-key-file.h"
#include "ttt-prose.h"

enum
{
  RETRY_SECONDS = 5,
};

struct _TttStore
{
  GObject parent_instance;

  const TttFormat *format;
  gpointer data;
  char *path;
  GBytes *known;   /* The file as it was last read or written, or NULL */
  GBytes *writing; /* The worker reads this, the path and “known” */
  GThread *worker;
  gboolean is_unsaved;
  gboolean is_damaged; /* And not set aside yet */
  gboolean has_saved;
  char *failure;
  guint retry;
};

G_DEFINE_FINAL_TYPE (TttStore, ttt_store, G_TYPE_OBJECT)

static guint changed_signal;
static guint saving_signal;
static guint saved_signal;
static guint trouble_signal;

static void start_write (gpointer data);

static char *
describe_failure (const char *path, const GError *error)
{
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *folder = g_filename_display_name (parent);
  char *cause = NULL;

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
    case G_FILE_ERROR_NOMEM:
      cause = g_strdup (_ ("Your games are too long to save. Start a new game."));
      break;
    default:
      break;
    }
  return ttt_prose_join_take (
      cause, g_strdup (_ ("What you just did is not saved yet. You can keep playing.")));
}

/* @error is NULL after a success. */
static void
set_failure (TttStore *self, const GError *error)
{
  g_autofree char *before = self->failure;

  self->failure = error != NULL ? describe_failure (self->path, error) : NULL;
  self->is_unsaved |= error != NULL;
  if (error != NULL && error->code != G_FILE_ERROR_EXIST)
    self->retry = g_timeout_add_once (1000 * RETRY_SECONDS, start_write, self);
  if (g_strcmp0 (before, self->failure) == 0)
    return;
  if (error != NULL)
    g_message ("Cannot save %s: %s", self->path, error->message);
  g_signal_emit (self, trouble_signal, 0, NULL);
}

static void
read_file (TttStore *self)
{
  g_autoptr (GBytes) earlier = g_steal_pointer (&self->known);
  g_autoptr (GError) error = NULL;
  g_autoptr (GKeyFile) file = NULL;
  const char *loss;

  self->known = ttt_disk_read (self->path, self->format->max_bytes, &error);
  if (error != NULL)
    g_message ("Cannot read %s: %s", self->path, error->message);
  else if (self->known == NULL)
    return;
  file = ttt_key_file_salvage (self->known);
  /* What was taken in before may have been removed on purpose since. */
  if (earlier != NULL)
    ttt_key_file_remove_known (file, earlier);
  loss = self->format->read (self->data, file);
  self->is_damaged = loss != NULL;
  if (self->is_damaged)
    g_signal_emit (self, trouble_signal, 0, loss);
}

static gboolean
set_aside (TttStore *self, GError **error)
{
  g_autofree char *path = ttt_disk_set_aside (self->path, self->known, error);
  g_autofree char *notice = path != NULL ? ttt_store_describe_copy (path) : NULL;

  if (g_error_matches (*error, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    g_clear_error (error);
  self->is_damaged = *error != NULL;
  if (notice != NULL)
    g_signal_emit (self, trouble_signal, 0, notice);
  return !self->is_damaged;
}

static void
finish_write (TttStore *self)
{
  g_autoptr (GError) error = g_thread_join (g_steal_pointer (&self->worker));
  g_autoptr (GBytes) written = g_steal_pointer (&self->writing);
  gboolean has_more = self->is_unsaved;

  g_idle_remove_by_data (self);
  if (error == NULL)
    {
      g_bytes_unref (self->known);
      self->known = g_steal_pointer (&written);
      self->has_saved = TRUE;
      set_failure (self, NULL);
      g_signal_emit (self, saved_signal, 0);
    }
  else if (error->code == G_FILE_ERROR_EXIST && self->format->can_merge)
    {
      read_file (self);
      ttt_store_save (self);
    }
  else
    set_failure (self, error);
  if (has_more)
    start_write (self);
}

static gboolean
on_written (gpointer self)
{
  finish_write (self);
  return G_SOURCE_REMOVE;
}

/* Returns a GError, or NULL. It has a thread of its own, so that a flush can wait for it without
 * running the main loop. */
static gpointer
write_in_thread (gpointer data)
{
  TttStore *self = data;
  GError *error = NULL;

  ttt_disk_replace (self->path, self->known, self->writing, &error);
  /* A high priority keeps the file from falling behind while the window is busy. */
  g_idle_add_full (G_PRIORITY_HIGH, on_written, self, NULL);
  return error;
}

static gboolean
prepare_text (TttStore *self, GError **error)
{
  g_autofree char *text = ttt_store_serialize (self);
  gsize length = strlen (text);

  /* The next launch would refuse all of such a file. */
  if (length > self->format->max_bytes)
    g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_NOMEM, "It would be over its limit");
  else
    self->writing = g_bytes_new_take (g_steal_pointer (&text), length);
  return self->writing != NULL;
}

static void
start_write (gpointer data)
{
  TttStore *self = data;
  g_autoptr (GError) error = NULL;

  g_clear_handle_id (&self->retry, g_source_remove);
  if (self->worker != NULL || !self->is_unsaved)
    return;
  g_signal_emit (self, saving_signal, 0, &error);
  if (error != NULL || (self->is_damaged && !set_aside (self, &error)) ||
      !prepare_text (self, &error))
    {
      set_failure (self, error);
      return;
    }
  self->is_unsaved = FALSE;
  self->worker = g_thread_new ("save", write_in_thread, self);
}

static void
ttt_store_finalize (GObject *object)
{
  TttStore *self = TTT_STORE (object);

  if (self->worker != NULL)
    {
      GError *error = g_thread_join (self->worker);

      g_clear_error (&error);
      g_idle_remove_by_data (self);
    }
  g_clear_handle_id (&self->retry, g_source_remove);
  g_free (self->path);
  g_free (self->failure);
  g_bytes_unref (self->known);
  g_bytes_unref (self->writing);
  G_OBJECT_CLASS (ttt_store_parent_class)->finalize (object);
}

static void
ttt_store_class_init (TttStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_store_finalize;
  changed_signal = g_signal_new ("changed", TTT_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  saving_signal = g_signal_new ("saving", TTT_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);
  saved_signal = g_signal_new ("saved", TTT_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
  trouble_signal = g_signal_new ("trouble", TTT_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
ttt_store_init (TttStore *self)
{
}

TttStore *
ttt_store_new (const TttFormat *format, gpointer data)
{
  TttStore *self = g_object_new (TTT_TYPE_STORE, NULL);

  self->format = format;
  self->data = data;
  return self;
}

void
ttt_store_open (TttStore *self, const char *folder)
{
  g_return_if_fail (TTT_IS_STORE (self) && self->path == NULL);

  self->path = g_build_filename (folder, self->format->name, NULL);
  ttt_disk_clear_leftovers (self->path);
  read_file (self);
  if (self->is_damaged)
    ttt_store_save (self);
}

void
ttt_store_save (TttStore *self)
{
  self->is_unsaved = TRUE;
  start_write (self);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
ttt_store_flush (TttStore *self)
{
  /* The write under way may have begun before a fault was mended, so it is not the last try. */
  if (self->worker != NULL)
    finish_write (self);
  start_write (self);
  while (self->worker != NULL)
    finish_write (self);
  return !self->is_unsaved;
}

void
ttt_store_close (TttStore *self)
{
  /* Saving compares the file with the last save, and writes nothing if they agree. */
  self->is_unsaved |= self->has_saved && self->format->can_merge;
  ttt_store_flush (self);
}

const char *
ttt_store_get_failure (TttStore *self)
{
  return self->failure;
}

char *
ttt_store_serialize (TttStore *self)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "[Format]\nversion=%d\n", self->format->version);
  self->format->write (self->data, text);
  return g_string_free (g_string_append (text, "\n[End]\ncomplete=true\n"), FALSE);
}

char *
ttt_store_describe_copy (const char *path)
{
  g_autofree char *name = g_filename_display_name (path);

  /* Translators: %s is a file’s path. */
  return g_strdup_printf (_ ("The old file is kept as %s."), name);
}
