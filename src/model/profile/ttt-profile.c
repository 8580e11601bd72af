#include "ttt-profile.h"

G_DEFINE_FINAL_TYPE (TttProfile, ttt_profile, G_TYPE_OBJECT)

static void
ttt_profile_finalize (GObject *object)
{
  for (int i = 0; i < TTT_N_STORES; i++)
    g_object_unref (TTT_PROFILE (object)->stores[i]);
  G_OBJECT_CLASS (ttt_profile_parent_class)->finalize (object);
}

static void
ttt_profile_class_init (TttProfileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_profile_finalize;
}

static void
ttt_profile_init (TttProfile *self)
{
  const GType types[TTT_N_STORES] = { TTT_TYPE_STATE_FILE, TTT_TYPE_PROGRESS, TTT_TYPE_MISTAKES,
                                      TTT_TYPE_PAST_GAMES };

  for (int i = 0; i < TTT_N_STORES; i++)
    self->stores[i] = g_object_new (types[i], NULL);
  self->state_file = TTT_STATE_FILE (self->stores[0]);
  self->progress = TTT_PROGRESS (self->stores[1]);
  self->mistakes = TTT_MISTAKES (self->stores[2]);
  self->past_games = TTT_PAST_GAMES (self->stores[3]);
}

void
ttt_profile_open (TttProfile *self, const char *folder)
{
  ttt_state_file_open (self->state_file, folder);
  ttt_store_open (TTT_STORE (self->progress), folder);
  ttt_mistakes_open (self->mistakes, folder);
  ttt_store_open (TTT_STORE (self->past_games), folder);
}

void
ttt_profile_add_game (TttProfile *self, const TttRecord *record, const TttPlayer *rival)
{
  TttMark winner = ttt_position_get_winner (ttt_record_get_position (record));

  ttt_past_games_add (self->past_games, record, rival);
  if (ttt_record_counts (record) && !ttt_pairing_has_guest (record->pairing) &&
      winner == ttt_mark_other (record->person))
    ttt_mistakes_add_loss (self->mistakes, record->history);
}
