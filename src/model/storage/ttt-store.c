#include "ttt-store.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

struct _TttStore
{
  GObject parent_instance;

  char *folder;
  char *path;
  char *waiting; /* The text to write next */
  gboolean writing;
  gboolean must_set_aside; /* An unusable file is still in the way. Only the writer touches this
                              once loading is over. */
  gboolean has_failed;
};

G_DEFINE_FINAL_TYPE (TttStore, ttt_store, G_TYPE_OBJECT)

static guint trouble_signal;

static void write_next (TttStore *self);

static gboolean
fail_with_errno (GError **error)
{
  int code = errno;

  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));
  return FALSE;
}

static gboolean
set_aside (TttStore *self, GError **error)
{
  g_autofree char *target = NULL;

  for (int number = 1; target == NULL || g_file_test (target, G_FILE_TEST_EXISTS); number++)
    {
      g_free (target);
      target = g_strdup_printf ("%s.set-aside-%d", self->path, number);
    }
  self->must_set_aside = g_rename (self->path, target) != 0 && errno != ENOENT;
  return !self->must_set_aside || fail_with_errno (error);
}

static TttState *
read_file (const char *path, GError **error)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, error);
  gsize length = file != NULL ? g_mapped_file_get_length (file) : 0;

  return file != NULL
             ? ttt_state_read (length > 0 ? g_mapped_file_get_contents (file) : "", length, error)
             : NULL;
}

static gboolean
write_file (TttStore *self, const char *text, GError **error)
{
  if (g_mkdir_with_parents (self->folder, 0700) != 0)
    return fail_with_errno (error);
  return (!self->must_set_aside || set_aside (self, error)) &&
         g_file_set_contents_full (self->path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600,
                                   error);
}

static void
write_in_thread (GTask *task, gpointer self, gpointer text, GCancellable *cancellable)
{
  GError *error = NULL;

  if (write_file (self, text, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static const char *
describe_failure (const GError *error)
{
  switch (error->code)
    {
    case G_FILE_ERROR_NOSPC:
      return _ ("The disk is full, so your game cannot be saved. You can keep playing.");
    case G_FILE_ERROR_ROFS:
    case G_FILE_ERROR_ACCES:
    case G_FILE_ERROR_PERM:
      return _ ("The disk is read-only, so your game cannot be saved. You can keep playing.");
    default:
      return _ ("Your game cannot be saved. You can keep playing.");
    }
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer data)
{
  TttStore *self = TTT_STORE (source);
  g_autoptr (GError) error = NULL;

  self->writing = FALSE;
  if (!g_task_propagate_boolean (G_TASK (result), &error) && !self->has_failed)
    {
      self->has_failed = TRUE;
      g_message ("Cannot save %s: %s", self->path, error->message);
      g_signal_emit (self, trouble_signal, 0, describe_failure (error));
    }
  write_next (self);
}

static void
write_next (TttStore *self)
{
  g_autoptr (GTask) task = NULL;

  if (self->writing || self->waiting == NULL)
    return;
  self->writing = TRUE;
  task = g_task_new (self, NULL, on_written, NULL);
  /* Ahead of drawing and of the next move, so that the file never falls far behind. */
  g_task_set_priority (task, G_PRIORITY_HIGH);
  g_task_set_task_data (task, g_steal_pointer (&self->waiting), g_free);
  g_task_run_in_thread (task, write_in_thread);
}

static void
ttt_store_finalize (GObject *object)
{
  TttStore *self = TTT_STORE (object);

  g_free (self->folder);
  g_free (self->path);
  G_OBJECT_CLASS (ttt_store_parent_class)->finalize (object);
}

static void
ttt_store_class_init (TttStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_store_finalize;
  trouble_signal = g_signal_new ("trouble", TTT_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
ttt_store_init (TttStore *self)
{
}

TttStore *
ttt_store_new (const char *folder)
{
  TttStore *self = g_object_new (TTT_TYPE_STORE, NULL);

  self->folder = g_strdup (folder);
  self->path = g_build_filename (folder, "state.ini", NULL);
  return self;
}

TttState *
ttt_store_load (TttStore *self)
{
  g_autoptr (GError) error = NULL;
  TttState *state;

  if (!g_file_test (self->path, G_FILE_TEST_EXISTS))
    return NULL;

  state = read_file (self->path, &error);
  if (state == NULL)
    {
      g_message ("Cannot use %s: %s", self->path, error->message);
      if (set_aside (self, NULL))
        g_signal_emit (
            self, trouble_signal, 0,
            _ ("Your saved game could not be opened, so it was set aside. Here is a new one."));
    }
  return state;
}

void
ttt_store_save (TttStore *self, const TttState *state)
{
  g_free (self->waiting);
  self->waiting = ttt_state_write (state);
  write_next (self);
}

void
ttt_store_flush (TttStore *self)
{
  while (self->writing)
    g_main_context_iteration (NULL, TRUE);
}
