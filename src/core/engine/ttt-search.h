/* Rates Ultimate's moves, by iterative deepening, until a budget is spent. */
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

/* Rates the moves of an unfinished position, each with its variation. However small the budget, it
 * sees two moves ahead. */
TttSearchReport
ttt_search_run (const TttSearch *search, const TttPosition *position, TttRatings *ratings);

static inline gboolean
ttt_stop_is_requested (TttStop stop)
{
  return stop.is_requested != NULL && stop.is_requested (stop.data);
}
