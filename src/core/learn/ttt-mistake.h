/* Turns the mistakes of a lost game into exercises. */
#pragma once

#include "ttt-exercise.h"
#include "ttt-history.h"

typedef struct
{
  TttHistory *history; /* The game up to the loser's move, turned or mirrored */
  TttTask task;
} TttMistake;

/* An array of TttMistake. The first is the loser's last move that did not have to lose, if the
 * worth of every move there is proven. In Ultimate their greatest falls make it up to three. */
GArray *ttt_mistake_find_all (const TttHistory *lost, TttStop stop);
