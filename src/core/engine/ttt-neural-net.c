#include "ttt-neural-net.h"

#include <math.h>

const TttNeuralNet ttt_neural_net_trained = { {
#include "ttt-neural-net-weights.inc"
} };

static guint64
get_side_features (const TttPosition *position, int board, TttMark mark)
{
  TttSquares own = position->marks[mark][board];
  guint64 threats;

  /* What stands in a closed board no longer matters. A drawn one counts as won by both. */
  if (ttt_grid_contains (position->closed, board))
    return (guint64) !ttt_grid_contains (position->lined[ttt_mark_other (mark)], board)
           << 2 * TTT_N_SQUARES;

  threats = ttt_grid_find_completions (own) & ttt_position_get_free (position, board);
  return own | threats << TTT_N_SQUARES;
}

guint64
ttt_neural_net_get_features (const TttPosition *position, int board, TttMark viewer)
{
  return get_side_features (position, board, viewer) |
         get_side_features (position, board, ttt_mark_other (viewer))
             << TTT_NEURAL_NET_SIDE_FEATURES;
}

int
ttt_neural_net_get_head (const TttPosition *position)
{
  int board = ttt_position_get_forced_board (position);

  return board < 0 ? TTT_N_SQUARES : board;
}

/* Fixed lengths and restrict let the compiler use whatever vector instructions the target has. */
static inline void
add_row (gint16 *restrict accumulator, const gint16 *restrict row, gint16 sign)
{
#pragma GCC unroll 8
  for (int i = 0; i < TTT_NEURAL_NET_WIDTH; i++)
    accumulator[i] = (gint16) (accumulator[i] + sign * row[i]);
}

static inline void
add_features (
    const TttNeuralNet *self, TttAccumulator *accumulator, int board, guint64 features, gint16 sign)
{
  int first_row = board * TTT_NEURAL_NET_BOARD_FEATURES;

  for (; features; features &= features - 1)
    {
      int for_x = __builtin_ctzll (features);
      int for_o = (for_x + TTT_NEURAL_NET_SIDE_FEATURES) % TTT_NEURAL_NET_BOARD_FEATURES;

      add_row (accumulator->by_mark[TTT_MARK_X], self->rows[first_row + for_x], sign);
      add_row (accumulator->by_mark[TTT_MARK_O], self->rows[first_row + for_o], sign);
    }
}

void
ttt_neural_net_update (
    const TttNeuralNet *self, TttAccumulator *accumulator, int board, guint64 before, guint64 after)
{
  add_features (self, accumulator, board, after & ~before, 1);
  add_features (self, accumulator, board, before & ~after, -1);
}

int
ttt_neural_net_evaluate (const TttNeuralNet *self,
                         const TttAccumulator *accumulator,
                         const TttPosition *position)
{
  int head = ttt_neural_net_get_head (position);
  const gint16 *inputs = accumulator->by_mark[position->turn];
  const gint16 *bias = self->rows[TTT_NEURAL_NET_BIAS_ROW + head];
  const gint16 *output = self->rows[TTT_NEURAL_NET_OUTPUT_ROW + head];
  int total = 0;

  for (int i = 0; i < TTT_NEURAL_NET_WIDTH; i++)
    {
      gint16 sum = (gint16) (inputs[i] + bias[i]);
      gint16 activation = (gint16) MAX (sum, 0);

      total += activation * output[i];
    }
  return CLAMP (total / TTT_NEURAL_NET_UNIT, -TTT_NEURAL_NET_MAX_SCORE, TTT_NEURAL_NET_MAX_SCORE);
}

double
ttt_neural_net_expect (double score)
{
  return 1 / (1 + exp (-score / TTT_NEURAL_NET_UNIT));
}
