#include "ttt-store.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>

enum
{
  MAX_LINKS = 40,
};

struct _TttStore
{
  GObject parent_instance;

  char *path;
  gsize max_bytes;
  GBytes *waiting; /* To be written next */
  gboolean writing;
  gboolean failing;

  /* Only the writer touches these once loading is over. */
  GBytes *known;    /* The file as it was last read or written, or NULL */
  GError *obstacle; /* Why an unusable file could not be set aside */
};

G_DEFINE_FINAL_TYPE (TttStore, ttt_store, G_TYPE_OBJECT)

static guint failed_signal;

static void write_next (TttStore *self);

static gboolean
fail (GError **error, int code)
{
  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));
  return FALSE;
}

static gboolean
write_private (const char *path, GBytes *bytes, GError **error)
{
  return g_file_set_contents_full (path, g_bytes_get_data (bytes, NULL),
                                   (gssize) g_bytes_get_size (bytes),
                                   G_FILE_SET_CONTENTS_CONSISTENT, 0600, error);
}

static GBytes *
read_file (TttStore *self, GError **error)
{
  GStatBuf status;
  char *text;
  gsize length;

  if (g_stat (self->path, &status) != 0)
    return NULL;
  /* Opening a pipe would wait for ever. */
  if (!S_ISREG (status.st_mode) || (gsize) status.st_size > self->max_bytes)
    {
      fail (error, S_ISREG (status.st_mode) ? EFBIG : EINVAL);
      return NULL;
    }
  return g_file_get_contents (self->path, &text, &length, error) ? g_bytes_new_take (text, length)
                                                                 : NULL;
}

/* Replacing a symbolic link would cut it off from its target, which need not exist yet. */
static char *
follow_links (const char *path)
{
  char *target = g_strdup (path);

  for (int i = 0; i < MAX_LINKS; i++)
    {
      g_autofree char *link = g_file_read_link (target, NULL);
      g_autofree char *folder = g_path_get_dirname (target);

      if (link == NULL)
        break;
      g_free (target);
      target = g_path_is_absolute (link) ? g_strdup (link) : g_build_filename (folder, link, NULL);
    }
  return target;
}

static gboolean
replace_known (TttStore *self, GBytes *bytes, GError **error)
{
  g_autoptr (GError) unreadable = NULL;
  g_autoptr (GBytes) present = read_file (self, &unreadable);
  g_autofree char *target = follow_links (self->path);

  if (unreadable != NULL ||
      (present != NULL && (self->known == NULL || !g_bytes_equal (present, self->known))))
    {
      g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_EXIST,
                           "Another program has changed the file");
      return FALSE;
    }
  if ((present == NULL || !g_bytes_equal (present, bytes)) && !write_private (target, bytes, error))
    return FALSE;
  g_bytes_unref (self->known);
  self->known = g_bytes_ref (bytes);
  return TRUE;
}

static gboolean
write_file (TttStore *self, GBytes *bytes, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (self->path);
  gboolean written;
  int lock;

  if (self->obstacle != NULL)
    {
      g_propagate_error (error, g_error_copy (self->obstacle));
      return FALSE;
    }
  if (g_mkdir_with_parents (folder, 0700) != 0 ||
      (lock = g_open (folder, O_RDONLY | O_CLOEXEC, 0)) < 0)
    return fail (error, errno);

  /* So that no other copy saves between the comparison and the write. */
  flock (lock, LOCK_EX);
  written = replace_known (self, bytes, error);
  g_close (lock, NULL);
  return written;
}

static void
write_in_thread (GTask *task, gpointer self, gpointer bytes, GCancellable *cancellable)
{
  GError *error = NULL;

  if (write_file (self, bytes, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer data)
{
  TttStore *self = TTT_STORE (source);
  gboolean was_failing = self->failing;
  g_autoptr (GError) error = NULL;

  self->writing = FALSE;
  self->failing = !g_task_propagate_boolean (G_TASK (result), &error);
  if (self->failing && !was_failing)
    g_signal_emit (self, failed_signal, 0, error);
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
  g_task_set_task_data (task, g_steal_pointer (&self->waiting), (GDestroyNotify) g_bytes_unref);
  g_task_run_in_thread (task, write_in_thread);
}

static void
ttt_store_finalize (GObject *object)
{
  TttStore *self = TTT_STORE (object);

  g_free (self->path);
  g_bytes_unref (self->known);
  g_clear_error (&self->obstacle);
  G_OBJECT_CLASS (ttt_store_parent_class)->finalize (object);
}

static void
ttt_store_class_init (TttStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_store_finalize;
  failed_signal = g_signal_new ("failed", TTT_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
ttt_store_init (TttStore *self)
{
}

TttStore *
ttt_store_new (const char *path, gsize max_bytes)
{
  TttStore *self = g_object_new (TTT_TYPE_STORE, NULL);

  self->path = g_strdup (path);
  self->max_bytes = max_bytes;
  return self;
}

const char *
ttt_store_get_path (TttStore *self)
{
  return self->path;
}

GBytes *
ttt_store_load (TttStore *self, GError **error)
{
  g_return_val_if_fail (TTT_IS_STORE (self) && self->known == NULL, NULL);

  self->known = read_file (self, error);
  if (error != NULL && *error != NULL)
    g_message ("Cannot read %s: %s", self->path, (*error)->message);
  return self->known != NULL ? g_bytes_ref (self->known) : NULL;
}

char *
ttt_store_set_aside (TttStore *self)
{
  g_autofree char *target = NULL;

  g_return_val_if_fail (TTT_IS_STORE (self) && !self->writing, NULL);

  for (int number = 1; target == NULL || g_file_test (target, G_FILE_TEST_EXISTS); number++)
    {
      g_free (target);
      target = g_strdup_printf ("%s.set-aside-%d", self->path, number);
    }
  /* A file that was read stays in place until what was saved from it is written. */
  if (self->known != NULL)
    write_private (target, self->known, &self->obstacle);
  else if (g_rename (self->path, target) != 0)
    fail (&self->obstacle, errno);
  return self->obstacle == NULL ? g_steal_pointer (&target) : NULL;
}

void
ttt_store_save_take (TttStore *self, char *text)
{
  g_return_if_fail (TTT_IS_STORE (self));

  g_bytes_unref (self->waiting);
  self->waiting = g_bytes_new_take (text, strlen (text));
  write_next (self);
}

void
ttt_store_flush (TttStore *self)
{
  while (self->writing)
    g_main_context_iteration (NULL, TRUE);
}
