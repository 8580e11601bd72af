/* Rates moves within a budget. Ultimate's are searched by iterative deepening. */
#pragma once

#include "ttt-alpha-beta.h"

typedef struct
{
  gint64 n_positions;
  int depth;
  int score;
} TttSearchReport;

/* Moves that are played one after another, at most to the end of the game. */
typedef struct
{
  guint8 moves[TTT_MAX_MOVES];
  int n_moves;
} TttPlayout;

/* Rates the moves of an unfinished Ultimate position, each with its variation. However small the
 * budget, it sees two moves ahead. */
TttSearchReport
ttt_search_run (const TttSearch *search, const TttPosition *position, TttRatings *ratings);

/* Rates every move: exactly on one board, and in Ultimate by searching @positions positions. */
void
ttt_search_rate (const TttPosition *position, gint64 positions, TttStop stop, TttRatings *ratings);

/* @move, which is among the @ratings of @position, and the best play after it. In Ultimate that is
 * only the likeliest. It has TTT_VARIATION_LENGTH moves, unless the game ends sooner. */
TttPlayout
ttt_variation_find (const TttPosition *position, const TttRatings *ratings, TttMove move);
