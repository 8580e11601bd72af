#include "ttt-player-folder.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

#define PLAYERS "players"

char *
ttt_player_folder_get (const char *root, TttPlayerId id)
{
  g_autofree char *name = ttt_player_id_write (id);

  return id == TTT_FIRST_PLAYER ? g_strdup (root) : g_build_filename (root, PLAYERS, name, NULL);
}

/* Those that were set aside too. */
static gboolean
is_players_file (const char *name)
{
  return g_regex_match_simple ("^(state|progress|mistakes|games|player)\\.ini", name, G_REGEX_RAW,
                               0);
}

static gboolean
has_files (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    if (is_players_file (name))
      return TRUE;
  return FALSE;
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return *(const TttPlayerId *) a < *(const TttPlayerId *) b ? -1 : 1;
}

GArray *
ttt_player_folder_list (const char *root)
{
  g_autofree char *path = g_build_filename (root, PLAYERS, NULL);
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (TttPlayerId));
  TttPlayerId id = TTT_FIRST_PLAYER;

  if (has_files (root))
    g_array_append_val (ids, id);
  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    if ((id = ttt_player_id_read (name)) > TTT_FIRST_PLAYER)
      g_array_append_val (ids, id);
  g_array_sort (ids, compare_ids);
  return ids;
}

TttPlayerId
ttt_player_folder_pick_id (const char *root)
{
  for (;;)
    {
      TttPlayerId id = g_random_int_range (TTT_FIRST_PLAYER + 1, G_MAXINT32);
      g_autofree char *folder = ttt_player_folder_get (root, id);

      if (!g_file_test (folder, G_FILE_TEST_EXISTS))
        return id;
    }
}

/* The first player's files get a folder like any other's, so that they come back from the trash as
 * one player. */
static char *
gather (const char *root)
{
  char *folder = ttt_player_folder_get (root, ttt_player_folder_pick_id (root));
  g_autoptr (GDir) dir = g_dir_open (root, 0, NULL);

  g_mkdir_with_parents (folder, 0700);
  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *from = g_build_filename (root, name, NULL);
      g_autofree char *to = g_build_filename (folder, name, NULL);

      if (is_players_file (name))
        g_rename (from, to);
    }
  return folder;
}

static void
delete_folder (const char *folder)
{
  /* A symbolic link goes at once, and what it leads to is left alone. */
  g_autoptr (GDir) dir = g_remove (folder) != 0 ? g_dir_open (folder, 0, NULL) : NULL;

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      delete_folder (path);
    }
  g_rmdir (folder);
}

gboolean
ttt_player_folder_discard (const char *root, TttPlayerId id)
{
  g_autofree char *own = ttt_player_folder_get (root, id);
  g_autofree char *folder = id == TTT_FIRST_PLAYER ? gather (root) : g_strdup (own);
  g_autoptr (GFile) file = g_file_new_for_path (folder);

  if (!g_file_trash (file, NULL, NULL))
    delete_folder (folder);
  return !has_files (own);
}
