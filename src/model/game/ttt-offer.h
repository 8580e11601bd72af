/* What comes after a game: an offer for a player who keeps getting the same result against the
 * computer, or who of two players starts. */
#pragma once

#include "ttt-session.h"

/* The offer as a question for the player, or NULL if there is none. */
char *ttt_offer_describe (TttSession *session);

void ttt_offer_take (TttSession *session);

/* NULL unless a game between two named players has just ended. */
char *ttt_offer_describe_starter (TttSession *session);
