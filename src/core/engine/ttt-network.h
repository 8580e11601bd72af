/* Ultimate's judgement of a position: a neural network with one hidden layer, updated a move at a
 * time. */
#pragma once

#include "ttt-position.h"

enum
{
  TTT_NETWORK_WIDTH = 128,
  /* The whole number that stands for 1.0, in weights and in scores, which are log-odds. */
  TTT_NETWORK_UNIT = 256,
  TTT_NETWORK_MAX_SCORE = 12 * TTT_NETWORK_UNIT,

  /* A board's features for one side: nine marks, nine squares that would win it, and having won it.
   */
  TTT_NETWORK_SIDE_FEATURES = 19,
  TTT_NETWORK_BOARD_FEATURES = 2 * TTT_NETWORK_SIDE_FEATURES,

  /* Each board that the mover can be sent to, and a free move, has its own bias and output. */
  TTT_NETWORK_N_HEADS = TTT_N_SQUARES + 1,
  TTT_NETWORK_BIAS_ROW = TTT_N_SQUARES * TTT_NETWORK_BOARD_FEATURES,
  TTT_NETWORK_OUTPUT_ROW = TTT_NETWORK_BIAS_ROW + TTT_NETWORK_N_HEADS,
  TTT_NETWORK_N_ROWS = TTT_NETWORK_OUTPUT_ROW + TTT_NETWORK_N_HEADS,
};

typedef struct
{
  gint16 rows[TTT_NETWORK_N_ROWS][TTT_NETWORK_WIDTH];
} TttNetwork;

/* The hidden layer's input sums, as each mark sees the position. */
typedef struct
{
  gint16 by_mark[2][TTT_NETWORK_WIDTH];
} TttSums;

/* The weights that build-aux/train-network.c produced. */
extern const TttNetwork ttt_network_trained;

/* A bit for each feature that @board has, those of @viewer first. */
guint64 ttt_network_get_features (const TttPosition *position, int board, TttMark viewer);

/* Which bias and output rows apply to the player to move. */
int ttt_network_get_head (const TttPosition *position);

/* Adjusts @sums for a board whose features, as X sees them, went from @before to @after. */
void ttt_network_update (
    const TttNetwork *self, TttSums *sums, int board, guint64 before, guint64 after);

/* The score of an unfinished position for the player to move. */
int ttt_network_evaluate (const TttNetwork *self, const TttSums *sums, const TttPosition *position);

/* The share of the points, from 0 to 1, that @score stands for. */
double ttt_network_expect (double score);
