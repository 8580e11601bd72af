/* A TttGame for each test, and short ways to play it. */
#pragma once

#include "support.h"

#include "ttt-game.h"

extern TttGame *game;

/* The computer is on, at Medium, with no pause. It can reply only while a test waits. */
void set_up_game (void);

/* Fails unless the game is finalized. */
void tear_down_game (void);

/* Plays a person's moves on one board, such as "14253". */
void play (const char *squares);

void wait_for_reply (void);
int count_moves (void);

/* The tally that the window would show. */
const TttTally *get_tally (void);
void assert_tally (int home, int draws, int away);

/* What the state file should hold now. */
char *write_state (void);
