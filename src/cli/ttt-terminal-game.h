/* Games played by typing: the prompts, the entries and the computer's replies. */
#pragma once

#include "ttt-history.h"
#include "ttt-text.h"

typedef struct
{
  TttHistory *history;
  TttMark person; /* TTT_MARK_NONE when two people play */
  TttOpponent opponent;
  GRand *rand;
  gboolean coordinates;
} TttTerminalGame;

/* Plays until the game ends, the player quits or the input runs out. On a terminal it then gives
 * the coach's verdict and offers another game. */
void ttt_terminal_game_run (TttTerminalGame *self);

/* The board, the result and the game text. On a terminal the coach's verdict follows. */
void ttt_terminal_game_show_ending (TttTerminalGame *self, TttSides sides);

/* “Play again?” */
const char *ttt_terminal_game_get_offer (void);
