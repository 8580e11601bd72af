/* The moves that the search has yet to try, best first. Most are never asked for, so it does not
 * sort them. */
#pragma once

#include "ttt-position.h"

typedef struct
{
  int entries[TTT_MAX_MOVES]; /* A priority above a move, so that comparing takes no branches */
  int n_left;
} TttMoveQueue;

static inline void
ttt_move_queue_push (TttMoveQueue *self, TttMove move, int priority)
{
  self->entries[self->n_left++] = priority * 256 + move;
}

static inline TttMove
ttt_move_queue_pop (TttMoveQueue *self, int *priority)
{
  int best = self->entries[--self->n_left];

  for (int i = 0; i < self->n_left; i++)
    {
      int other = self->entries[i];

      self->entries[i] = MIN (best, other);
      best = MAX (best, other);
    }
  *priority = best >> 8;
  return best & 255;
}
