#include "ttt-state-file.h"

#include <glib/gi18n.h>

#include "ttt-disk.h"

#define NAME "state.ini"

struct _TttStateFile
{
  TttStore parent_instance;

  TttState read; /* While there is no game */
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
  ttt_state_clear (&TTT_STATE_FILE (object)->read);
  g_clear_object (&TTT_STATE_FILE (object)->game);
  G_OBJECT_CLASS (ttt_state_file_parent_class)->finalize (object);
}

static void
ttt_state_file_class_init (TttStateFileClass *klass)
{
  TttStoreClass *store_class = TTT_STORE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ttt_state_file_finalize;
  store_class->name = NAME;
  store_class->max_bytes = TTT_STATE_MAX_BYTES;
  store_class->read = ttt_state_file_read;
  store_class->write = ttt_state_file_write;
}

static void
ttt_state_file_init (TttStateFile *self)
{
}

/* @path may be NULL. */
static TttState
peek (const char *path)
{
  g_autoptr (GBytes) bytes = path != NULL ? ttt_disk_read (path, TTT_STATE_MAX_BYTES, NULL) : NULL;

  return bytes != NULL ? ttt_state_read (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
                       : (TttState){ 0 };
}

/* Release 1.0.0 sets a later version's file aside, and leaves none or one of its own. Returns
 * whether there was such a file to add to @state. */
static gboolean
bring_back_set_aside (TttState *state, const char *path)
{
  g_autofree char *set_aside = ttt_disk_find_set_aside (path);
  g_auto (TttState) older = peek (set_aside);

  if (older.version != TTT_STATE_VERSION || older.lost_game || older.lost_score)
    return FALSE;
  ttt_state_add_older (state, &older);
  return TRUE;
}

void
ttt_state_file_open (TttStateFile *self, const char *folder)
{
  g_autofree char *path = g_build_filename (folder, NAME, NULL);
  gboolean is_missing = !g_file_test (path, G_FILE_TEST_EXISTS);

  ttt_store_open (TTT_STORE (self), folder);
  if ((is_missing || self->read.version == 1) && bring_back_set_aside (&self->read, path))
    ttt_store_save (TTT_STORE (self));
}

void
ttt_state_file_play (TttStateFile *self, TttGame *game)
{
  self->game = g_object_ref (game);
  ttt_game_resume_take (game, &self->read.open, &self->read.score);
  g_signal_connect_object (game, "changed", G_CALLBACK (ttt_store_save), self, G_CONNECT_SWAPPED);
}

void
ttt_state_file_rest (TttStateFile *self)
{
  if (self->game == NULL)
    return;
  g_signal_handlers_disconnect_by_data (self->game, self);
  self->read.open = ttt_open_games_copy (ttt_game_get_open_games (self->game));
  self->read.score = *ttt_game_get_score (self->game);
  g_clear_object (&self->game);
}

TttState *
ttt_state_file_get_resting (TttStateFile *self)
{
  g_warn_if_fail (self->game == NULL);
  return &self->read;
}

int
ttt_state_file_count_stars (const char *folder)
{
  g_autofree char *path = g_build_filename (folder, NAME, NULL);
  g_auto (TttState) state = peek (path);

  return ttt_score_count_stars (&state.score);
}
