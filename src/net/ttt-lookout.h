/* The invitations that can be seen on the local network, for as long as it lasts. */
#pragma once

#include "ttt-player.h"

typedef struct
{
  char *id; /* As ttt_advert_get_id() gives it */
  TttPlayer host;
  TttRulesId rules;
  GPtrArray *addresses; /* IPv4 first, and ending in NULL */
} TttInvitation;

typedef struct _TttLookout TttLookout;

TttLookout *ttt_lookout_new (void (*on_change) (gpointer owner), gpointer owner);
void ttt_lookout_free (TttLookout *self);

/* Whether Avahi has turned out not to be running. */
gboolean ttt_lookout_is_blind (TttLookout *self);

/* A new array of TttInvitation, each once, oldest first. */
GPtrArray *ttt_lookout_list (TttLookout *self);
