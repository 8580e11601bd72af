/* The one link under the board: what to do next after a game, or instead of one. */
#pragma once

#include "ttt-profile.h"
#include "ttt-session.h"

typedef struct
{
  char *text;   /* NULL if there is none */
  char *action; /* A detailed name */
} TttOffer;

TttOffer ttt_offer_find (TttProfile *profile, TttSession *session);
void ttt_offer_clear (TttOffer *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TttOffer, ttt_offer_clear)
