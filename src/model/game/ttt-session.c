#include "ttt-session.h"

G_DEFINE_FINAL_TYPE (TttSession, ttt_session, G_TYPE_OBJECT)

enum
{
  PROP_COMPUTER = 1,
  PROP_LEVEL,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

/* Its nicks are the values that GSettings stores. */
static GType ttt_level_get_type (void);

G_DEFINE_ENUM_TYPE (TttLevel,
                    ttt_level,
                    G_DEFINE_ENUM_VALUE (TTT_LEVEL_EASY, "easy"),
                    G_DEFINE_ENUM_VALUE (TTT_LEVEL_MEDIUM, "medium"),
                    G_DEFINE_ENUM_VALUE (TTT_LEVEL_HARD, "hard"),
                    G_DEFINE_ENUM_VALUE (TTT_LEVEL_EXPERT, "expert"),
                    G_DEFINE_ENUM_VALUE (TTT_LEVEL_MASTER, "master"),
                    G_DEFINE_ENUM_VALUE (TTT_LEVEL_PERFECT, "perfect"))

static const TttRecord *
get_record (TttSession *self)
{
  return ttt_game_get_record (self->game);
}

static const TttPosition *
get_position (TttSession *self)
{
  return ttt_game_get_position (self->game);
}

/* Of the seat that is to move, or NULL once the game is over. */
static const TttSeatTraits *
get_mover (TttSession *self)
{
  TttSeat seat =
      get_position (self)->turn == get_record (self)->person ? self->home : self->opponent;

  return ttt_position_is_over (get_position (self)) ? NULL : &ttt_seat_traits[seat.kind];
}

/* Undo and Redo pass over the turns of a seat that is not here. */
static TttMark
get_undoer (TttSession *self)
{
  return ttt_seat_traits[self->opponent.kind].is_here ? TTT_MARK_NONE : get_record (self)->person;
}

static void
on_reply (const TttJobResult *result, gpointer owner)
{
  TttSession *self = owner;

  self->reply = NULL;
  ttt_game_play (self->game, result->move, ttt_session_get_pairing (self));
}

static void
seat_opponent (TttSession *self, TttSeat seat)
{
  if (seat.player == self->home.player || ttt_roster_find (&self->roster, seat.player) == NULL)
    seat.player = TTT_GUEST;
  self->opponent = seat;
  ttt_game_set_rival (self->game, ttt_pairing_get_rival (ttt_session_get_pairing (self)));
}

static void
notify_opponent (TttSession *self)
{
  TttSeat old = self->notified;

  self->notified = self->opponent;
  if (old.kind != self->opponent.kind)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_COMPUTER]);
  if (old.level != self->opponent.level)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LEVEL]);
}

/* Every transition ends here, so no reply can outlive the position that it was meant for. */
static void
follow (TttSession *self, TttChange change)
{
  const TttSeatTraits *mover = get_mover (self);

  notify_opponent (self);
  g_clear_pointer (&self->reply, ttt_job_cancel);
  if (mover != NULL && mover->ask != NULL)
    self->reply = mover->ask (get_position (self), self->opponent.level, g_rand_int (self->rand),
                              self->pause, on_reply, self);
  /* The coach's work on an unchanged board holds, unless “you” now means someone else. */
  if (change != TTT_CHANGE_OPTIONS || ttt_session_get_person (self) != self->studied_person)
    ttt_session_study (self);
  g_signal_emit (self, changed_signal, 0, change);
}

/* A game counts only for the opponent that made all its moves, the opening one too. */
static gboolean
needs_new_opening (TttSession *self)
{
  return get_record (self)->origin == TTT_ORIGIN_PLAYED &&
         !ttt_record_shows_persons_move (get_record (self)) && !ttt_session_counts (self);
}

static void
ttt_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TttSeat opponent = TTT_SESSION (object)->opponent;

  if (id == PROP_COMPUTER)
    g_value_set_boolean (value, opponent.kind == TTT_SEAT_COMPUTER);
  else
    g_value_set_enum (value, (int) opponent.level);
}

static void
ttt_session_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TttSession *self = TTT_SESSION (object);
  TttSeat seat = self->opponent;
  gboolean changes_rival;

  if (id == PROP_COMPUTER)
    seat.kind = g_value_get_boolean (value) ? TTT_SEAT_COMPUTER : TTT_SEAT_PERSON;
  else
    seat.level = g_value_get_enum (value);
  if (self->opponent.kind == seat.kind && self->opponent.level == seat.level)
    return;
  changes_rival = self->opponent.kind != seat.kind && seat.player != TTT_GUEST;
  seat_opponent (self, seat);
  if (needs_new_opening (self) || (changes_rival && ttt_game_needs_other_sides (self->game)))
    ttt_game_start (self->game, get_position (self)->rules);
  else
    follow (self, TTT_CHANGE_OPTIONS);
}

static void
ttt_session_finalize (GObject *object)
{
  TttSession *self = TTT_SESSION (object);

  g_clear_pointer (&self->reply, ttt_job_cancel);
  g_object_unref (self->coach);
  g_object_unref (self->game);
  g_rand_free (self->rand);
  G_OBJECT_CLASS (ttt_session_parent_class)->finalize (object);
}

static void
ttt_session_class_init (TttSessionClass *klass)
{
  const GParamFlags option = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ttt_session_get_property;
  object_class->set_property = ttt_session_set_property;
  object_class->finalize = ttt_session_finalize;
  properties[PROP_COMPUTER] = g_param_spec_boolean ("computer", NULL, NULL, TRUE, option);
  properties[PROP_LEVEL] =
      g_param_spec_enum ("level", NULL, NULL, ttt_level_get_type (), TTT_LEVEL_MEDIUM, option);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  changed_signal = g_signal_new ("changed", TTT_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
ttt_session_init (TttSession *self)
{
  self->home = (TttSeat){ TTT_SEAT_PERSON };
  self->opponent = self->notified = (TttSeat){ TTT_SEAT_COMPUTER, TTT_LEVEL_MEDIUM };
  self->game = g_object_new (TTT_TYPE_GAME, NULL);
  g_signal_connect_object (self->game, "changed", G_CALLBACK (follow), self, G_CONNECT_SWAPPED);
}

TttSession *
ttt_session_new (guint32 seed, int pause)
{
  TttSession *self = g_object_new (TTT_TYPE_SESSION, NULL);

  self->rand = g_rand_new_with_seed (seed);
  self->pause = pause;
  self->coach = ttt_coach_new (pause);
  return self;
}

TttSession *
ttt_session_new_past (TttSession *present,
                      const TttHistory *history,
                      TttPairing pairing,
                      TttMark person,
                      const TttPlayer *rival)
{
  TttSession *self = ttt_session_new (g_rand_int (present->rand), present->pause);
  TttRecord *record =
      ttt_record_new_take (ttt_history_copy (history), TTT_ORIGIN_PAST,
                           person != TTT_MARK_NONE ? person : TTT_MARK_X, TTT_MARK_X);
  TttOpenGames games = { 0 };

  record->joined_at = 0;
  record->pairing = pairing;
  if (rival != NULL)
    self->roster = (TttRoster){ { *ttt_session_get_player (present, TTT_COLUMN_HOME), *rival }, 2 };
  ttt_session_seat (self, present->home.player, pairing.opponent);
  ttt_open_games_replace_take (&games, record);
  ttt_game_resume_take (self->game, &games, ttt_game_get_score (present->game));
  return self;
}

void
ttt_session_set_roster (TttSession *self, const TttRoster *roster)
{
  self->roster = *roster;
  seat_opponent (self, self->opponent);
}

void
ttt_session_seat (TttSession *self, TttPlayerId home, TttSeat opponent)
{
  self->home.player = home;
  seat_opponent (self, opponent);
}

void
ttt_session_settle (TttSession *self)
{
  if (needs_new_opening (self) || ttt_game_needs_other_sides (self->game))
    ttt_game_start (self->game, get_position (self)->rules);
}

const TttPlayer *
ttt_session_get_player (TttSession *self, TttColumn column)
{
  if (column == TTT_COLUMN_DRAWS)
    return NULL;
  return ttt_roster_find (&self->roster,
                          column == TTT_COLUMN_HOME
                              ? self->home.player
                              : ttt_pairing_get_rival (ttt_session_get_pairing (self)));
}

TttPairing
ttt_session_get_pairing (TttSession *self)
{
  TttPairing pairing = { get_position (self)->rules, self->opponent };

  pairing.opponent.level = ttt_rules_get_rung (pairing.rules, self->opponent.level)->level;
  return pairing;
}

TttSeat
ttt_session_get_opponent (TttSession *self)
{
  return self->opponent;
}

const TttTally *
ttt_session_get_tally (TttSession *self)
{
  return ttt_game_get_tally (self->game, ttt_session_get_pairing (self));
}

TttMark
ttt_session_get_person (TttSession *self)
{
  return self->opponent.kind == TTT_SEAT_PERSON ? TTT_MARK_NONE : get_record (self)->person;
}

TttMark
ttt_session_get_mark (TttSession *self, TttColumn column)
{
  TttMark home = ttt_record_get_home (get_record (self), ttt_session_get_pairing (self));

  if (column == TTT_COLUMN_DRAWS)
    return TTT_MARK_NONE;
  return column == TTT_COLUMN_HOME ? home : ttt_mark_other (home);
}

TttSides
ttt_session_get_sides (TttSession *self)
{
  const TttPlayer *home = ttt_session_get_player (self, TTT_COLUMN_HOME);
  const TttPlayer *rival = ttt_session_get_player (self, TTT_COLUMN_AWAY);
  TttMark mark = ttt_session_get_mark (self, TTT_COLUMN_HOME);
  TttSides sides = { ttt_session_get_person (self) };

  /* Nobody gets the credit for a game that others played. */
  if (ttt_position_is_over (get_position (self)) &&
      ttt_session_get_ending_column (self) == TTT_N_COLUMNS)
    return sides;
  if (home != NULL && (rival != NULL || *home->name != '\0'))
    sides.names[mark] = ttt_player_get_name (home);
  if (rival != NULL)
    sides.names[ttt_mark_other (mark)] = ttt_player_get_name (rival);
  return sides;
}

TttEnding
ttt_session_get_ending (TttSession *self)
{
  TttMark winner = ttt_position_get_winner (get_position (self));

  if (winner == TTT_MARK_NONE)
    return ttt_position_is_over (get_position (self)) ? TTT_ENDING_DRAW : TTT_ENDING_NONE;
  return ttt_mark_other (winner) == ttt_session_get_person (self) ? TTT_ENDING_DEFEAT
                                                                  : TTT_ENDING_TRIUMPH;
}

TttColumn
ttt_session_get_ending_column (TttSession *self)
{
  const TttRecord *record = get_record (self);
  TttPairing pairing = ttt_session_get_pairing (self);

  if (!ttt_position_is_over (get_position (self)) ||
      (ttt_record_is_played_in (record) && !ttt_pairing_equal (record->pairing, pairing)))
    return TTT_N_COLUMNS;
  return ttt_column_for_outcome (get_position (self)->outcome,
                                 ttt_record_get_home (record, pairing));
}

gboolean
ttt_session_counts (TttSession *self)
{
  return ttt_record_will_count (get_record (self), ttt_session_get_pairing (self));
}

gboolean
ttt_session_is_thinking (TttSession *self)
{
  return self->reply != NULL;
}

gboolean
ttt_session_is_persons_turn (TttSession *self)
{
  return get_mover (self) != NULL && get_mover (self)->is_here && !self->is_held;
}

gboolean
ttt_session_can_hint (TttSession *self)
{
  return ttt_session_is_persons_turn (self) && ttt_seat_traits[self->opponent.kind].allows_hints;
}

gboolean
ttt_session_can_undo (TttSession *self)
{
  return ttt_game_can_undo (self->game, get_undoer (self));
}

gboolean
ttt_session_play (TttSession *self, TttMove move)
{
  if (ttt_coach_get_shown_position (self->coach) != NULL)
    {
      ttt_coach_stop_show_me (self->coach);
      return FALSE;
    }
  if (ttt_coach_is_reviewing (self->coach))
    return ttt_coach_explore (self->coach, move);
  return ttt_session_is_persons_turn (self) &&
         ttt_game_play (self->game, move, ttt_session_get_pairing (self));
}

gboolean
ttt_session_would_undo_result (TttSession *self)
{
  return ttt_position_is_over (get_position (self)) && ttt_record_counts (get_record (self)) &&
         ttt_pairing_get_rival (get_record (self)->pairing) != TTT_GUEST;
}

int
ttt_session_continue (TttSession *self, const TttHistory *pasted)
{
  const TttHistory *own = get_record (self)->history;
  int n_known = ttt_history_get_cursor (own);

  if (self->opponent.kind != TTT_SEAT_PERSON || n_known == 0 ||
      ttt_history_get_cursor (pasted) == 0)
    return -1;
  /* An old message must not cost a game under way its latest moves. */
  if (!ttt_history_begins_with (pasted, own))
    return ttt_history_begins_with (own, pasted) && ttt_session_counts (self) &&
                   !ttt_position_is_over (get_position (self))
               ? 0
               : -1;
  ttt_game_play_rest (self->game, pasted, ttt_session_get_pairing (self));
  return ttt_history_get_cursor (pasted) - n_known;
}

void
ttt_session_hint (TttSession *self)
{
  g_return_if_fail (ttt_session_can_hint (self));

  ttt_game_note_hint (self->game);
  ttt_coach_request_hint (self->coach);
}

void
ttt_session_undo (TttSession *self)
{
  ttt_game_undo (self->game, get_undoer (self));
}

void
ttt_session_redo (TttSession *self)
{
  ttt_game_redo (self->game, ttt_session_get_pairing (self), get_undoer (self));
}

/* A game comes back with its own opponent, or the computer could spoil one between two people. */
void
ttt_session_switch (TttSession *self, TttRulesId rules)
{
  const TttRecord *waiting = ttt_game_find_unfinished (self->game, rules);

  if (rules == get_position (self)->rules)
    return;
  seat_opponent (self, ttt_record_recall_opponent (waiting, self->opponent));
  ttt_game_switch (self->game, rules);
}

void
ttt_session_study (TttSession *self)
{
  const TttRecord *record = get_record (self);
  gboolean is_own_past =
      record->origin == TTT_ORIGIN_PAST && !ttt_pairing_has_guest (record->pairing);

  self->studied_person = ttt_session_get_person (self);
  ttt_coach_study (self->coach, record->history,
                   is_own_past ? record->person : self->studied_person,
                   ttt_record_counts (record) && ttt_pairing_has_computer (record->pairing) &&
                       record->pairing.opponent.level == TTT_LEVEL_PERFECT);
}
