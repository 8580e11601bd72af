/* Counts Ultimate's move sequences, for the tests and the benchmark. */
#pragma once

#include "ttt-position.h"

static const gint64 perft_known[] = {
  1, 81, 720, 6336, 55080, 473256, 4020960, 33782544, 281067408
};

static inline gint64
perft (const TttPosition *position, int depth)
{
  TttMove moves[TTT_MAX_MOVES];
  int n_moves = ttt_position_list_moves (position, moves);
  gint64 count = 0;

  if (depth == 1)
    return n_moves;
  for (int i = 0; i < n_moves; i++)
    {
      TttPosition next = ttt_position_after (position, moves[i]);

      count += perft (&next, depth - 1);
    }
  return count;
}
