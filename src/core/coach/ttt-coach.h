/* Why a move is good, as a reason code and the lines that show it. The words are in ttt-hint-text.
 */
#pragma once

#include "ttt-search.h"

/* Strongest first. */
typedef enum
{
  TTT_REASON_WINS_NOW,
  TTT_REASON_BLOCKS,      /* The other player would have won on that square next */
  TTT_REASON_TWO_THREATS, /* And the other player cannot win first */
  TTT_REASON_FORCES_WIN,
  TTT_REASON_STOPS_FORK,   /* The other player could have made two threats, and now cannot */
  TTT_REASON_OUTRUNS_FORK, /* They still could, but must block instead */
  TTT_REASON_ONLY_MOVE,
  TTT_REASON_ONLY_SAFE,
  TTT_REASON_SAFE,
  TTT_REASON_HOLDS_OUT,
  /* The rest are for estimated moves in Ultimate. */
  TTT_REASON_WINS_BOARD,
  TTT_REASON_BLOCKS_BOARD,
  TTT_REASON_SENDS_SAFELY, /* To a board that the other player cannot win at once */
  TTT_REASON_LOOKS_BEST,
} TttReason;

typedef struct
{
  TttRating rating;
  guint8 reason;
  TttLines lines;     /* Squares of the move's board */
  guint8 lines_owner; /* The mark whose lines they are */
} TttAdvice;

/* Rates every move: exactly on one board, and in Ultimate by searching @positions positions. */
void
ttt_coach_rate (const TttPosition *position, gint64 positions, TttStop stop, TttRatings *ratings);

/* The strongest thing to be said for a move that does not worsen the result. */
TttAdvice ttt_coach_explain (const TttPosition *position, const TttRatings *ratings, TttMove move);

/* The best move that has the strongest reason. */
TttAdvice ttt_coach_advise (const TttPosition *position, const TttRatings *ratings);

/* Rates an unfinished position and advises on it. */
TttAdvice ttt_coach_hint (const TttPosition *position, TttStop stop);
