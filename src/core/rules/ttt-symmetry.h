/* The eight ways to turn or mirror a game. Symmetry 0 leaves it as it is. */
#pragma once

#include "ttt-history.h"

enum
{
  TTT_N_SYMMETRIES = 8,
};

int ttt_symmetry_map_square (int symmetry, int square);
TttMove ttt_symmetry_map_move (int symmetry, const TttPosition *position, TttMove move);

/* A game of at most a board's worth of moves that leads to the image of the position after
 * @n_moves. */
TttHistory *ttt_symmetry_apply (int symmetry, const TttHistory *history, int n_moves);

/* Text that is the same for two positions if the player to move faces the same choice in them,
 * after one is turned or mirrored. */
char *ttt_symmetry_identify (const TttPosition *position);
