/* The answers to the keys that speak. They are about what the board shows, in any mode. */
#pragma once

#include "ttt-board.h"
#include "ttt-navigator.h"

typedef enum
{
  TTT_READOUT_BOARD,
  TTT_READOUT_BIG_BOARD,
  TTT_READOUT_LAST_MOVE,
  TTT_READOUT_SCORE,
  TTT_READOUT_THREATS,
} TttReadout;

char *ttt_readout_make (TttReadout readout, TttBoard *board, TttNavigator *navigator);
