/* The seat of a friend on another computer. Every change of the game, this side's own moves too,
 * goes to the visit first and comes back from it, so the two cannot differ. */
#pragma once

#include "ttt-session.h"

/* A visit for whoever has the first card in @present. It remembers friends. */
TttVisit *ttt_friend_seat_new_visit (TttSession *present, int tick_ms);

/* A session for the match that such a @visit has just begun. *@has_dropped is whether a waiting
 * game could not go on, and went to the list of games. */
TttSession *
ttt_friend_seat_new_session (TttSession *present, TttVisit *visit, gboolean *has_dropped);

/* Tells the player where the game of such a @session is kept once the visit ends. NULL unless it is
 * under way. */
const char *ttt_friend_seat_say_where (TttSession *session);
