#include "ttt-player.h"

TttPlayer *
ttt_player_new (const char *folder, TttGame *game)
{
  TttPlayer *self = g_new (TttPlayer, 1);

  self->game = g_object_ref (game);
  self->autosave = ttt_autosave_new (folder, game);
  self->progress = ttt_progress_new (folder);
  self->mistakes = ttt_mistakes_new (folder, game);
  self->past_games = ttt_past_games_new (folder, game);
  return self;
}

void
ttt_player_free (TttPlayer *self)
{
  gpointer files[] = { self->progress, self->mistakes, self->past_games };

  /* A reply that comes while the files are written must reach none of them. */
  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    g_signal_handlers_disconnect_by_data (self->game, files[i]);
  ttt_autosave_finish (self->autosave);
  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      ttt_lazy_file_flush (files[i]);
      g_object_unref (files[i]);
    }
  g_object_unref (self->autosave);
  g_object_unref (self->game);
  g_free (self);
}
