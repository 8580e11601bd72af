#include "ttt-match.h"

#include <string.h>

#include "ttt-notation.h"

enum
{
  /* Each makes this side queue a line unasked, so a flood of them would fill its memory. */
  MAX_CANCELS = 100,
};

static void
put_game (TttHistory **games, TttHistory *game)
{
  TttRulesId rules = ttt_history_get_position (game)->rules;

  g_clear_pointer (&games[rules], ttt_history_free);
  games[rules] = game;
}

gboolean
ttt_saved_games_read (TttSavedGames *self, const TttMessage *message)
{
  g_autoptr (TttHistory) game = ttt_notation_read (message->game, strlen (message->game), NULL);

  if (game == NULL || ttt_history_get_length (game) > TTT_MAX_SAVED_MOVES ||
      message->count > ttt_history_get_length (game))
    return FALSE;
  ttt_history_seek (game, message->count);
  put_game (self->games, g_steal_pointer (&game));
  self->mark = message->mark;
  return TRUE;
}

void
ttt_saved_games_clear (TttSavedGames *self)
{
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    g_clear_pointer (&self->games[rules], ttt_history_free);
}

TttMatch *
ttt_match_new (TttMark mark, TttRulesId rules)
{
  TttMatch *self = g_new (TttMatch, 1);

  *self = (TttMatch){ mark, .outbox = g_array_new (FALSE, FALSE, sizeof (TttMessage)) };
  self->history = self->games[rules] = ttt_history_new (rules, TTT_MARK_X);
  return self;
}

static int
count_moves (const TttHistory *game)
{
  return game != NULL ? ttt_history_get_cursor (game) : -1;
}

/* Takes the two copies of a game by their owners' marks, and returns the game to go on with, or
 * NULL. One may be ahead by a move of its owner's that never arrived, or by moves whose undoing
 * never did. */
static TttHistory *
merge_copies (const TttHistory *const *copies, TttRulesId rules)
{
  TttMark ahead =
      count_moves (copies[TTT_MARK_O]) > count_moves (copies[TTT_MARK_X]) ? TTT_MARK_O : TTT_MARK_X;
  const TttHistory *longer = copies[ahead];
  const TttHistory *shorter = copies[ttt_mark_other (ahead)];
  g_autoptr (TttHistory) game = NULL;

  if (longer == NULL)
    return NULL;
  game = shorter != NULL ? ttt_history_copy (shorter)
                         : ttt_history_new (rules, ttt_history_get_starter (longer));
  if (!ttt_history_begins_with (longer, game))
    return NULL;
  if (ttt_position_is_over (ttt_history_get_position (game)))
    return ttt_history_new (rules, ttt_mark_other (ttt_history_get_starter (game)));
  for (int i = count_moves (game); i < count_moves (longer); i++)
    if (i < ttt_history_get_length (game) &&
        ttt_history_get_move (game, i) == ttt_history_get_move (longer, i))
      ttt_history_seek (game, i + 1);
    else if (ttt_history_get_mover (longer, i) == ahead)
      ttt_history_play (game, ttt_history_get_move (longer, i));
    else
      return NULL;
  return g_steal_pointer (&game);
}

static gboolean
has_games (const TttSavedGames *saved)
{
  return memcmp (saved->games, (TttHistory *[TTT_N_RULES]){ NULL }, sizeof saved->games) != 0;
}

TttMatch *
ttt_match_new_remembered (gboolean is_host,
                          TttRulesId rules,
                          const TttSavedGames *hosts,
                          const TttSavedGames *guests)
{
  TttMark host = has_games (hosts)    ? hosts->mark
                 : has_games (guests) ? ttt_mark_other (guests->mark)
                                      : TTT_MARK_X;
  TttMatch *self = ttt_match_new (is_host ? host : ttt_mark_other (host), rules);

  for (TttRulesId each = 0; each < TTT_N_RULES; each++)
    {
      const TttHistory *copies[2];
      TttHistory *game;

      copies[host] = hosts->games[each];
      copies[ttt_mark_other (host)] = guests->mark != host ? guests->games[each] : NULL;
      if ((game = merge_copies (copies, each)) != NULL)
        put_game (self->games, game);
    }
  self->history = self->games[rules];
  self->remembers = TRUE;
  return self;
}

void
ttt_match_free (TttMatch *self)
{
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    g_clear_pointer (&self->games[rules], ttt_history_free);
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

gboolean
ttt_match_can_cancel (const TttMatch *self)
{
  return self->remembers && ttt_match_is_asking (self) && !self->request.is_cancelled;
}

gboolean
ttt_match_has_waiting (const TttMatch *self, TttRulesId rules)
{
  const TttHistory *game = self->games[rules];

  return self->remembers && game != self->history && count_moves (game) > 0 &&
         !ttt_position_is_over (ttt_history_get_position (game));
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
  if (!ttt_match_has_waiting (self, self->request.rules))
    put_game (self->games, ttt_history_new (self->request.rules, starter));
  self->history = self->games[self->request.rules];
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

TttVisitEvent
ttt_match_cancel (TttMatch *self)
{
  /* Only an answer can end the request, since a yes may be on its way. */
  if (ttt_match_can_cancel (self))
    {
      self->request.is_cancelled = TRUE;
      queue_line (self, (TttMessage){ TTT_VERB_CANCEL });
    }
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

  /* It crossed with a move, or with X's own request. */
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
  return self->request.is_cancelled ? TTT_EVENT_NONE : TTT_EVENT_DECLINED;
}

static TttVisitEvent
receive_cancel (TttMatch *self)
{
  if (!ttt_match_is_asked (self) || self->n_cancels == MAX_CANCELS)
    return TTT_EVENT_NONE;
  self->n_cancels++;
  ttt_match_answer (self, FALSE);
  return TTT_EVENT_CANCELLED;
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
    case TTT_VERB_CANCEL:
      return receive_cancel (self);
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
