#include "ttt-neural-net.h"

#include <math.h>

const TttNeuralNet ttt_neural_net_trained = { {
#include "ttt-neural-net-weights.inc"
} };

/* Clang unrolls unasked, and if asked does so before it vectorizes, at a third of the speed. */
#ifdef __clang__
#define UNROLLED
#else
#define UNROLLED _Pragma ("GCC unroll 16")
#endif

/* Inlined loops of a fixed length take on the vector instructions of the function they are in. */
G_ALWAYS_INLINE static inline void
add_rows (TttRow *sums, const TttRow *from, const TttRow *restrict row, gint16 sign)
{
  UNROLLED
  for (int i = 0; i < TTT_NEURAL_NET_WIDTH; i++)
    sums->units[i] = (gint16) (from->units[i] + sign * row->units[i]);
}

G_ALWAYS_INLINE static inline void
add_change (const TttNeuralNet *net, const TttBoardChange *change, TttRow *restrict sums)
{
  const TttRow *rows = &net->rows[change->board * TTT_N_BOARD_FEATURES];

  for (guint64 gained = change->after & ~change->before; gained; gained &= gained - 1)
    add_rows (sums, sums, &rows[__builtin_ctzll (gained)], 1);
  for (guint64 lost = change->before & ~change->after; lost; lost &= lost - 1)
    add_rows (sums, sums, &rows[__builtin_ctzll (lost)], -1);
}

G_ALWAYS_INLINE static inline void
update (const TttNeuralNet *net,
        const TttRow *restrict before,
        const TttBoardChange *change,
        TttRow *restrict sums)
{
  static const TttRow nothing;
  guint64 gained = change->after & ~change->before;
  TttBoardChange remaining = { change->board, change->before | (gained & -gained), change->after };

  /* The first feature goes in with the copy, which is otherwise a slow string instruction. */
  add_rows (sums, before,
            gained ? &net->rows[change->board * TTT_N_BOARD_FEATURES + __builtin_ctzll (gained)]
                   : &nothing,
            1);
  add_change (net, &remaining, sums);
}

G_ALWAYS_INLINE static inline int
evaluate (const TttNeuralNet *net, const TttRow *before, const TttBoardChange *change, int sent_to)
{
  const TttRow *bias = &net->rows[TTT_NEURAL_NET_BIAS_ROW + sent_to];
  const TttRow *output = &net->rows[TTT_NEURAL_NET_OUTPUT_ROW + sent_to];
  TttRow sums;
  int total = 0;

  update (net, before, change, &sums);
  UNROLLED
  for (int i = 0; i < TTT_NEURAL_NET_WIDTH; i++)
    {
      gint16 sum = (gint16) (sums.units[i] + bias->units[i]);
      gint16 activation = (gint16) MAX (sum, 0);

      total += activation * output->units[i];
    }
  return CLAMP (total / TTT_NEURAL_NET_UNIT, -TTT_NEURAL_NET_MAX_SCORE, TTT_NEURAL_NET_MAX_SCORE);
}

/* This avoids target_clones, whose resolver needs glibc and runs before the sanitizers are ready.
 */
#define DEFINE_ARITHMETIC(name, attributes)                                                        \
  __attribute__ (attributes) static void update_##name (                                           \
      const TttNeuralNet *net, const TttRow *restrict before, const TttBoardChange *change,        \
      TttRow *restrict sums)                                                                       \
  {                                                                                                \
    update (net, before, change, sums);                                                            \
  }                                                                                                \
  __attribute__ (attributes) static int evaluate_##name (                                          \
      const TttNeuralNet *net, const TttRow *before, const TttBoardChange *change, int sent_to)    \
  {                                                                                                \
    return evaluate (net, before, change, sent_to);                                                \
  }                                                                                                \
  static const TttArithmetic name = { #name, update_##name, evaluate_##name }

DEFINE_ARITHMETIC (portable, ());
#ifdef __x86_64__
DEFINE_ARITHMETIC (avx2, (target ("avx2")));
#endif

const TttArithmetic *
ttt_neural_net_get_arithmetic (int rank)
{
#ifdef __x86_64__
  if (__builtin_cpu_supports ("avx2") && rank-- == 0)
    return &avx2;
#endif
  return rank == 0 ? &portable : NULL;
}

TttRow
ttt_neural_net_sum (const TttNeuralNet *self, const TttFeatures *features, TttMark viewer)
{
  TttRow sums = { 0 };

  for (int board = 0; board < TTT_N_SQUARES; board++)
    add_change (self, &(TttBoardChange){ board, 0, ttt_features_view (features, board, viewer) },
                &sums);
  return sums;
}

double
ttt_neural_net_expect (double score)
{
  return 1 / (1 + exp (-score / TTT_NEURAL_NET_UNIT));
}
