#include "ttt-visit-game.h"

#include "ttt-visit-text.h"

G_DEFINE_FINAL_TYPE (TttVisitGame, ttt_visit_game, G_TYPE_OBJECT)

static int
count_moves_ahead (TttVisitGame *self)
{
  return ttt_history_get_cursor (ttt_game_get_history (self->session->game)) -
         ttt_history_get_cursor (self->visit->match->history);
}

static void
on_visit_changed (TttVisitGame *self, TttNews news)
{
  const TttMatch *match = self->visit->match;
  TttGame *game = self->session->game;

  self->session->is_held = ttt_match_is_asking (match) || ttt_visit_has_ended (self->visit);
  if (news == TTT_NEWS_MOVED && count_moves_ahead (self) < 0)
    ttt_game_play (game, ttt_position_get_last_move (ttt_history_get_position (match->history)),
                   ttt_session_get_pairing (self->session));
  else if (news == TTT_NEWS_UNDONE)
    ttt_game_undo (game, match->undoer);
  else if (news == TTT_NEWS_STARTED)
    ttt_game_paste_take (game, ttt_history_copy (match->history));
}

static void
on_game_changed (TttVisitGame *self, TttChange change)
{
  if (change == TTT_CHANGE_MOVED && count_moves_ahead (self) > 0)
    ttt_visit_play (self->visit,
                    ttt_position_get_last_move (ttt_game_get_position (self->session->game)));
}

/* Afterwards it is a game between two people like any other. */
static TttRecord
as_past (const TttRecord *record)
{
  TttRecord past = *record;

  past.pairing.opponent.kind = TTT_SEAT_PERSON;
  return past;
}

static void
on_finished (TttVisitGame *self, const TttRecord *record)
{
  TttRecord past = as_past (record);

  ttt_profile_add_game (self->profile, &past,
                        ttt_session_get_player (self->session, TTT_COLUMN_AWAY));
}

static void
on_reopening (TttVisitGame *self, const TttRecord *record)
{
  TttRecord past = as_past (record);

  ttt_past_games_remove (self->profile->past_games, &past);
}

static void
ttt_visit_game_finalize (GObject *object)
{
  TttVisitGame *self = TTT_VISIT_GAME (object);

  g_object_unref (self->visit);
  g_object_unref (self->session);
  g_object_unref (self->profile);
  G_OBJECT_CLASS (ttt_visit_game_parent_class)->finalize (object);
}

static void
ttt_visit_game_class_init (TttVisitGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_visit_game_finalize;
}

static void
ttt_visit_game_init (TttVisitGame *self)
{
}

static TttSession *
new_session (TttVisit *visit, TttSession *at_home)
{
  TttSession *session = ttt_session_new (0, at_home->pause);
  TttRoster roster = { { *ttt_session_get_player (at_home, TTT_COLUMN_HOME),
                         { TTT_VISITOR, .picture = visit->friend.picture } },
                       2 };

  ttt_player_set_name (&roster.players[1], ttt_visit_text_name (&visit->friend));
  ttt_session_set_roster (session, &roster);
  ttt_session_seat (session, roster.players[0].id,
                    (TttSeat){ TTT_SEAT_FRIEND, .player = TTT_VISITOR });
  g_object_set (session->game, "play-as", visit->match->mark, NULL);
  ttt_game_paste_take (session->game, ttt_history_copy (visit->match->history));
  return session;
}

TttVisitGame *
ttt_visit_game_new (TttVisit *visit, TttHousehold *household)
{
  TttVisitGame *self = g_object_new (TTT_TYPE_VISIT_GAME, NULL);

  self->visit = g_object_ref (visit);
  self->session = new_session (visit, household->session);
  self->profile = g_object_ref (household->profile);
  g_signal_connect_object (visit, "changed", G_CALLBACK (on_visit_changed), self,
                           G_CONNECT_SWAPPED);
  g_object_connect (self->session->game, "swapped-object-signal::changed", on_game_changed, self,
                    "swapped-object-signal::finished", on_finished, self,
                    "swapped-object-signal::reopening", on_reopening, self, NULL);
  return self;
}
