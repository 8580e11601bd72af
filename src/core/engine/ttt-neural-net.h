/* Ultimate's evaluation of a position: a neural network with one hidden layer, updated a move at a
 * time. */
#pragma once

#include "ttt-position.h"

enum
{
  TTT_NEURAL_NET_WIDTH = 128,
  /* The whole number that stands for 1.0, in weights and in scores, which are log-odds. */
  TTT_NEURAL_NET_UNIT = 256,
  TTT_NEURAL_NET_MAX_SCORE = 12 * TTT_NEURAL_NET_UNIT,

  /* A board's features for one side: nine marks, nine squares that would win it, and having won it.
   */
  TTT_NEURAL_NET_SIDE_FEATURES = 19,
  TTT_NEURAL_NET_BOARD_FEATURES = 2 * TTT_NEURAL_NET_SIDE_FEATURES,

  /* Each board that the mover can be sent to, and a free move, has its own bias and output. */
  TTT_NEURAL_NET_N_HEADS = TTT_N_SQUARES + 1,
  TTT_NEURAL_NET_BIAS_ROW = TTT_N_SQUARES * TTT_NEURAL_NET_BOARD_FEATURES,
  TTT_NEURAL_NET_OUTPUT_ROW = TTT_NEURAL_NET_BIAS_ROW + TTT_NEURAL_NET_N_HEADS,
  TTT_NEURAL_NET_N_ROWS = TTT_NEURAL_NET_OUTPUT_ROW + TTT_NEURAL_NET_N_HEADS,
};

typedef struct
{
  gint16 rows[TTT_NEURAL_NET_N_ROWS][TTT_NEURAL_NET_WIDTH];
} TttNeuralNet;

/* The hidden layer's input sums, as each mark sees the position. */
typedef struct
{
  gint16 by_mark[2][TTT_NEURAL_NET_WIDTH];
} TttAccumulator;

/* The weights that build-aux/train-neural-net.c produced. */
extern const TttNeuralNet ttt_neural_net_trained;

/* A bit for each feature that @board has, those of @viewer first. */
guint64 ttt_neural_net_get_features (const TttPosition *position, int board, TttMark viewer);

/* Which bias and output rows apply to the player to move. */
int ttt_neural_net_get_head (const TttPosition *position);

/* Adjusts @accumulator for a board whose features, as X sees them, went from @before to @after. */
void ttt_neural_net_update (const TttNeuralNet *self,
                            TttAccumulator *accumulator,
                            int board,
                            guint64 before,
                            guint64 after);

/* The score of an unfinished position for the player to move. */
int ttt_neural_net_evaluate (const TttNeuralNet *self,
                             const TttAccumulator *accumulator,
                             const TttPosition *position);

/* The share of the points, from 0 to 1, that @score stands for. */
double ttt_neural_net_expect (double score);
