#include "ttt-autosave.h"

#include <glib/gi18n.h>

#include "ttt-prose.h"
#include "ttt-state.h"
#include "ttt-trouble.h"

struct _TttAutosave
{
  GObject parent_instance;

  TttGame *game;
  TttStore *store;
  char *trouble;
};

G_DEFINE_FINAL_TYPE (TttAutosave, ttt_autosave, G_TYPE_OBJECT)

static guint trouble_signal;

static void
report_take (TttAutosave *self, char *text)
{
  self->trouble = ttt_prose_join_take (self->trouble, text);
  g_signal_emit (self, trouble_signal, 0);
}

static void
on_failed (TttAutosave *self, const GError *error)
{
  report_take (self, ttt_trouble_describe_failure (self->store, error));
}

static void
save (TttAutosave *self)
{
  ttt_store_save_take (self->store, ttt_state_write (ttt_game_get_open_games (self->game),
                                                     ttt_game_get_score (self->game)));
}

/* NULL if nothing was lost. */
static const char *
describe_loss (const TttState *state)
{
  if (state->is_newer)
    return _ ("Your games and scores were saved by a newer version, so they cannot be opened.");
  if (state->lost_game && state->lost_score)
    return _ ("Some of your saved games and scores could not be read.");
  if (state->lost_game)
    return _ ("A saved game could not be read. Your scores are safe.");
  return state->lost_score ? _ ("A saved score could not be read. Your games are safe.") : NULL;
}

static void
resume (TttAutosave *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = ttt_store_load (self->store, &error);
  g_auto (TttState) state = { .lost_game = error != NULL, .lost_score = error != NULL };

  if (bytes != NULL)
    {
      state = ttt_state_read (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
      ttt_game_resume_take (self->game, &state.open, &state.score);
    }
  if (describe_loss (&state) == NULL)
    return;
  report_take (self, ttt_trouble_set_aside (self->store, describe_loss (&state)));
  save (self);
}

static void
ttt_autosave_finalize (GObject *object)
{
  TttAutosave *self = TTT_AUTOSAVE (object);

  g_object_unref (self->game);
  g_object_unref (self->store);
  g_free (self->trouble);
  G_OBJECT_CLASS (ttt_autosave_parent_class)->finalize (object);
}

static void
ttt_autosave_class_init (TttAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_autosave_finalize;
  trouble_signal = g_signal_new ("trouble", TTT_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
ttt_autosave_init (TttAutosave *self)
{
}

TttAutosave *
ttt_autosave_new (const char *folder, TttGame *game)
{
  TttAutosave *self = g_object_new (TTT_TYPE_AUTOSAVE, NULL);
  g_autofree char *path = g_build_filename (folder, "state.ini", NULL);

  self->game = g_object_ref (game);
  self->store = ttt_store_new (path, TTT_STATE_MAX_BYTES);
  g_signal_connect_object (self->store, "failed", G_CALLBACK (on_failed), self, G_CONNECT_SWAPPED);
  resume (self);
  g_signal_connect_object (game, "changed", G_CALLBACK (save), self, G_CONNECT_SWAPPED);
  return self;
}

char *
ttt_autosave_steal_trouble (TttAutosave *self)
{
  return g_steal_pointer (&self->trouble);
}

void
ttt_autosave_finish (TttAutosave *self)
{
  g_return_if_fail (TTT_IS_AUTOSAVE (self));

  g_signal_handlers_disconnect_by_data (self->game, self);
  ttt_store_flush (self->store);
}
