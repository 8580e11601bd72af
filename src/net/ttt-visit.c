#include "ttt-visit.h"

#include <string.h>

#include "ttt-address.h"
#include "ttt-notation.h"

enum
{
  RECONNECT_TICKS = 120,
};

G_DEFINE_FINAL_TYPE (TttVisit, ttt_visit, G_TYPE_OBJECT)

static guint changed_signal;

static void on_caller (gpointer owner, TttConnection *connection, const TttMessage *greeting);

static void
disconnect (TttVisit *self)
{
  g_clear_pointer (&self->connection, ttt_connection_free);
  g_clear_pointer (&self->listener, ttt_listener_free);
  g_clear_pointer (&self->publisher, ttt_publisher_free);
  g_clear_pointer (&self->dialer, ttt_dialer_free);
  g_clear_handle_id (&self->reconnect_timer, g_source_remove);
}

/* A handler of the signal may free the visit, so a caller must do nothing after this. */
static void
announce_stage (TttVisit *self, TttVisitStage stage, TttVisitEvent event)
{
  self->stage = stage;
  if (stage != TTT_VISIT_RECONNECTING)
    g_clear_handle_id (&self->reconnect_timer, g_source_remove);
  if (ttt_visit_has_ended (self))
    disconnect (self);
  g_signal_emit (self, changed_signal, 0, event);
}

static void
set_stage (TttVisit *self, TttVisitStage stage)
{
  if (stage != self->stage)
    announce_stage (self, stage, TTT_EVENT_STAGE);
}

static void
send_lines (TttVisit *self)
{
  self->connection->n_received = self->match->n_received;
  for (const TttMessage *line; (line = ttt_match_take_line (self->match)) != NULL;)
    ttt_connection_send (self->connection, line);
}

/* The handlers save the game before the friend hears of it, so no kill leaves this side without its
 * own move. */
static void
emit_and_send (TttVisit *self, TttVisitEvent event)
{
  g_signal_emit (g_object_ref (self), changed_signal, 0, event);
  if (self->stage == TTT_VISIT_PLAYING)
    send_lines (self);
  g_object_unref (self);
}

/* Does nothing if it listens already. During a break it is published only if a friend who has
 * started afresh could join. */
static gboolean
listen_on (TttVisit *self, guint16 port, GError **error)
{
  if (self->listener != NULL)
    return TRUE;
  self->listener = ttt_listener_new (self->address, &port, self->tick_ms, on_caller, self, error);
  if (self->listener == NULL)
    return FALSE;
  self->port = port;
  if (self->match != NULL)
    self->rules = ttt_history_get_position (self->match->history)->rules;
  if ((self->match == NULL || self->recall != NULL) &&
      (self->address == NULL || !g_inet_address_get_is_loopback (self->address)))
    self->publisher = ttt_publisher_new (&self->me, self->rules, self->address, self->port);
  return TRUE;
}

static gboolean
on_reconnect_tick (gpointer data)
{
  TttVisit *self = data;

  if (++self->reconnect_ticks >= RECONNECT_TICKS)
    set_stage (self, TTT_VISIT_LOST);
  else if (self->dialer == NULL)
    listen_on (self, self->port, NULL);
  return G_SOURCE_CONTINUE;
}

/* Drops the connection, and keeps trying to get another for two minutes. */
static void
reconnect (TttVisit *self)
{
  g_clear_pointer (&self->connection, ttt_connection_free);
  if (self->dialer != NULL)
    ttt_dialer_redial (self->dialer);
  else
    listen_on (self, self->port, NULL);
  if (self->reconnect_timer == 0)
    {
      self->reconnect_ticks = 0;
      self->reconnect_timer = g_timeout_add (self->tick_ms, on_reconnect_tick, self);
    }
  set_stage (self, TTT_VISIT_RECONNECTING);
}

static void
receive_game_line (TttVisit *self, const TttMessage *message)
{
  gboolean was_delivered = ttt_match_is_delivered (self->match);
  TttVisitEvent event = ttt_match_receive (self->match, message);

  /* A friend who is about to leave waits to hear that the last move has come. */
  if (event == TTT_EVENT_MOVED &&
      ttt_position_is_over (ttt_history_get_position (self->match->history)))
    ttt_connection_send (self->connection,
                         &(TttMessage){ TTT_VERB_PING, .count = self->match->n_received });
  if (event == TTT_EVENT_BROKEN)
    set_stage (self, TTT_VISIT_BROKEN);
  else if (message->number > 0 || was_delivered != ttt_match_is_delivered (self->match))
    emit_and_send (self, event);
}

static void
on_friend_message (gpointer owner, TttConnection *connection, const TttMessage *message)
{
  if (message == NULL)
    reconnect (owner);
  else if (message->verb == TTT_VERB_LEAVE)
    set_stage (owner, TTT_VISIT_FRIEND_LEFT);
  else if (message->verb == TTT_VERB_QUIT)
    set_stage (owner, TTT_VISIT_FRIEND_QUIT);
  else
    receive_game_line (owner, message);
}

/* The friend has had @count lines of the match. As with set_stage(), nothing may follow a call. */
static void
start_playing (TttVisit *self, int count, TttVisitEvent event)
{
  ttt_connection_set_handler (self->connection, on_friend_message, self);
  if (!ttt_match_resume (self->match, count))
    {
      set_stage (self, TTT_VISIT_BROKEN);
      return;
    }
  send_lines (self);
  announce_stage (self, TTT_VISIT_PLAYING, event);
}

/* Friends who remember each other */

static void
send_id (TttVisit *self)
{
  TttMessage message = { TTT_VERB_FRIEND };

  memcpy (message.token, self->me.network_id, sizeof message.token);
  ttt_connection_send (self->connection, &message);
}

static void
recall_games (TttVisit *self, const char *network_id)
{
  TttHistory **games = self->own_games.games;

  memcpy (self->caller.network_id, network_id, sizeof self->caller.network_id);
  ttt_saved_games_clear (&self->own_games);
  self->recall (self->owner, &self->me, network_id, &self->own_games);
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    if (games[rules] != NULL && ttt_history_get_length (games[rules]) > TTT_MAX_SAVED_MOVES)
      g_clear_pointer (&games[rules], ttt_history_free);
}

static void
send_games (TttVisit *self)
{
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    {
      const TttHistory *game = self->own_games.games[rules];
      g_autofree char *text =
          game != NULL ? ttt_notation_write (game, ttt_history_get_length (game)) : NULL;

      if (game != NULL)
        ttt_connection_send (self->connection,
                             &(TttMessage){ TTT_VERB_GAME, .count = ttt_history_get_cursor (game),
                                            .mark = self->own_games.mark, .game = text });
    }
}

/* The caller becomes the friend. */
static void
start_match (TttVisit *self)
{
  gboolean is_host = self->dialer == NULL;
  const TttSavedGames *sides[] = { &self->friends_games, &self->own_games };

  self->friend = self->caller;
  g_clear_pointer (&self->match, ttt_match_free);
  if (*self->friend.network_id != '\0')
    self->match = ttt_match_new_remembered (is_host, self->rules, sides[is_host], sides[!is_host]);
  else
    self->match = ttt_match_new (is_host ? TTT_MARK_X : TTT_MARK_O, self->rules);
}

/* The host listens, and accepts one caller. */

static void
welcome (TttVisit *self, int count, TttVisitEvent event)
{
  g_clear_pointer (&self->listener, ttt_listener_free);
  g_clear_pointer (&self->publisher, ttt_publisher_free);
  /* After a break too, since the guest may not have had the first welcome. */
  if (self->match->remembers)
    send_games (self);
  ttt_connection_send (self->connection,
                       &(TttMessage){ TTT_VERB_WELCOME, .count = self->match->n_received,
                                      .rules = self->first_rules, .player = self->me });
  start_playing (self, count, event);
}

static void
let_in (TttVisit *self)
{
  memcpy (self->token, self->callers_token, sizeof self->token);
  self->first_rules = self->rules;
  start_match (self);
  welcome (self, 0, TTT_EVENT_MET);
}

static void
close_connection (TttVisit *self, TttVerb verb)
{
  if (self->connection != NULL)
    ttt_connection_close (g_steal_pointer (&self->connection), verb);
}

static void
wait_for_another (TttVisit *self)
{
  g_clear_pointer (&self->connection, ttt_connection_free);
  if (self->match != NULL)
    reconnect (self);
  else
    set_stage (self, TTT_VISIT_INVITING);
}

/* A caller can only wait or go, and once accepted, give their games and their id. */
static void
on_waiting_caller_message (gpointer owner, TttConnection *connection, const TttMessage *message)
{
  TttVisit *self = owner;
  TttVerb verb = message != NULL ? message->verb : TTT_VERB_QUIT;

  if (verb == TTT_VERB_FRIEND && self->is_accepted)
    {
      recall_games (self, message->token);
      let_in (self);
    }
  else if (verb == TTT_VERB_GAME
               ? !self->is_accepted || !ttt_saved_games_read (&self->friends_games, message)
               : verb != TTT_VERB_PING && verb != TTT_VERB_UNKNOWN)
    wait_for_another (self);
}

/* Of two callers, the one who looks less like a declined one may wait. */
static int
count_declines (TttVisit *self, TttConnection *connection, const TttPlayer *caller)
{
  return g_hash_table_contains (self->declined, connection->host) +
         g_hash_table_contains (self->declined, caller->name);
}

static gboolean
has_room_for (TttVisit *self, TttConnection *connection, const TttPlayer *caller)
{
  if (self->stage != TTT_VISIT_AWAITING_ACCEPT)
    return self->match == NULL || self->recall != NULL;
  return !self->is_accepted && count_declines (self, connection, caller) <
                                   count_declines (self, self->connection, &self->caller);
}

static void
take_caller (TttVisit *self, TttConnection *connection)
{
  self->connection = connection;
  self->is_accepted = FALSE;
  ttt_connection_set_handler (connection, on_waiting_caller_message, self);
}

static void
on_caller (gpointer owner, TttConnection *connection, const TttMessage *greeting)
{
  TttVisit *self = owner;

  if (greeting->verb == TTT_VERB_VERSION)
    {
      ttt_connection_free (connection);
      if (self->stage == TTT_VISIT_INVITING)
        g_signal_emit (self, changed_signal, 0, TTT_EVENT_NEWER_CALLER);
    }
  else if (self->match != NULL && g_str_equal (greeting->token, self->token))
    {
      close_connection (self, TTT_VERB_BUSY);
      self->connection = connection;
      welcome (self, greeting->count, TTT_EVENT_STAGE);
    }
  else if (greeting->verb == TTT_VERB_RESUME)
    ttt_connection_close (connection, TTT_VERB_GONE);
  else if (self->stage == TTT_VISIT_AWAITING_ACCEPT &&
           g_str_equal (greeting->token, self->callers_token))
    {
      /* The name on screen must be the one that is accepted, so it stays. */
      ttt_connection_free (self->connection);
      take_caller (self, connection);
    }
  else if (!has_room_for (self, connection, &greeting->player))
    ttt_connection_close (connection, TTT_VERB_BUSY);
  else
    {
      close_connection (self, TTT_VERB_BUSY);
      take_caller (self, connection);
      self->caller = greeting->player;
      memcpy (self->callers_token, greeting->token, sizeof self->token);
      announce_stage (self, TTT_VISIT_AWAITING_ACCEPT, TTT_EVENT_STAGE);
    }
}

gboolean
ttt_visit_invite (TttVisit *self, TttRulesId rules, GInetAddress *address, int port, GError **error)
{
  g_return_val_if_fail (TTT_IS_VISIT (self) && self->stage == TTT_VISIT_NEW, FALSE);
  self->rules = rules;
  g_set_object (&self->address, address);
  if (!(port < 0 && listen_on (self, TTT_USUAL_PORT, NULL)) &&
      !listen_on (self, MAX (port, 0), error))
    return FALSE;
  set_stage (self, TTT_VISIT_INVITING);
  return TRUE;
}

void
ttt_visit_answer_caller (TttVisit *self, gboolean accepts)
{
  if (self->stage != TTT_VISIT_AWAITING_ACCEPT)
    return;
  if (!accepts)
    {
      g_hash_table_add (self->declined, g_strdup (self->connection->host));
      g_hash_table_add (self->declined, g_strdup (self->caller.name));
      close_connection (self, TTT_VERB_DECLINED);
      wait_for_another (self);
    }
  else if (self->recall == NULL || !self->connection->remembers)
    let_in (self);
  else if (!self->is_accepted)
    {
      self->is_accepted = TRUE;
      ttt_saved_games_clear (&self->friends_games);
      send_id (self);
    }
}

/* The guest dials, at first and after a break. */

static void
on_welcome (TttVisit *self, const TttMessage *message)
{
  gboolean is_new = self->match == NULL;

  if (is_new)
    {
      self->rules = message->rules;
      self->caller.picture = message->player.picture;
      memcpy (self->caller.name, message->player.name, sizeof self->caller.name);
      start_match (self);
    }
  start_playing (self, message->count, is_new ? TTT_EVENT_MET : TTT_EVENT_STAGE);
}

static void
on_host_id (TttVisit *self, const char *network_id)
{
  recall_games (self, network_id);
  ttt_saved_games_clear (&self->friends_games);
  send_games (self);
  send_id (self);
}

/* Handles the host's lines until its welcome, at first and after a break. */
static void
on_host_message (gpointer owner, TttConnection *connection, const TttMessage *message)
{
  static const TttVisitStage stages[TTT_N_VERBS] = {
    [TTT_VERB_VERSION] = TTT_VISIT_NEWER,   [TTT_VERB_DECLINED] = TTT_VISIT_DECLINED,
    [TTT_VERB_BUSY] = TTT_VISIT_BUSY,       [TTT_VERB_GONE] = TTT_VISIT_LOST,
    [TTT_VERB_LEAVE] = TTT_VISIT_WITHDRAWN, [TTT_VERB_QUIT] = TTT_VISIT_WITHDRAWN,
  };
  TttVisit *self = owner;

  if (message == NULL && !connection->is_greeted && self->stage != TTT_VISIT_RECONNECTING)
    set_stage (self, TTT_VISIT_NOT_A_GAME);
  else if (message == NULL || (message->verb == TTT_VERB_BUSY && self->match != NULL))
    reconnect (self);
  else if (message->verb == TTT_VERB_WELCOME)
    on_welcome (self, message);
  else if (message->verb == TTT_VERB_FRIEND && self->match == NULL && self->recall != NULL)
    on_host_id (self, message->token);
  else if (message->verb == TTT_VERB_GAME && !ttt_saved_games_read (&self->friends_games, message))
    set_stage (self, TTT_VISIT_BROKEN);
  else if (message->verb == TTT_VERB_PING && self->match == NULL)
    set_stage (self, TTT_VISIT_WAITING);
  else if (stages[message->verb] != TTT_VISIT_NEW)
    set_stage (self, stages[message->verb]);
}

static void
on_dialed (gpointer owner, TttConnection *connection, const GError *error)
{
  TttVisit *self = owner;
  TttMessage greeting = { TTT_VERB_HELLO, .player = self->me };

  if (connection == NULL)
    {
      set_stage (self, self->was_discovered                ? TTT_VISIT_UNREACHABLE
                       : error->domain == G_RESOLVER_ERROR ? TTT_VISIT_NO_SUCH_NAME
                                                           : TTT_VISIT_NO_ANSWER);
      return;
    }
  if (self->match != NULL)
    greeting = (TttMessage){ TTT_VERB_RESUME, .count = self->match->n_received };
  memcpy (greeting.token, self->token, sizeof greeting.token);
  self->connection = connection;
  ttt_connection_set_handler (self->connection, on_host_message, self);
  if (self->recall != NULL)
    ttt_connection_send (self->connection, &(TttMessage){ TTT_VERB_REMEMBER });
  ttt_connection_send (self->connection, &greeting);
  if (self->stage == TTT_VISIT_CALLING)
    set_stage (self, TTT_VISIT_WAITING);
}

static void
dial (TttVisit *self, const char *const *addresses)
{
  g_return_if_fail (TTT_IS_VISIT (self) && self->stage == TTT_VISIT_NEW);
  ttt_random_id_make (self->token);
  self->dialed = g_strdup (addresses[0]);
  self->dialer = ttt_dialer_new (addresses, self->tick_ms, on_dialed, self);
  set_stage (self, TTT_VISIT_CALLING);
}

void
ttt_visit_join (TttVisit *self, const char *typed)
{
  g_autofree char *address = ttt_address_read (typed);

  if (address != NULL)
    dial (self, (const char *[]){ address, NULL });
  else
    set_stage (self, TTT_VISIT_NO_ADDRESS);
}

void
ttt_visit_join_discovered (TttVisit *self, const char *const *addresses)
{
  self->was_discovered = TRUE;
  dial (self, addresses);
}

static void
ttt_visit_finalize (GObject *object)
{
  TttVisit *self = TTT_VISIT (object);

  close_connection (self, TTT_VERB_QUIT);
  disconnect (self);
  g_clear_pointer (&self->match, ttt_match_free);
  g_clear_object (&self->address);
  g_clear_object (&self->owner);
  g_hash_table_unref (self->declined);
  ttt_saved_games_clear (&self->own_games);
  ttt_saved_games_clear (&self->friends_games);
  g_free (self->dialed);
  G_OBJECT_CLASS (ttt_visit_parent_class)->finalize (object);
}

static void
ttt_visit_class_init (TttVisitClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_visit_finalize;
  changed_signal = g_signal_new ("changed", TTT_TYPE_VISIT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
ttt_visit_init (TttVisit *self)
{
  self->declined = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

TttVisit *
ttt_visit_new (const TttPlayer *me, int tick_ms)
{
  TttVisit *self = g_object_new (TTT_TYPE_VISIT, NULL);

  self->me = *me;
  self->tick_ms = tick_ms;
  return self;
}

void
ttt_visit_set_recall (TttVisit *self, TttRecallFunc recall, gpointer owner)
{
  self->recall = recall;
  g_set_object (&self->owner, owner);
}

static gboolean
has_game (TttVisit *self)
{
  return self->match != NULL && !ttt_visit_has_ended (self);
}

void
ttt_visit_play (TttVisit *self, TttMove move)
{
  if (has_game (self))
    emit_and_send (self, ttt_match_play (self->match, move));
}

void
ttt_visit_ask (TttVisit *self, TttVerb verb, TttRulesId rules)
{
  if (has_game (self))
    emit_and_send (self, ttt_match_ask (self->match, verb, rules));
}

void
ttt_visit_answer (TttVisit *self, gboolean accepts)
{
  if (has_game (self))
    emit_and_send (self, ttt_match_answer (self->match, accepts));
}

void
ttt_visit_cancel (TttVisit *self)
{
  if (has_game (self))
    emit_and_send (self, ttt_match_cancel (self->match));
}

gboolean
ttt_visit_is_asked (TttVisit *self)
{
  return self->stage == TTT_VISIT_AWAITING_ACCEPT ||
         (has_game (self) && ttt_match_is_asked (self->match));
}

void
ttt_visit_leave (TttVisit *self)
{
  close_connection (self, TTT_VERB_LEAVE);
  if (!ttt_visit_has_ended (self))
    set_stage (self, TTT_VISIT_CLOSED);
}

gboolean
ttt_visit_has_ended (TttVisit *self)
{
  return self->stage >= TTT_VISIT_CLOSED;
}
