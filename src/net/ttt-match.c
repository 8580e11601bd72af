#include "ttt-match.h"

#include "ttt-notation.h"

TttMatch *
ttt_match_new (TttMark mark, TttRulesId rules)
{
  TttMatch *self = g_new (TttMatch, 1);

  *self = (TttMatch){ mark, ttt_history_new (rules, TTT_MARK_X),
                      .outbox = g_array_new (FALSE, FALSE, sizeof (TttMessage)) };
  return self;
}

void
ttt_match_free (TttMatch *self)
{
  ttt_history_free (self->history);
  g_array_unref (self->outbox);
  g_free (self);
}

static const TttPosition *
get_position (const TttMatch *self)
{
  return ttt_history_get_position (self->history);
}

static gboolean
has_asked (const TttMatch *self, TttMark asker)
{
  return self->request.verb != TTT_VERB_UNKNOWN && self->request.asker == asker;
}

gboolean
ttt_match_is_asking (const TttMatch *self)
{
  return has_asked (self, self->mark);
}

gboolean
ttt_match_is_asked (const TttMatch *self)
{
  return has_asked (self, ttt_mark_other (self->mark));
}

gboolean
ttt_match_can_undo (const TttMatch *self, TttMark asker)
{
  return ttt_history_find_undo (self->history, asker) != ttt_history_get_cursor (self->history);
}

static void
queue_line (TttMatch *self, TttMessage message)
{
  message.number = (int) self->outbox->len + 1;
  g_array_append_val (self->outbox, message);
}

static TttVisitEvent
finish_revision (TttMatch *self, TttVisitEvent event)
{
  self->revision++;
  self->request.verb = TTT_VERB_UNKNOWN;
  return event;
}

static gboolean
make_move (TttMatch *self, TttMark mover, TttMove move)
{
  return get_position (self)->turn == mover && !has_asked (self, mover) &&
         ttt_history_play (self->history, move) == TTT_MOVE_ALLOWED;
}

/* The other mark starts the new game, unless nobody has moved in this one. */
static TttVisitEvent
apply_request (TttMatch *self)
{
  TttMark starter = ttt_history_get_starter (self->history);

  if (self->request.verb == TTT_VERB_UNDO)
    {
      self->undoer = self->request.asker;
      ttt_history_seek (self->history, ttt_history_find_undo (self->history, self->undoer));
      return finish_revision (self, TTT_EVENT_UNDONE);
    }
  if (ttt_history_get_cursor (self->history) > 0)
    starter = ttt_mark_other (starter);
  ttt_history_free (self->history);
  self->history = ttt_history_new (self->request.rules, starter);
  return finish_revision (self, TTT_EVENT_STARTED);
}

TttVisitEvent
ttt_match_play (TttMatch *self, TttMove move)
{
  TttMessage message = { TTT_VERB_MOVE };

  if (!make_move (self, self->mark, move))
    return TTT_EVENT_NONE;
  g_snprintf (message.move, sizeof message.move, "%s%d", ttt_mark_letter (self->mark),
              ttt_notation_get_number (get_position (self), move));
  queue_line (self, message);
  return finish_revision (self, TTT_EVENT_MOVED);
}

TttVisitEvent
ttt_match_answer (TttMatch *self, gboolean accepts)
{
  if (!ttt_match_is_asked (self))
    return TTT_EVENT_NONE;
  queue_line (self, (TttMessage){ accepts ? TTT_VERB_YES : TTT_VERB_NO });
  if (accepts)
    return apply_request (self);
  self->request.verb = TTT_VERB_UNKNOWN;
  return TTT_EVENT_NONE;
}

/* Two requests to undo are about different moves. */
static gboolean
is_same_request (TttRequest a, TttRequest b)
{
  return a.verb == TTT_VERB_NEW && b.verb == TTT_VERB_NEW && a.rules == b.rules;
}

TttVisitEvent
ttt_match_ask (TttMatch *self, TttVerb verb, TttRulesId rules)
{
  TttRequest request = { verb, rules, self->mark };

  if (ttt_match_is_asking (self) ||
      (verb == TTT_VERB_UNDO && !ttt_match_can_undo (self, self->mark)))
    return TTT_EVENT_NONE;
  if (is_same_request (request, self->request))
    return ttt_match_answer (self, TRUE);
  ttt_match_answer (self, FALSE);
  self->request = request;
  queue_line (self, (TttMessage){ verb, .count = self->revision, .rules = rules });
  return TTT_EVENT_ASKED;
}

static TttVisitEvent
receive_move (TttMatch *self, TttMark other, const char *text)
{
  if (*text != *ttt_mark_letter (other) ||
      !make_move (self, other, ttt_notation_read_place (get_position (self), text + 1)))
    return TTT_EVENT_BROKEN;
  return finish_revision (self, TTT_EVENT_MOVED);
}

static TttVisitEvent
receive_request (TttMatch *self, TttRequest theirs, int revision)
{
  TttRequest own = self->request;

  /* It crossed with a move, or with the host's own request. */
  if (revision < self->revision || (ttt_match_is_asking (self) && self->mark == TTT_MARK_X))
    return TTT_EVENT_NONE;
  if (revision > self->revision || ttt_match_is_asked (self) ||
      (theirs.verb == TTT_VERB_UNDO && !ttt_match_can_undo (self, theirs.asker)))
    return TTT_EVENT_BROKEN;
  self->request = theirs;
  return is_same_request (own, theirs) ? ttt_match_answer (self, TRUE) : TTT_EVENT_ASKED;
}

static TttVisitEvent
receive_answer (TttMatch *self, gboolean accepts)
{
  if (!ttt_match_is_asking (self))
    return TTT_EVENT_BROKEN;
  if (accepts)
    return apply_request (self);
  self->request.verb = TTT_VERB_UNKNOWN;
  return TTT_EVENT_DECLINED;
}

TttVisitEvent
ttt_match_receive (TttMatch *self, const TttMessage *message)
{
  TttMark other = ttt_mark_other (self->mark);

  if (message->verb == TTT_VERB_PING)
    self->n_confirmed = message->count;
  if (message->number <= self->n_received)
    return TTT_EVENT_NONE;
  if (message->number != ++self->n_received)
    return TTT_EVENT_BROKEN;
  switch (message->verb)
    {
    case TTT_VERB_MOVE:
      return receive_move (self, other, message->move);
    case TTT_VERB_UNDO:
    case TTT_VERB_NEW:
      return receive_request (self, (TttRequest){ message->verb, message->rules, other },
                              message->count);
    case TTT_VERB_YES:
    case TTT_VERB_NO:
      return receive_answer (self, message->verb == TTT_VERB_YES);
    default:
      return TTT_EVENT_NONE;
    }
}

const TttMessage *
ttt_match_take_line (TttMatch *self)
{
  return self->n_sent < (int) self->outbox->len
             ? &g_array_index (self->outbox, TttMessage, self->n_sent++)
             : NULL;
}

gboolean
ttt_match_resume (TttMatch *self, int count)
{
  if (count > (int) self->outbox->len)
    return FALSE;
  self->n_sent = self->n_confirmed = count;
  return TRUE;
}

gboolean
ttt_match_is_delivered (const TttMatch *self)
{
  return self->n_confirmed >= (int) self->outbox->len;
}
