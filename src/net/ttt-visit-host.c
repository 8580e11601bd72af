/* The host's half of a visit: the invitation, and who gets in. */

#include <string.h>

#include "ttt-address.h"
#include "ttt-visit-private.h"

static void
welcome (TttVisit *self, int count)
{
  g_clear_pointer (&self->door, ttt_door_free);
  g_clear_pointer (&self->advert, ttt_advert_free);
  ttt_link_send (self->link, &(TttMessage){ TTT_VERB_WELCOME, .count = self->match->n_received,
                                            .rules = self->rules, .player = self->me });
  ttt_visit_play_on (self, count);
}

/* Until the host has answered, a caller can only wait or go. */
static void
hear_knocker (gpointer owner, TttLink *link, const TttMessage *message)
{
  TttVisit *self = owner;

  if (message != NULL && (message->verb == TTT_VERB_PING || message->verb == TTT_VERB_UNKNOWN))
    return;
  g_clear_pointer (&self->link, ttt_link_free);
  ttt_visit_enter (self, TTT_VISIT_INVITING);
}

static void
on_caller (gpointer owner, TttLink *link, const TttMessage *greeting)
{
  TttVisit *self = owner;
  gboolean is_known = g_str_equal (greeting->token, self->token);

  if (greeting->verb == TTT_VERB_VERSION)
    {
      ttt_link_free (link);
      if (self->stage == TTT_VISIT_INVITING)
        g_signal_emit_by_name (self, "changed", TTT_EVENT_NEWER_CALLER);
    }
  else if (self->match != NULL && is_known)
    {
      self->link = link;
      welcome (self, greeting->count);
    }
  else if (greeting->verb == TTT_VERB_RESUME)
    ttt_link_close (link, TTT_VERB_GONE);
  else if (self->stage != TTT_VISIT_INVITING && !is_known)
    ttt_link_close (link, TTT_VERB_BUSY);
  else
    {
      g_clear_pointer (&self->link, ttt_link_free);
      self->link = link;
      /* The name on screen must be the one that is let in. */
      if (self->stage == TTT_VISIT_INVITING)
        self->friend = greeting->player;
      memcpy (self->token, greeting->token, sizeof self->token);
      ttt_link_listen (link, hear_knocker, self);
      ttt_visit_enter (self, TTT_VISIT_AWAITING_ACCEPT);
    }
}

static gboolean
open_door (TttVisit *self, guint16 port, GError **error)
{
  self->door = ttt_door_open (self->address, port, self->second, on_caller, self, error);
  return self->door != NULL;
}

void
ttt_visit_reopen_door (TttVisit *self)
{
  if (self->door == NULL)
    open_door (self, self->port, NULL);
}

gboolean
ttt_visit_invite (TttVisit *self, TttRulesId rules, GInetAddress *address, int port, GError **error)
{
  g_return_val_if_fail (TTT_IS_VISIT (self) && self->stage == TTT_VISIT_NEW, FALSE);
  self->rules = rules;
  g_set_object (&self->address, address);
  if (!(port < 0 && open_door (self, TTT_USUAL_PORT, NULL)) &&
      !open_door (self, MAX (port, 0), error))
    return FALSE;
  self->port = ttt_door_get_port (self->door);
  if (address == NULL || !g_inet_address_get_is_loopback (address))
    self->advert = ttt_advert_new (&self->me, rules, self->port);
  ttt_visit_enter (self, TTT_VISIT_INVITING);
  return TRUE;
}

void
ttt_visit_let_in (TttVisit *self, gboolean accepts)
{
  if (self->stage != TTT_VISIT_AWAITING_ACCEPT)
    return;
  if (accepts)
    {
      self->match = ttt_match_new (TTT_MARK_X, self->rules);
      welcome (self, 0);
      return;
    }
  ttt_link_close (g_steal_pointer (&self->link), TTT_VERB_DECLINED);
  ttt_visit_enter (self, TTT_VISIT_INVITING);
}
