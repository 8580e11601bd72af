/* The guest's half of a visit: calling the host, at first and after a break. */

#include <string.h>
#include <unistd.h>

#include "ttt-address.h"
#include "ttt-visit-private.h"

static void
on_welcome (TttVisit *self, const TttMessage *message)
{
  if (self->match == NULL)
    {
      self->match = ttt_match_new (TTT_MARK_O, message->rules);
      self->friend = message->player;
    }
  ttt_visit_play_on (self, message->count);
}

/* Until the host has let the guest in, or back in. */
static void
hear_host (gpointer owner, TttLink *link, const TttMessage *message)
{
  static const TttVisitStage stages[TTT_N_VERBS] = {
    [TTT_VERB_VERSION] = TTT_VISIT_NEWER,   [TTT_VERB_DECLINED] = TTT_VISIT_DECLINED,
    [TTT_VERB_BUSY] = TTT_VISIT_BUSY,       [TTT_VERB_GONE] = TTT_VISIT_LOST,
    [TTT_VERB_LEAVE] = TTT_VISIT_WITHDRAWN, [TTT_VERB_QUIT] = TTT_VISIT_WITHDRAWN,
  };
  TttVisit *self = owner;

  if (message == NULL && !ttt_link_is_greeted (link) && self->stage != TTT_VISIT_RECONNECTING)
    ttt_visit_enter (self, TTT_VISIT_NOT_A_GAME);
  else if (message == NULL || (message->verb == TTT_VERB_BUSY && self->match != NULL))
    ttt_visit_mend (self);
  else if (message->verb == TTT_VERB_WELCOME)
    on_welcome (self, message);
  else if (message->verb == TTT_VERB_PING && self->match == NULL)
    ttt_visit_enter (self, TTT_VISIT_WAITING);
  else if (stages[message->verb] != TTT_VISIT_NEW)
    ttt_visit_enter (self, stages[message->verb]);
}

static void
on_dialed (gpointer owner, GSocketConnection *connection, const GError *error)
{
  TttVisit *self = owner;
  TttMessage greeting = { TTT_VERB_HELLO, .player = self->me };

  if (connection == NULL)
    {
      ttt_visit_enter (self, self->was_seen                      ? TTT_VISIT_UNREACHABLE
                             : error->domain == G_RESOLVER_ERROR ? TTT_VISIT_NO_SUCH_NAME
                                                                 : TTT_VISIT_NO_ANSWER);
      return;
    }
  if (self->match != NULL)
    greeting = (TttMessage){ TTT_VERB_RESUME, .count = self->match->n_received };
  memcpy (greeting.token, self->token, sizeof greeting.token);
  self->link = ttt_link_new (connection, self->second);
  ttt_link_listen (self->link, hear_host, self);
  ttt_link_send (self->link, &greeting);
  if (self->stage == TTT_VISIT_CALLING)
    ttt_visit_enter (self, TTT_VISIT_WAITING);
}

static void
call (TttVisit *self, const char *const *addresses)
{
  guint8 secret[TTT_TOKEN_LENGTH / 2];

  g_return_if_fail (TTT_IS_VISIT (self) && self->stage == TTT_VISIT_NEW);
  if (getentropy (secret, sizeof secret) != 0)
    g_error ("The system has no random numbers");
  for (gsize i = 0; i < sizeof secret; i++)
    g_snprintf (self->token + 2 * i, 3, "%02x", secret[i]);
  self->dialer = ttt_dialer_new (addresses, self->second, on_dialed, self);
  ttt_visit_enter (self, TTT_VISIT_CALLING);
}

void
ttt_visit_join (TttVisit *self, const char *typed)
{
  g_autofree char *address = ttt_address_read (typed);

  if (address != NULL)
    call (self, (const char *[]){ address, NULL });
  else
    ttt_visit_enter (self, TTT_VISIT_NO_ADDRESS);
}

void
ttt_visit_join_seen (TttVisit *self, const char *const *addresses)
{
  self->was_seen = TRUE;
  call (self, addresses);
}
