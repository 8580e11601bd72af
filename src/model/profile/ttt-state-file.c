#include "ttt-state-file.h"

#include <glib/gi18n.h>

#include "ttt-disk.h"
#include "ttt-state.h"

struct _TttStateFile
{
  TttStore parent_instance;

  TttState read; /* Until the game takes it */
  TttGame *game;
};

G_DEFINE_FINAL_TYPE (TttStateFile, ttt_state_file, TTT_TYPE_STORE)

static const char *
ttt_state_file_read (TttStore *store, GBytes *bytes, GBytes *earlier)
{
  TttState *state = &TTT_STATE_FILE (store)->read;

  *state = ttt_state_read (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  if (state->version > TTT_STATE_VERSION)
    return _ ("Your games and scores were saved by a newer version, so they cannot be opened.");
  if (state->lost_game && state->lost_score)
    return _ ("Some of your saved games and scores could not be read.");
  if (state->lost_game)
    return _ ("A saved game could not be read. Your scores are safe.");
  return state->lost_score ? _ ("A saved score could not be read. Your games are safe.") : NULL;
}

static char *
ttt_state_file_write (TttStore *store)
{
  TttStateFile *self = TTT_STATE_FILE (store);

  if (self->game == NULL)
    return ttt_state_write (&self->read.open, &self->read.score);
  return ttt_state_write (ttt_game_get_open_games (self->game), ttt_game_get_score (self->game));
}

static void
ttt_state_file_finalize (GObject *object)
{
  g_clear_object (&TTT_STATE_FILE (object)->game);
  G_OBJECT_CLASS (ttt_state_file_parent_class)->finalize (object);
}

static void
ttt_state_file_class_init (TttStateFileClass *klass)
{
  TttStoreClass *store_class = TTT_STORE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ttt_state_file_finalize;
  store_class->name = "state.ini";
  store_class->max_bytes = TTT_STATE_MAX_BYTES;
  store_class->read = ttt_state_file_read;
  store_class->write = ttt_state_file_write;
}

static void
ttt_state_file_init (TttStateFile *self)
{
}

/* Release 1.0.0 sets a later version's file aside, and leaves none or one of its own. Returns
 * whether there was such a file to add to @state. */
static gboolean
bring_back_set_aside (TttState *state, const char *path)
{
  g_autofree char *set_aside = ttt_disk_find_set_aside (path);
  g_autoptr (GBytes) bytes =
      set_aside != NULL ? ttt_disk_read (set_aside, TTT_STATE_MAX_BYTES, NULL) : NULL;
  g_auto (TttState) older = { 0 };

  if (bytes != NULL)
    older = ttt_state_read (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  if (older.version != TTT_STATE_VERSION || older.lost_game || older.lost_score)
    return FALSE;
  ttt_state_add_older (state, &older);
  return TRUE;
}

void
ttt_state_file_resume (TttStateFile *self, const char *folder, TttGame *game)
{
  g_autofree char *path = g_build_filename (folder, TTT_STORE_GET_CLASS (self)->name, NULL);
  gboolean is_missing = !g_file_test (path, G_FILE_TEST_EXISTS);
  gboolean has_grown;

  ttt_store_open (TTT_STORE (self), folder);
  has_grown = (is_missing || self->read.version == 1) && bring_back_set_aside (&self->read, path);
  ttt_game_resume_take (game, &self->read.open, &self->read.score);
  self->game = g_object_ref (game);
  g_signal_connect_object (game, "changed", G_CALLBACK (ttt_store_save), self, G_CONNECT_SWAPPED);
  if (has_grown)
    ttt_store_save (TTT_STORE (self));
}
