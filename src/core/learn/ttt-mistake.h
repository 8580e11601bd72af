/* Turns the mistakes of a lost or drawn game into exercises. */
#pragma once

#include "ttt-exercise.h"
#include "ttt-history.h"

typedef struct
{
  TttHistory *history; /* The game up to the player's move, turned or mirrored */
  TttMove played;      /* That move, turned likewise */
  TttTask task;
} TttMistake;

/* An array of TttMistake by @player, who did not win. The first is the last move that lost the
 * game, or in a draw the last that missed a short win, if the worth of every move there is proven.
 * In Ultimate the review's greatest marked falls make it up to three. */
GArray *ttt_mistake_find_all (const TttHistory *game, TttMark player, TttStop stop);
