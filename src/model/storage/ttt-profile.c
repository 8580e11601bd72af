#include "ttt-profile.h"

#include <glib/gstdio.h>

#define PLAYERS "players"

TttProfile *
ttt_profile_new (void)
{
  TttProfile *self = g_rc_box_new (TttProfile);

  self->progress = ttt_progress_new ();
  self->mistakes = ttt_mistakes_new ();
  self->past_games = ttt_past_games_new ();
  self->stores[0] = self->progress->store;
  self->stores[1] = self->mistakes->store;
  self->stores[2] = self->past_games->store;
  return self;
}

TttProfile *
ttt_profile_ref (TttProfile *self)
{
  return g_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  TttProfile *self = data;

  ttt_progress_free (self->progress);
  ttt_mistakes_free (self->mistakes);
  ttt_past_games_free (self->past_games);
}

void
ttt_profile_unref (TttProfile *self)
{
  g_rc_box_release_full (self, clear);
}

void
ttt_profile_open (TttProfile *self, const char *root, TttPlayerId id)
{
  g_autofree char *folder = ttt_profile_get_folder (root, id);

  for (int i = 0; i < TTT_N_STORES; i++)
    ttt_store_open (self->stores[i], folder);
  ttt_mistakes_examine (self->mistakes);
}

char *
ttt_profile_get_folder (const char *root, TttPlayerId id)
{
  g_autofree char *name = ttt_player_id_write (id);

  return id == TTT_FIRST_PLAYER ? g_strdup (root) : g_build_filename (root, PLAYERS, name, NULL);
}

/* The paths of a player's files, with those that were set aside. The first player shares the game's
 * own folder with the state file and the other players. */
static GStrv
list_files (const char *root, TttPlayerId id)
{
  g_autofree char *folder = ttt_profile_get_folder (root, id);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    if (id != TTT_FIRST_PLAYER ||
        g_regex_match_simple ("^(progress|mistakes|games)\\.ini", name, G_REGEX_RAW, 0))
      {
        g_autofree char *path = g_build_filename (folder, name, NULL);

        g_strv_builder_add (paths, path);
      }
  return g_strv_builder_end (paths);
}

static gboolean
has_files (const char *root, TttPlayerId id)
{
  g_auto (GStrv) paths = list_files (root, id);

  return paths[0] != NULL;
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return *(const TttPlayerId *) a < *(const TttPlayerId *) b ? -1 : 1;
}

GArray *
ttt_profile_list_owners (const char *root)
{
  g_autofree char *path = g_build_filename (root, PLAYERS, NULL);
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (TttPlayerId));
  TttPlayerId id = TTT_FIRST_PLAYER;

  if (has_files (root, id))
    g_array_append_val (ids, id);
  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    if ((id = ttt_player_id_read (name)) > TTT_FIRST_PLAYER && has_files (root, id))
      g_array_append_val (ids, id);
  g_array_sort (ids, compare_ids);
  return ids;
}

gboolean
ttt_profile_erase (const char *root, TttPlayerId id)
{
  g_autofree char *folder = ttt_profile_get_folder (root, id);
  g_auto (GStrv) paths = NULL;

  /* A symbolic link goes at once, and what it leads to is left alone. */
  if (id != TTT_FIRST_PLAYER && g_remove (folder) == 0)
    return TRUE;
  paths = list_files (root, id);
  for (char **path = paths; *path != NULL; path++)
    g_remove (*path);
  if (id != TTT_FIRST_PLAYER)
    g_rmdir (folder);
  return !has_files (root, id);
}
