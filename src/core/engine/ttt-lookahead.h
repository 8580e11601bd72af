/* The score of one Ultimate move to a given depth: alpha-beta with a table of positions seen.
 *
 * No move is ever skipped or searched less deeply, so a win or loss within the depth is exact. */
#pragma once

#include "ttt-network.h"

enum
{
  /* A win in N moves scores this less N, and a loss the negative of that. */
  TTT_SCORE_WIN = 30000,
  TTT_SCORE_DECISIVE = TTT_SCORE_WIN - 2 * TTT_MAX_MOVES,
};

typedef struct _TttLookahead TttLookahead;

/* Asked every few hundred positions, with the count so far. */
typedef gboolean (*TttLookaheadStop) (gint64 n_positions, gpointer data);

typedef struct
{
  const TttNetwork *network;
  int blur;             /* The most that chance adds to or takes from each judgement */
  guint32 seed;         /* Decides that chance */
  gint64 expected_size; /* Roughly how many positions will be searched, to size the table */
  TttLookaheadStop should_stop;
  gpointer stop_data;
} TttLookaheadSetup;

typedef struct
{
  int score;        /* For the player who moves. At or below the floor it is only an upper bound. */
  gboolean exact;   /* No deeper search can change it */
  gboolean stopped; /* Nothing else here holds */
} TttForecast;

TttLookahead *ttt_lookahead_new (const TttPosition *root, const TttLookaheadSetup *setup);
void ttt_lookahead_free (TttLookahead *self);

/* Searches @move and @depth - 1 moves after it. A higher @floor makes that quicker. */
TttForecast ttt_lookahead_score (TttLookahead *self, TttMove move, int depth, int floor);

gint64 ttt_lookahead_count_positions (const TttLookahead *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TttLookahead, ttt_lookahead_free)
