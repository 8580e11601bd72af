/* What a move is worth to the player who makes it, and whether that is known or estimated. */
#pragma once

#include "ttt-position.h"

typedef enum
{
  TTT_RESULT_LOSS,
  TTT_RESULT_DRAW,
  TTT_RESULT_WIN,
} TttResult;

typedef struct
{
  guint8 move;
  guint8 exact;    /* Whether the result is proven */
  guint8 result;   /* Under best play; when not exact, the likeliest */
  guint8 distance; /* Moves to an exact win or loss, counting both sides and this move. From the
                      solver and the search it is exact; from the prover, the most it can take. */
  guint8 percent;  /* The expected score, a draw being half a point */
} TttRating;

enum
{
  TTT_VARIATION_LENGTH = 6,
  /* Falls of the mover's chances, in percentage points. */
  TTT_SMALL_FALL = 5,
  TTT_SLIP_FALL = 8,
  TTT_MISTAKE_FALL = 20,
};

/* A move, and the first few that are expected to follow it. */
typedef struct
{
  guint8 moves[TTT_VARIATION_LENGTH];
  guint8 n_moves;
} TttVariation;

/* The rating of every legal move, in rising order of move. */
typedef struct
{
  TttRating moves[TTT_MAX_MOVES];
  TttVariation variations[TTT_MAX_MOVES]; /* Only the search fills these in. */
  int n_moves;
  int best; /* An index into moves */
} TttRatings;

TttRating ttt_rating_exact (TttMove move, TttResult result, int distance);
TttRating ttt_rating_estimate (TttMove move, int percent);

/* Higher is better: quick wins, slow wins, draws and estimates, slow losses, quick losses. */
int ttt_rating_rank (TttRating rating);

/* Whether @rating is a proven @result. */
gboolean ttt_rating_is (TttRating rating, TttResult result);

/* The rating of @move, or NULL when it is not legal. */
const TttRating *ttt_ratings_find (const TttRatings *self, TttMove move);

/* How many moves are a proven @result. */
int ttt_ratings_count (const TttRatings *self, TttResult result);

/* Sets the best move anew, after some ratings have changed. */
void ttt_ratings_choose_best (TttRatings *self);

typedef enum
{
  TTT_VERDICT_OK,
  TTT_VERDICT_WORSE,      /* Another move is clearly better, though the result may be the same */
  TTT_VERDICT_MISSED_WIN, /* A won game became drawn */
  TTT_VERDICT_LOSING,     /* A won or drawn game became lost */
} TttVerdict;

/* Compares @move with the best of the ratings, which are those of @position. */
TttVerdict ttt_ratings_judge (const TttRatings *self, const TttPosition *position, TttMove move);
