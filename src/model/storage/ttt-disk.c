#include "ttt-disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>

/* What GLib adds to the name of a temporary file, unless a person might have chosen it. */
#define LEFTOVER "^\\.(?!BACKUP|[0-9]{6})[A-Z0-9]{6}$"

enum
{
  MAX_LINKS = 40,
};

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

GBytes *
ttt_disk_read (const char *path, gsize max_bytes, GError **error)
{
  GStatBuf status;
  char *text;
  gsize length;

  if (g_stat (path, &status) != 0)
    return NULL;
  /* Opening a pipe would wait for ever. */
  if (!S_ISREG (status.st_mode) || (gsize) status.st_size > max_bytes)
    {
      fail (error, S_ISREG (status.st_mode) ? EFBIG : EINVAL);
      return NULL;
    }
  return g_file_get_contents (path, &text, &length, error) ? g_bytes_new_take (text, length) : NULL;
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
replace_known (const char *path, GBytes *known, GBytes *bytes, GError **error)
{
  g_autoptr (GError) unreadable = NULL;
  g_autoptr (GBytes) present =
      ttt_disk_read (path, known != NULL ? g_bytes_get_size (known) : 0, &unreadable);
  g_autofree char *target = follow_links (path);

  if (unreadable != NULL || (present != NULL && (known == NULL || !g_bytes_equal (present, known))))
    return fail (error, EEXIST);
  return (present != NULL && g_bytes_equal (present, bytes)) ||
         write_private (target, bytes, error);
}

gboolean
ttt_disk_replace (const char *path, GBytes *known, GBytes *bytes, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  gboolean written;
  int lock;

  if (g_mkdir_with_parents (folder, 0700) != 0 ||
      (lock = g_open (folder, O_RDONLY | O_CLOEXEC, 0)) < 0)
    return fail (error, errno);
  /* So that no other copy saves between the comparison and the write. */
  flock (lock, LOCK_EX);
  written = replace_known (path, known, bytes, error);
  g_close (lock, NULL);
  return written;
}

char *
ttt_disk_set_aside (const char *path, GBytes *known, GError **error)
{
  g_autofree char *target = NULL;
  gboolean is_kept;

  for (int number = 1; target == NULL || g_file_test (target, G_FILE_TEST_EXISTS); number++)
    {
      g_free (target);
      target = g_strdup_printf ("%s.set-aside-%d", path, number);
    }
  /* A file that was read stays in place until what was saved from it is written. */
  is_kept = known != NULL ? write_private (target, known, error)
                          : g_rename (path, target) == 0 || fail (error, errno);
  return is_kept ? g_steal_pointer (&target) : NULL;
}

void
ttt_disk_clear_leftovers (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *target = follow_links (path);
  g_autofree char *target_folder = g_path_get_dirname (target);
  g_autofree char *own = g_path_get_basename (target);
  g_autoptr (GDir) dir = g_dir_open (target_folder, 0, NULL);
  int lock = g_open (folder, O_RDONLY | O_CLOEXEC, 0);

  if (lock < 0)
    return;
  /* Another copy holds the lock while its temporary file is in use. */
  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    if (g_str_has_prefix (name, own) &&
        g_regex_match_simple (LEFTOVER, name + strlen (own), G_REGEX_RAW, 0) &&
        flock (lock, LOCK_EX | LOCK_NB) == 0)
      {
        g_autofree char *leftover = g_build_filename (target_folder, name, NULL);

        g_unlink (leftover);
      }
  g_close (lock, NULL);
}
