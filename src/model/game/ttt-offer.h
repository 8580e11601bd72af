/* What comes after a game: an offer for a player who keeps getting the same result, and
 * who of two players starts. */
#pragma once

#include "ttt-session.h"

/* Another level or other rules, or the present pairing if there is nothing to offer. */
TttPairing ttt_offer_find_pairing (TttSession *session);

/* The player who is offered the helper, or NULL. */
const TttPlayer *ttt_offer_find_helped (TttSession *session);

/* The offer as a question for the player, or NULL if there is none. */
char *ttt_offer_describe (TttSession *session);

void ttt_offer_take (TttSession *session);

/* Who of two named players starts next, or why a win has earned no star, or NULL. */
char *ttt_offer_describe_aside (TttSession *session);
