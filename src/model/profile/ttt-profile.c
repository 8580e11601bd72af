#include "ttt-profile.h"

#include <string.h>

#include "ttt-prose.h"

G_DEFINE_FINAL_TYPE (TttProfile, ttt_profile, G_TYPE_OBJECT)

static guint trouble_signal;

static void
on_trouble (TttProfile *self, const char *text)
{
  /* A full disk is the same news whichever file meets it. */
  if (self->trouble != NULL && strstr (self->trouble, text) != NULL)
    return;
  self->trouble = ttt_prose_join_take (self->trouble, g_strdup (text));
  g_signal_emit (self, trouble_signal, 0);
}

static void
ttt_profile_finalize (GObject *object)
{
  TttProfile *self = TTT_PROFILE (object);

  g_object_unref (self->state_file);
  g_object_unref (self->progress);
  g_object_unref (self->mistakes);
  g_object_unref (self->past_games);
  g_object_unref (self->game);
  g_free (self->trouble);
  G_OBJECT_CLASS (ttt_profile_parent_class)->finalize (object);
}

static void
ttt_profile_class_init (TttProfileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_profile_finalize;
  trouble_signal = g_signal_new ("trouble", TTT_TYPE_PROFILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static gpointer
new_store (TttProfile *self, GType type)
{
  gpointer store = g_object_new (type, NULL);

  g_signal_connect_object (store, "trouble", G_CALLBACK (on_trouble), self, G_CONNECT_SWAPPED);
  return store;
}

static void
ttt_profile_init (TttProfile *self)
{
  self->state_file = new_store (self, TTT_TYPE_STATE_FILE);
  self->progress = new_store (self, TTT_TYPE_PROGRESS);
  self->mistakes = new_store (self, TTT_TYPE_MISTAKES);
  self->past_games = new_store (self, TTT_TYPE_PAST_GAMES);
}

TttProfile *
ttt_profile_new (const char *folder, TttGame *game)
{
  TttProfile *self = g_object_new (TTT_TYPE_PROFILE, NULL);

  self->game = g_object_ref (game);
  ttt_state_file_resume (self->state_file, folder, game);
  ttt_store_open (TTT_STORE (self->progress), folder);
  ttt_store_open (TTT_STORE (self->mistakes), folder);
  ttt_store_open (TTT_STORE (self->past_games), folder);
  ttt_mistakes_follow (self->mistakes, game);
  ttt_past_games_follow (self->past_games, game);
  return self;
}

char *
ttt_profile_steal_trouble (TttProfile *self)
{
  return g_steal_pointer (&self->trouble);
}

void
ttt_profile_close (TttProfile *self)
{
  /* The mistakes come last, because a search that ends meanwhile saves them again. */
  gpointer stores[] = { self->state_file, self->progress, self->past_games, self->mistakes };

  /* A reply that comes while the files are written must reach none of them. */
  for (guint i = 0; i < G_N_ELEMENTS (stores); i++)
    g_signal_handlers_disconnect_by_data (self->game, stores[i]);
  for (guint i = 0; i < G_N_ELEMENTS (stores); i++)
    ttt_store_flush (stores[i]);
}
