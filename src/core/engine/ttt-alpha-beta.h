/* The score of one Ultimate move to a given depth: alpha-beta with a transposition table.
 *
 * A win or loss that it finds is always real. Unless it is asked to reduce, no move is skipped or
 * searched less deeply, so that within the depth there is no quicker one either. */
#pragma once

#include "ttt-neural-net.h"
#include "ttt-rating.h"

enum
{
  /* A win in N moves scores this less N, and a loss the negative of that. */
  TTT_SCORE_WIN = 30000,
  TTT_SCORE_DECISIVE = TTT_SCORE_WIN - 2 * TTT_MAX_MOVES,
};

typedef struct _TttAlphaBeta TttAlphaBeta;

/* Asked every few hundred positions, with the count so far. */
typedef gboolean (*TttAlphaBetaStop) (gint64 n_positions, gpointer data);

typedef struct
{
  const TttNeuralNet *net;
  int noise;            /* The most that chance adds to or takes from each evaluation */
  guint32 seed;         /* Decides that chance */
  gint64 expected_size; /* Roughly how many positions will be searched, to size the table */
  TttAlphaBetaStop should_stop;
  gpointer stop_data;
} TttAlphaBetaOptions;

typedef struct
{
  int score;        /* For the player who moves. At or below the floor it is only an upper bound. */
  gboolean exact;   /* No deeper search can change it */
  gboolean stopped; /* Nothing else here holds */
} TttMoveScore;

TttAlphaBeta *ttt_alpha_beta_new (const TttPosition *root, const TttAlphaBetaOptions *options);
void ttt_alpha_beta_free (TttAlphaBeta *self);

/* Goes on from another @root, or after being stopped, with all that it has found so far. */
void ttt_alpha_beta_restart (TttAlphaBeta *self, const TttPosition *root);

/* Searches @move and @depth - 1 moves after it. A higher @floor makes that quicker, and so does
 * @reduces, which gives less depth to the moves that look least likely to matter. */
TttMoveScore
ttt_alpha_beta_score (TttAlphaBeta *self, TttMove move, int depth, int floor, gboolean reduces);

/* Searches @move to the end of the game, asking only whether it scores more than @floor. The score
 * is a lower bound if it does, and an upper bound if not. */
TttMoveScore ttt_alpha_beta_bound (TttAlphaBeta *self, TttMove move, int floor);

/* As much as the table holds of the play after @move, which has just been searched. */
TttVariation
ttt_alpha_beta_get_variation (const TttAlphaBeta *self, const TttPosition *root, TttMove move);

gint64 ttt_alpha_beta_count_positions (const TttAlphaBeta *self);

static inline gboolean
ttt_score_is_decisive (int score)
{
  return ABS (score) >= TTT_SCORE_DECISIVE;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TttAlphaBeta, ttt_alpha_beta_free)
