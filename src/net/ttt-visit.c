#include "ttt-visit.h"

#include <string.h>
#include <unistd.h>

#include "ttt-address.h"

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
set_stage (TttVisit *self, TttVisitStage stage)
{
  if (stage == self->stage)
    return;
  self->stage = stage;
  if (stage != TTT_VISIT_RECONNECTING)
    g_clear_handle_id (&self->reconnect_timer, g_source_remove);
  if (ttt_visit_has_ended (self))
    disconnect (self);
  g_signal_emit (self, changed_signal, 0, TTT_EVENT_STAGE);
}

static void
send_lines (TttVisit *self)
{
  ttt_connection_set_n_received (self->connection, self->match->n_received);
  for (const TttMessage *line; (line = ttt_match_take_line (self->match)) != NULL;)
    ttt_connection_send (self->connection, line);
}

static void
send_and_emit (TttVisit *self, TttVisitEvent event)
{
  if (self->stage == TTT_VISIT_PLAYING)
    send_lines (self);
  g_signal_emit (self, changed_signal, 0, event);
}

/* Does nothing if it listens already. */
static gboolean
listen_on (TttVisit *self, guint16 port, GError **error)
{
  if (self->listener == NULL)
    self->listener = ttt_listener_new (self->address, port, self->tick_ms, on_caller, self, error);
  return self->listener != NULL;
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
    send_and_emit (self, event);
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
start_playing (TttVisit *self, int count)
{
  gboolean is_valid = ttt_match_resume (self->match, count);

  ttt_connection_set_handler (self->connection, on_friend_message, self);
  send_lines (self);
  set_stage (self, is_valid ? TTT_VISIT_PLAYING : TTT_VISIT_BROKEN);
}

/* The host listens, and accepts one caller. */

static void
welcome (TttVisit *self, int count)
{
  g_clear_pointer (&self->listener, ttt_listener_free);
  g_clear_pointer (&self->publisher, ttt_publisher_free);
  ttt_connection_send (self->connection,
                       &(TttMessage){ TTT_VERB_WELCOME, .count = self->match->n_received,
                                      .rules = self->rules, .player = self->me });
  start_playing (self, count);
}

/* Until the host has answered, a caller can only wait or go. */
static void
on_waiting_caller_message (gpointer owner, TttConnection *connection, const TttMessage *message)
{
  TttVisit *self = owner;

  if (message != NULL && (message->verb == TTT_VERB_PING || message->verb == TTT_VERB_UNKNOWN))
    return;
  g_clear_pointer (&self->connection, ttt_connection_free);
  set_stage (self, TTT_VISIT_INVITING);
}

static void
on_caller (gpointer owner, TttConnection *connection, const TttMessage *greeting)
{
  TttVisit *self = owner;
  gboolean is_known = g_str_equal (greeting->token, self->token);

  if (greeting->verb == TTT_VERB_VERSION)
    {
      ttt_connection_free (connection);
      if (self->stage == TTT_VISIT_INVITING)
        g_signal_emit (self, changed_signal, 0, TTT_EVENT_NEWER_CALLER);
    }
  else if (self->match != NULL && is_known)
    {
      self->connection = connection;
      welcome (self, greeting->count);
    }
  else if (greeting->verb == TTT_VERB_RESUME)
    ttt_connection_close (connection, TTT_VERB_GONE);
  else if (self->stage != TTT_VISIT_INVITING && !is_known)
    ttt_connection_close (connection, TTT_VERB_BUSY);
  else
    {
      g_clear_pointer (&self->connection, ttt_connection_free);
      self->connection = connection;
      /* The name on screen must be the one that is accepted. */
      if (self->stage == TTT_VISIT_INVITING)
        self->friend = greeting->player;
      memcpy (self->token, greeting->token, sizeof self->token);
      ttt_connection_set_handler (connection, on_waiting_caller_message, self);
      set_stage (self, TTT_VISIT_AWAITING_ACCEPT);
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
  self->port = ttt_listener_get_port (self->listener);
  if (address == NULL || !g_inet_address_get_is_loopback (address))
    self->publisher = ttt_publisher_new (&self->me, rules, address, self->port);
  set_stage (self, TTT_VISIT_INVITING);
  return TRUE;
}

void
ttt_visit_answer_caller (TttVisit *self, gboolean accepts)
{
  if (self->stage != TTT_VISIT_AWAITING_ACCEPT)
    return;
  if (accepts)
    {
      self->match = ttt_match_new (TTT_MARK_X, self->rules);
      welcome (self, 0);
      return;
    }
  ttt_connection_close (g_steal_pointer (&self->connection), TTT_VERB_DECLINED);
  set_stage (self, TTT_VISIT_INVITING);
}

/* The guest dials, at first and after a break. */

static void
on_welcome (TttVisit *self, const TttMessage *message)
{
  if (self->match == NULL)
    {
      self->match = ttt_match_new (TTT_MARK_O, message->rules);
      self->friend = message->player;
    }
  start_playing (self, message->count);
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

  if (message == NULL && !ttt_connection_is_greeted (connection) &&
      self->stage != TTT_VISIT_RECONNECTING)
    set_stage (self, TTT_VISIT_NOT_A_GAME);
  else if (message == NULL || (message->verb == TTT_VERB_BUSY && self->match != NULL))
    reconnect (self);
  else if (message->verb == TTT_VERB_WELCOME)
    on_welcome (self, message);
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
  ttt_connection_send (self->connection, &greeting);
  if (self->stage == TTT_VISIT_CALLING)
    set_stage (self, TTT_VISIT_WAITING);
}

static void
dial (TttVisit *self, const char *const *addresses)
{
  guint8 secret[TTT_TOKEN_LENGTH / 2];

  g_return_if_fail (TTT_IS_VISIT (self) && self->stage == TTT_VISIT_NEW);
  if (getentropy (secret, sizeof secret) != 0)
    g_error ("The system has no random numbers");
  for (gsize i = 0; i < sizeof secret; i++)
    g_snprintf (self->token + 2 * i, 3, "%02x", secret[i]);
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

  if (self->connection != NULL)
    ttt_connection_close (g_steal_pointer (&self->connection), TTT_VERB_QUIT);
  disconnect (self);
  g_clear_pointer (&self->match, ttt_match_free);
  g_clear_object (&self->address);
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
}

TttVisit *
ttt_visit_new (const TttPlayer *me, int tick_ms)
{
  TttVisit *self = g_object_new (TTT_TYPE_VISIT, NULL);

  self->me = *me;
  self->tick_ms = tick_ms;
  return self;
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
    send_and_emit (self, ttt_match_play (self->match, move));
}

void
ttt_visit_ask (TttVisit *self, TttVerb verb, TttRulesId rules)
{
  if (has_game (self))
    send_and_emit (self, ttt_match_ask (self->match, verb, rules));
}

void
ttt_visit_answer (TttVisit *self, gboolean accepts)
{
  if (has_game (self))
    send_and_emit (self, ttt_match_answer (self->match, accepts));
}

void
ttt_visit_leave (TttVisit *self)
{
  if (self->connection != NULL)
    ttt_connection_close (g_steal_pointer (&self->connection), TTT_VERB_LEAVE);
  if (!ttt_visit_has_ended (self))
    set_stage (self, TTT_VISIT_CLOSED);
}

gboolean
ttt_visit_has_ended (TttVisit *self)
{
  return self->stage >= TTT_VISIT_CLOSED;
}
