#include "ttt-visit-private.h"

enum
{
  MENDING_SECONDS = 120,
};

G_DEFINE_FINAL_TYPE (TttVisit, ttt_visit, G_TYPE_OBJECT)

static guint changed_signal;

static void
let_go (TttVisit *self)
{
  g_clear_pointer (&self->link, ttt_link_free);
  g_clear_pointer (&self->door, ttt_door_free);
  g_clear_pointer (&self->advert, ttt_advert_free);
  g_clear_pointer (&self->dialer, ttt_dialer_free);
  g_clear_handle_id (&self->mending_timer, g_source_remove);
}

void
ttt_visit_enter (TttVisit *self, TttVisitStage stage)
{
  if (stage == self->stage)
    return;
  self->stage = stage;
  if (stage != TTT_VISIT_RECONNECTING)
    g_clear_handle_id (&self->mending_timer, g_source_remove);
  if (ttt_visit_has_ended (self))
    let_go (self);
  g_signal_emit (self, changed_signal, 0, TTT_EVENT_STAGE);
}

static void
send_lines (TttVisit *self)
{
  ttt_link_set_count (self->link, self->match->n_received);
  for (const TttMessage *line; (line = ttt_match_take_line (self->match)) != NULL;)
    ttt_link_send (self->link, line);
}

static void
tell (TttVisit *self, TttVisitEvent event)
{
  if (self->stage == TTT_VISIT_PLAYING)
    send_lines (self);
  g_signal_emit (self, changed_signal, 0, event);
}

void
ttt_visit_play_on (TttVisit *self, int count)
{
  gboolean is_valid = ttt_match_resume (self->match, count);

  ttt_link_listen (self->link, ttt_visit_hear_friend, self);
  send_lines (self);
  ttt_visit_enter (self, is_valid ? TTT_VISIT_PLAYING : TTT_VISIT_BROKEN);
}

static gboolean
on_mending_tick (gpointer data)
{
  TttVisit *self = data;

  if (++self->mending_seconds >= MENDING_SECONDS)
    ttt_visit_enter (self, TTT_VISIT_LOST);
  else if (self->dialer == NULL)
    ttt_visit_reopen_door (self);
  return G_SOURCE_CONTINUE;
}

void
ttt_visit_mend (TttVisit *self)
{
  g_clear_pointer (&self->link, ttt_link_free);
  if (self->dialer != NULL)
    ttt_dialer_redial (self->dialer);
  else
    ttt_visit_reopen_door (self);
  if (self->mending_timer == 0)
    {
      self->mending_seconds = 0;
      self->mending_timer = g_timeout_add (self->second, on_mending_tick, self);
    }
  ttt_visit_enter (self, TTT_VISIT_RECONNECTING);
}

static void
hear_game (TttVisit *self, const TttMessage *message)
{
  gboolean was_delivered = ttt_match_is_delivered (self->match);
  TttVisitEvent event = ttt_match_receive (self->match, message);

  /* A friend who is about to leave waits to hear that the last move has come. */
  if (event == TTT_EVENT_MOVED &&
      ttt_position_is_over (ttt_history_get_position (self->match->history)))
    ttt_link_send (self->link, &(TttMessage){ TTT_VERB_PING, .count = self->match->n_received });
  if (event == TTT_EVENT_BROKEN)
    ttt_visit_enter (self, TTT_VISIT_BROKEN);
  else if (message->number > 0 || was_delivered != ttt_match_is_delivered (self->match))
    tell (self, event);
}

void
ttt_visit_hear_friend (gpointer owner, TttLink *link, const TttMessage *message)
{
  if (message == NULL)
    ttt_visit_mend (owner);
  else if (message->verb == TTT_VERB_LEAVE)
    ttt_visit_enter (owner, TTT_VISIT_FRIEND_LEFT);
  else if (message->verb == TTT_VERB_QUIT)
    ttt_visit_enter (owner, TTT_VISIT_FRIEND_QUIT);
  else
    hear_game (owner, message);
}

static void
ttt_visit_finalize (GObject *object)
{
  TttVisit *self = TTT_VISIT (object);

  if (self->link != NULL)
    ttt_link_close (g_steal_pointer (&self->link), TTT_VERB_QUIT);
  let_go (self);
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
ttt_visit_new (const TttPlayer *me, int second)
{
  TttVisit *self = g_object_new (TTT_TYPE_VISIT, NULL);

  self->me = *me;
  self->second = second;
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
    tell (self, ttt_match_play (self->match, move));
}

void
ttt_visit_ask (TttVisit *self, TttVerb verb, TttRulesId rules)
{
  if (has_game (self))
    tell (self, ttt_match_ask (self->match, verb, rules));
}

void
ttt_visit_answer (TttVisit *self, gboolean accepts)
{
  if (has_game (self))
    tell (self, ttt_match_answer (self->match, accepts));
}

void
ttt_visit_leave (TttVisit *self)
{
  if (self->link != NULL)
    ttt_link_close (g_steal_pointer (&self->link), TTT_VERB_LEAVE);
  if (!ttt_visit_has_ended (self))
    ttt_visit_enter (self, TTT_VISIT_CLOSED);
}

gboolean
ttt_visit_has_ended (TttVisit *self)
{
  return self->stage >= TTT_VISIT_CLOSED;
}
