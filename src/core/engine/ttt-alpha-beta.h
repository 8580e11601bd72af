/* Scores or proves one Ultimate move, within a budget: alpha-beta with a transposition table.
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
  /* A search no deeper than this is finished whatever the budget. */
  TTT_MIN_DEPTH = 2,
};

typedef struct _TttAlphaBeta TttAlphaBeta;

/* A way to stop work from another thread. A zeroed one never stops it. */
typedef struct
{
  gboolean (*is_requested) (gpointer data);
  gpointer data;
} TttStop;

typedef struct
{
  gint64 positions; /* A budget in positions repeats exactly; it counts when milliseconds is 0 */
  int milliseconds;
  int rating_share; /* The percentage spent on rating every move; the rest only seeks the best */
  int noise;        /* Makes its evaluation err by up to this score */
  guint32 seed;
  TttStop stop;
  const TttNeuralNet *net; /* NULL for the trained one */
  gboolean is_selective;   /* Chooses better for the budget, by following likely moves further */
} TttSearch;

typedef struct
{
  int score;      /* For the player who moves. At or below the floor it is only an upper bound. */
  gboolean exact; /* No deeper search can change it */
  TttVariation variation; /* As much of it as the table holds, for a score above the floor */
  gboolean stopped;       /* Nothing else here holds */
} TttMoveScore;

TttAlphaBeta *ttt_alpha_beta_new (const TttSearch *options);
void ttt_alpha_beta_free (TttAlphaBeta *self);

/* Goes on from @root, even after being stopped, with all that it has found so far. */
void ttt_alpha_beta_set_root (TttAlphaBeta *self, const TttPosition *root);

/* Searches @move and @depth - 1 moves after it. A higher @floor makes that quicker, and so does
 * @reduces, which gives less depth to the moves that look least likely to matter. */
TttMoveScore
ttt_alpha_beta_score (TttAlphaBeta *self, TttMove move, int depth, int floor, gboolean reduces);

/* Makes an estimated @rating exact if *@budget positions are enough, and takes what it searched
 * off the budget. It does not ask how soon the game ends, so it reaches further than a score does.
 * Half a proof, such as that the move cannot lose, still corrects the estimate. */
void ttt_alpha_beta_prove (TttAlphaBeta *self,
                           const TttPosition *position,
                           TttRating *rating,
                           gint64 *budget);

/* Whether it has used @percent of its budget, or is asked to stop. */
gboolean ttt_alpha_beta_has_spent (const TttAlphaBeta *self, int percent);
gint64 ttt_alpha_beta_count_positions (const TttAlphaBeta *self);

static inline gboolean
ttt_score_is_decisive (int score)
{
  return ABS (score) >= TTT_SCORE_DECISIVE;
}

static inline gboolean
ttt_stop_is_requested (TttStop stop)
{
  return stop.is_requested != NULL && stop.is_requested (stop.data);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TttAlphaBeta, ttt_alpha_beta_free)
