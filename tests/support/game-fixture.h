/* A session for each test, and short ways to play it. */
#pragma once

#include "support.h"

#include "ttt-session.h"

extern TttSession *session;

/* The computer is on, at Medium, with no pause. It can reply only while a test waits. */
void set_up_game (void);

/* Fails unless the session is finalized. */
void tear_down_game (void);

/* Plays a person's moves on one board, such as "14253". */
void play (const char *squares);

/* As Try Again does at the move with @index. */
void try_from (int index);

void wait_for_reply (void);
int count_moves (void);

/* Of the tally that the window would show. */
void assert_tally (int home, int draws, int away);
const TttTally *get_tally (TttPairing pairing);

void assert_shown (const char *text);
