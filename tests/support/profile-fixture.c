#include "profile-fixture.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

char *folder;
TttHousehold *household;

void
make_folder (void)
{
  folder = g_dir_make_tmp (NULL, NULL);
}

void
remove_tree (const char *path)
{
  g_autoptr (GDir) dir = g_remove (path) != 0 ? g_dir_open (path, 0, NULL) : NULL;

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }
  g_rmdir (path);
}

void
remove_folder (void)
{
  remove_tree (folder);
}

void
launch (void)
{
  set_up_game ();
  g_object_set (session, "computer", FALSE, NULL);
  household = ttt_household_new (folder, session, FALSE);
}

void
quit (const char *pattern)
{
  g_autofree char *trouble = NULL;

  ttt_household_close (household);
  trouble = ttt_household_steal_trouble (household);
  ck_assert_msg (g_pattern_match_simple (pattern, trouble != NULL ? trouble : ""), "Told: %s",
                 trouble);
  g_clear_object (&household);
  tear_down_game ();
}

char *
get_path (const char *name)
{
  return g_build_filename (folder, name, NULL);
}

char *
read_file (const char *name)
{
  g_autofree char *path = get_path (name);
  char *text = NULL;

  return g_file_get_contents (path, &text, NULL, NULL) ? text : g_strdup ("");
}

void
write_file (const char *name, const char *text)
{
  g_autofree char *path = get_path (name);

  ck_assert (g_file_set_contents (path, text, -1, NULL));
}

/* A limit on file size fails a write as a full disk does, even for root. Check's own assertions
 * write to a file too, so a test can only require() meanwhile. */
void
set_disk_full (gboolean is_full)
{
  struct rlimit limit;

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &limit);
  limit.rlim_cur = is_full ? 16 : limit.rlim_max;
  setrlimit (RLIMIT_FSIZE, &limit);
}
