/* A proven win or loss, played out to the end of the game. */
#pragma once

#include "ttt-search.h"

typedef struct
{
  guint8 moves[TTT_MAX_MOVES];
  int n_moves;
} TttPlayout;

/* Whether @first is proven to win or lose, later than at once and soon enough to follow. */
gboolean ttt_playout_is_possible (const TttPosition *position, TttRating first);

/* Plays @first. Then the winner takes the quickest way, and the loser holds out. */
TttPlayout ttt_playout_find (const TttPosition *position, TttRating first, TttStop stop);

TttPlayout ttt_playout_from_variation (TttVariation variation);
