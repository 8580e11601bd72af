/* What to offer a player who keeps getting the same result against the computer. */
#pragma once

#include "ttt-session.h"

/* The offer as a question for the player, or NULL if there is none. */
char *ttt_next_step_describe (TttSession *session);

void ttt_next_step_take (TttSession *session);
