#include "ttt-upgrade.h"

#include <glib/gstdio.h>

#include "ttt-disk.h"
#include "ttt-key-file.h"
#include "ttt-old-state.h"
#include "ttt-opponent.h"
#include "ttt-record-format.h"

#define STATE "state.ini"
#define LIST "players.ini"
#define LABEL "player.ini"
#define COPY "before-upgrade"

typedef struct
{
  TttHousehold *household;
  GArray *ids;        /* Of everyone who has an old state file */
  GPtrArray *retired; /* The files that the new state file replaces, relative to the root */
  char *copy;         /* The folder that keeps them */
  gboolean is_copied;
} Upgrade;

static void
free_upgrade (gpointer data, GClosure *closure)
{
  Upgrade *self = data;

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

/* It is empty if the file is missing or cannot be read. */
static GKeyFile *
read_old_file (Upgrade *self, TttPlayerId id, const char *base_name)
{
  g_autofree char *name = name_file (id, base_name);
  g_autoptr (GBytes) bytes = read_bytes (self->household->root, name);

  return ttt_key_file_salvage (bytes);
}

/* Returns whether there is such a file. */
static gboolean
retire (Upgrade *self, TttPlayerId id, const char *base_name)
{
  g_autofree char *name = name_file (id, base_name);

  if (!exists (self->household->root, name))
    return FALSE;
  g_ptr_array_add (self->retired, g_steal_pointer (&name));
  return TRUE;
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
  const GArray *owners = self->household->owners;

  for (guint i = 0; i < self->retired->len; i++)
    if (!copy_file (self, self->retired->pdata[i], error))
      return FALSE;
  for (guint i = 0; i < owners->len; i++)
    for (guint j = 0; j < G_N_ELEMENTS (in_use); j++)
      {
        g_autofree char *name = name_file (g_array_index (owners, TttPlayerId, i), in_use[j]);

        if (!copy_file (self, name, error))
          return FALSE;
      }
  return TRUE;
}

/* Saving the new state file is the one step that completes the upgrade. */
static void
prepare_save (Upgrade *self, GError **error)
{
  self->is_copied = self->is_copied || copy_files (self, error);
  if (self->is_copied && !ttt_household_flush_lists (self->household))
    g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "A list of games is not saved");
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
  g_signal_handlers_disconnect_by_data (store, self);
}

/* A player who is known already stays as they are. */
static void
admit (Upgrade *self, TttPlayerId id, TttReader reader)
{
  g_autofree char *level = g_key_file_get_value (reader.file, reader.group, "level", NULL);
  TttPlayer player = { id };
  TttState *state = self->household->state;

  if (id == TTT_GUEST || ttt_state_find_player (state, id) != NULL)
    return;
  ttt_reader_get_player (&reader, &player);
  if (id != TTT_FIRST_PLAYER)
    ttt_roster_fill_in (&state->roster, &player);
  if (ttt_state_admit (state, player) && level != NULL)
    ttt_level_find (level, &ttt_state_get_table (state, id, TTT_GUEST)->level);
}

static void
search_folder (Upgrade *self, TttPlayerId id)
{
  const TttState *state = self->household->state;
  int n_earlier = (int) self->retired->len;
  /* The game's own folder is the first player's, and its state file may be the new one. */
  gboolean has_state =
      (id != TTT_FIRST_PLAYER || state->has_older_file) && retire (self, id, STATE);
  g_autoptr (GKeyFile) label = NULL;

  if (!retire (self, id, LABEL) && !has_state)
    return;
  /* Whoever the list lacks has a copy of their entry in their folder. */
  label = read_old_file (self, id, LABEL);
  admit (self, id, (TttReader){ label, "Player" });
  /* With no room for someone, their files stay where they are until there is. */
  if (id != TTT_FIRST_PLAYER && ttt_state_find_player (state, id) == NULL)
    g_ptr_array_set_size (self->retired, n_earlier);
  else if (has_state)
    g_array_append_val (self->ids, id);
}

static void
admit_players (Upgrade *self, GKeyFile *list)
{
  g_auto (GStrv) groups = g_key_file_get_groups (list, NULL);
  const GArray *owners = self->household->owners;

  for (char **group = groups; *group != NULL; group++)
    {
      TttReader reader = { list, *group };

      if (ttt_reader_has_key (&reader, "name"))
        admit (self, ttt_reader_get_player_id (&reader, "id"), reader);
    }
  search_folder (self, TTT_FIRST_PLAYER);
  for (guint i = 0; i < owners->len; i++)
    if (g_array_index (owners, TttPlayerId, i) != TTT_FIRST_PLAYER)
      search_folder (self, g_array_index (owners, TttPlayerId, i));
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
import_states (Upgrade *self, TttReader seats)
{
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func (ttt_old_state_free);
  TttPlayerId first = ttt_reader_get_player_id (&seats, "home");

  if (ttt_roster_find (self->household->roster, first) == NULL)
    first = self->household->roster->players[0].id;
  for (guint i = 0; i < self->ids->len; i++)
    {
      TttPlayerId id = g_array_index (self->ids, TttPlayerId, i);
      g_autoptr (GKeyFile) file = read_old_file (self, id, STATE);
      const char *loss;

      g_ptr_array_insert (states, id == first ? 0 : -1, ttt_old_state_read (id, file, &loss));
      if (loss != NULL)
        report_loss (self, id, loss);
    }
  ttt_old_state_import (self->household, states, first,
                        ttt_reader_get_player_id (&seats, "second"));
}

void
ttt_upgrade (TttHousehold *household)
{
  Upgrade *self = g_new (Upgrade, 1);
  g_autoptr (GKeyFile) list = NULL;

  *self = (Upgrade){ household, g_array_new (FALSE, FALSE, sizeof (TttPlayerId)),
                     g_ptr_array_new_with_free_func (g_free) };
  retire (self, TTT_FIRST_PLAYER, LIST);
  list = read_old_file (self, TTT_FIRST_PLAYER, LIST);
  admit_players (self, list);
  if (self->retired->len == 0)
    {
      free_upgrade (self, NULL);
      return;
    }
  self->copy = choose_copy_folder (self);
  self->is_copied = copy_files (self, NULL);
  import_states (self, (TttReader){ list, "Seats" });

  g_signal_connect_swapped (household->store, "saving", G_CALLBACK (prepare_save), self);
  g_signal_connect_data (household->store, "saved", G_CALLBACK (remove_old_files), self,
                         free_upgrade, G_CONNECT_SWAPPED);
  ttt_household_save (household);
}
