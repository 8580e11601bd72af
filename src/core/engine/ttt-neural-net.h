/* Ultimate's evaluation of a position: a neural network with one hidden layer, updated a move at a
 * time. */
#pragma once

#include "ttt-features.h"

enum
{
  TTT_NEURAL_NET_WIDTH = 256,
  /* The whole number that stands for 1.0, in weights and in scores, which are log-odds. */
  TTT_NEURAL_NET_UNIT = 256,
  TTT_NEURAL_NET_MAX_SCORE = 12 * TTT_NEURAL_NET_UNIT,

  /* Each board that the mover can be sent to, and a free move, has its own bias and output. */
  TTT_NEURAL_NET_N_HEADS = TTT_ANY_BOARD + 1,
  TTT_NEURAL_NET_BIAS_ROW = TTT_N_SQUARES * TTT_N_BOARD_FEATURES,
  TTT_NEURAL_NET_OUTPUT_ROW = TTT_NEURAL_NET_BIAS_ROW + TTT_NEURAL_NET_N_HEADS,
  TTT_NEURAL_NET_N_ROWS = TTT_NEURAL_NET_OUTPUT_ROW + TTT_NEURAL_NET_N_HEADS,
};

/* A number for each hidden unit, aligned so that no vector straddles two cache lines. */
typedef struct
{
  _Alignas(64) gint16 units[TTT_NEURAL_NET_WIDTH];
} TttRow;

typedef struct
{
  TttRow rows[TTT_NEURAL_NET_N_ROWS];
} TttNeuralNet;

/* How one board's features changed, as one mark sees them. */
typedef struct
{
  int board;
  guint64 before;
  guint64 after;
} TttBoardChange;

/* The net's arithmetic, compiled for one instruction set. All of them give the same numbers. */
typedef struct
{
  const char *name;
  /* Makes the hidden layer's input @sums from those before @change. */
  void (*update) (const TttNeuralNet *net,
                  const TttRow *before,
                  const TttBoardChange *change,
                  TttRow *sums);
  /* The score after @change for the player to move, as whom @before and @change see the board. */
  int (*evaluate) (const TttNeuralNet *net,
                   const TttRow *before,
                   const TttBoardChange *change,
                   int sent_to);
} TttArithmetic;

/* The weights that build-aux/train-neural-net.c produced. */
extern const TttNeuralNet ttt_neural_net_trained;

/* The kinds of arithmetic that this processor can run: the quickest at @rank 0, the portable one
 * last, and then NULL. */
const TttArithmetic *ttt_neural_net_get_arithmetic (int rank);

/* The hidden layer's input sums for a whole position. */
TttRow ttt_neural_net_sum (const TttNeuralNet *self, const TttFeatures *features, TttMark viewer);

/* The share of the points, from 0 to 1, that @score stands for. */
double ttt_neural_net_expect (double score);
