/* The seat of a friend on another computer. Every change of the game, this side's own moves too,
 * goes to the visit first and comes back from it, so the two cannot differ. */
#pragma once

#include "ttt-session.h"

/* A session for a @visit whose guest has just been let in. Its games go into the list of whoever
 * has the first card in @present. */
TttSession *ttt_friend_seat_new_session (TttSession *present, TttVisit *visit);
