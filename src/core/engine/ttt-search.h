/* Rates moves within a budget. Ultimate's are searched by iterative deepening, or proved. */
#pragma once

#include "ttt-neural-net.h"
#include "ttt-rating.h"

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
  gint64 n_positions;
  int depth;
  int score;
} TttSearchReport;

/* Rates the moves of an unfinished Ultimate position, each with its variation. However small the
 * budget, it sees two moves ahead. */
TttSearchReport
ttt_search_run (const TttSearch *search, const TttPosition *position, TttRatings *ratings);

/* Rates every move: exactly on one board, and in Ultimate by searching @positions positions. */
void
ttt_search_rate (const TttPosition *position, gint64 positions, TttStop stop, TttRatings *ratings);

/* @move, which is among the @ratings of @position, and the best play after it. In Ultimate that is
 * only the likeliest. It has TTT_VARIATION_LENGTH moves, unless the game ends sooner. */
TttVariation
ttt_variation_find (const TttPosition *position, const TttRatings *ratings, TttMove move);

/* Proves whether an Ultimate move wins, draws or loses. It does not ask how soon, so it reaches
 * further than the search, and it remembers one position's proofs for the next. */
typedef struct _TttProver TttProver;

TttProver *ttt_prover_new (TttStop stop);
void ttt_prover_free (TttProver *self);

/* Makes an estimated @rating exact if *@budget positions are enough, and takes what it searched
 * off the budget. Half a proof, such as that the move cannot lose, still corrects the estimate. */
void
ttt_prover_prove (TttProver *self, const TttPosition *position, TttRating *rating, gint64 *budget);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TttProver, ttt_prover_free)

static inline gboolean
ttt_stop_is_requested (TttStop stop)
{
  return stop.is_requested != NULL && stop.is_requested (stop.data);
}
