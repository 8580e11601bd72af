#include "ttt-upgrade.h"

#include <glib/gstdio.h>

#include "ttt-disk.h"
#include "ttt-key-file.h"
#include "ttt-old-state.h"
#include "ttt-opponent.h"

#define STATE "state.ini"
#define LIST "players.ini"
#define LABEL "player.ini"
#define COPY "before-upgrade"
#define UPGRADE "ttt-upgrade"

typedef struct
{
  TttHousehold *household;
  GArray *ids;        /* Of everyone who has a folder */
  GPtrArray *retired; /* The files that the new state file replaces, relative to the root */
  char *copy;         /* The folder that keeps them */
  gboolean is_copied;
} Upgrade;

static void
free_upgrade (Upgrade *self)
{
  g_array_unref (self->ids);
  g_ptr_array_unref (self->retired);
  g_free (self->copy);
  g_free (self);
}

/* Relative to the root. */
static char *
name_file (TttPlayerId id, const char *name)
{
  g_autofree char *folder = ttt_profile_get_folder ("", id);

  return g_build_filename (folder, name, NULL);
}

static GBytes *
read_bytes (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return ttt_disk_read (path, ttt_state_format.max_bytes, NULL);
}

static gboolean
exists (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static gboolean
has_retired (Upgrade *self, TttPlayerId id, const char *base_name)
{
  g_autofree char *name = name_file (id, base_name);

  return g_ptr_array_find_with_equal_func (self->retired, name, g_str_equal, NULL);
}

/* It is empty if the file is missing or cannot be read. */
static GKeyFile *
read_old_file (Upgrade *self, TttPlayerId id, const char *base_name)
{
  g_autofree char *name = name_file (id, base_name);
  g_autoptr (GBytes) bytes = read_bytes (self->household->root, name);

  return ttt_key_file_salvage (bytes);
}

static void
find_file (Upgrade *self, TttPlayerId id, const char *base_name)
{
  g_autofree char *name = name_file (id, base_name);

  if (exists (self->household->root, name))
    g_ptr_array_add (self->retired, g_steal_pointer (&name));
}

static void
find_files (Upgrade *self)
{
  /* The game's own folder is the first player's, and its state file may be the new one. */
  if (self->ids->len == 0 || g_array_index (self->ids, TttPlayerId, 0) != TTT_FIRST_PLAYER)
    g_array_prepend_vals (self->ids, &(TttPlayerId){ TTT_FIRST_PLAYER }, 1);
  find_file (self, TTT_FIRST_PLAYER, LIST);
  for (guint i = 0; i < self->ids->len; i++)
    {
      if (i > 0 || self->household->state->has_older_file)
        find_file (self, g_array_index (self->ids, TttPlayerId, i), STATE);
      find_file (self, g_array_index (self->ids, TttPlayerId, i), LABEL);
    }
}

/* Whether @folder has none of the old files in another form. An upgrade that was cut short, or the
 * same backup once more, then leaves no second copy. */
static gboolean
can_hold_copy (Upgrade *self, const char *folder)
{
  for (guint i = 0; i < self->retired->len; i++)
    {
      g_autoptr (GBytes) old = read_bytes (self->household->root, self->retired->pdata[i]);
      g_autoptr (GBytes) kept = read_bytes (folder, self->retired->pdata[i]);

      if (exists (folder, self->retired->pdata[i]) &&
          (old == NULL || kept == NULL || !g_bytes_equal (old, kept)))
        return FALSE;
    }
  return TRUE;
}

static char *
choose_copy_folder (Upgrade *self)
{
  char *folder = g_build_filename (self->household->root, COPY, NULL);

  for (int number = 2; !can_hold_copy (self, folder); number++)
    {
      g_free (folder);
      folder = g_strdup_printf ("%s/" COPY "-%d", self->household->root, number);
    }
  return folder;
}

static gboolean
copy_file (Upgrade *self, const char *name, GError **error)
{
  g_autoptr (GBytes) bytes = read_bytes (self->household->root, name);
  g_autofree char *target = g_build_filename (self->copy, name, NULL);

  ttt_disk_clear_leftovers (target);
  return bytes == NULL || exists (self->copy, name) ||
         ttt_disk_replace (target, NULL, bytes, error);
}

/* The files that stay in use are copied too, so that the copy is a whole backup. */
static gboolean
copy_files (Upgrade *self, GError **error)
{
  static const char *const in_use[] = { "progress.ini", "mistakes.ini", "games.ini" };

  for (guint i = 0; i < self->retired->len; i++)
    if (!copy_file (self, self->retired->pdata[i], error))
      return FALSE;
  for (guint i = 0; i < self->ids->len; i++)
    for (guint j = 0; j < G_N_ELEMENTS (in_use); j++)
      {
        g_autofree char *name = name_file (g_array_index (self->ids, TttPlayerId, i), in_use[j]);

        if (!copy_file (self, name, error))
          return FALSE;
      }
  return TRUE;
}

/* Saving the new state file is the one step that completes the upgrade. */
static gboolean
prepare_save (gpointer data, GError **error)
{
  Upgrade *self = data;

  if (!self->is_copied && !(self->is_copied = copy_files (self, error)))
    return FALSE;
  if (ttt_household_flush_lists (self->household))
    return TRUE;
  g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "A list of games is not saved");
  return FALSE;
}

static void
remove_old_files (Upgrade *self, TttStore *store)
{
  for (guint i = 0; i < self->retired->len; i++)
    {
      const char *name = self->retired->pdata[i];
      g_autofree char *path = g_build_filename (self->household->root, name, NULL);
      g_autofree char *kept = g_build_filename (self->copy, name, NULL);
      g_autofree char *folder = g_path_get_dirname (kept);

      if (g_str_equal (name, STATE))
        continue;
      /* One that could not be read has no copy yet. */
      if (exists (self->copy, name))
        g_remove (path);
      else if (g_mkdir_with_parents (folder, 0700) == 0)
        g_rename (path, kept);
    }
  ttt_store_set_precondition (store, NULL, NULL);
  g_signal_handlers_disconnect_by_data (store, self);
  g_object_set_data (G_OBJECT (store), UPGRADE, NULL);
}

static TttPlayerId
read_id (GKeyFile *file, const char *group, const char *key)
{
  g_autofree char *text = g_key_file_get_value (file, group, key, NULL);

  return ttt_player_id_read (text);
}

/* A player who is known already stays as they are. */
static void
admit (Upgrade *self, TttPlayerId id, GKeyFile *file, const char *group)
{
  g_autofree char *name = g_key_file_get_value (file, group, "name", NULL);
  g_autofree char *picture = g_key_file_get_value (file, group, "picture", NULL);
  g_autofree char *level = g_key_file_get_value (file, group, "level", NULL);
  TttPlayer player = { id, .picture = ttt_animal_find (picture) };
  TttState *state = self->household->state;

  if (id == TTT_GUEST || ttt_state_find_player (state, id) != NULL)
    return;
  ttt_player_set_name (&player, name != NULL ? name : "");
  if (id != TTT_FIRST_PLAYER)
    ttt_roster_fill_in (&state->roster, &player);
  if (ttt_state_admit (state, player) && level != NULL)
    ttt_level_find (level, &ttt_state_get_table (state, id, TTT_GUEST)->level);
}

/* Whoever the list lacks has a copy of their entry in their folder. */
static void
admit_players (Upgrade *self, GKeyFile *list)
{
  g_auto (GStrv) groups = g_key_file_get_groups (list, NULL);

  for (char **group = groups; *group != NULL; group++)
    if (g_key_file_has_key (list, *group, "name", NULL))
      admit (self, read_id (list, *group, "id"), list, *group);
  for (guint i = 0; i < self->ids->len; i++)
    {
      TttPlayerId id = g_array_index (self->ids, TttPlayerId, i);
      g_autoptr (GKeyFile) label = NULL;

      if (!has_retired (self, id, STATE) && !has_retired (self, id, LABEL))
        continue;
      label = read_old_file (self, id, LABEL);
      admit (self, id, label, "Player");
    }
}

static void
report_loss (Upgrade *self, TttPlayerId id, const char *loss)
{
  g_autofree char *name = name_file (id, STATE);
  g_autofree char *path = g_build_filename (self->copy, name, NULL);
  g_autofree char *place = ttt_store_describe_copy (path);

  ttt_household_report_loss (self->household, id, loss);
  ttt_household_report_loss (self->household, TTT_GUEST, place);
}

/* The player on the first card comes first, so that the game on screen keeps its place. */
static void
import_states (Upgrade *self, TttPlayerId first, TttPlayerId second)
{
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func (ttt_old_state_free);

  for (guint i = 0; i < self->ids->len; i++)
    {
      TttPlayerId id = g_array_index (self->ids, TttPlayerId, i);
      g_autoptr (GKeyFile) file = NULL;
      const char *loss;

      if (!has_retired (self, id, STATE))
        continue;
      file = read_old_file (self, id, STATE);
      g_ptr_array_insert (states, id == first ? 0 : -1, ttt_old_state_read (id, file, &loss));
      if (loss != NULL)
        report_loss (self, id, loss);
    }
  ttt_old_state_import (self->household, states, first, second);
}

/* With no room for someone, their files stay where they are until there is. */
static void
leave_out_strangers (Upgrade *self)
{
  for (guint i = 0; i < self->ids->len; i++)
    {
      TttPlayerId id = g_array_index (self->ids, TttPlayerId, i);
      g_autofree char *folder = name_file (id, "/");

      for (guint j = self->retired->len; j-- > 0;)
        if (id != TTT_FIRST_PLAYER && g_str_has_prefix (self->retired->pdata[j], folder) &&
            ttt_state_find_player (self->household->state, id) == NULL)
          g_ptr_array_remove_index (self->retired, j);
    }
}

void
ttt_upgrade (TttHousehold *household)
{
  Upgrade *self = g_new (Upgrade, 1);
  g_autoptr (GKeyFile) list = NULL;
  TttPlayerId first;

  *self = (Upgrade){ household, ttt_profile_list_owners (household->root),
                     g_ptr_array_new_with_free_func (g_free) };
  find_files (self);
  list = read_old_file (self, TTT_FIRST_PLAYER, LIST);
  admit_players (self, list);
  leave_out_strangers (self);
  if (self->retired->len == 0)
    {
      free_upgrade (self);
      return;
    }
  self->copy = choose_copy_folder (self);
  self->is_copied = copy_files (self, NULL);
  first = read_id (list, "Seats", "home");
  if (ttt_roster_find (household->roster, first) == NULL)
    first = household->roster->players[0].id;
  import_states (self, first, read_id (list, "Seats", "second"));

  g_object_set_data_full (G_OBJECT (household->store), UPGRADE, self,
                          (GDestroyNotify) free_upgrade);
  ttt_store_set_precondition (household->store, prepare_save, self);
  g_signal_connect_swapped (household->store, "saved", G_CALLBACK (remove_old_files), self);
  ttt_household_save (household);
}
