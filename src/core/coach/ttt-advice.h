/* What the coach has to say about a move, as a reason code and the lines that show it. */
#pragma once

#include "ttt-rating.h"

/* “The other” is the player who does not make the move. */
typedef enum
{
  /* What is good about a move, strongest first. */
  TTT_REASON_WINS_NOW,
  TTT_REASON_AIMS_AT_LEAVING, /* A threat through the other's mark that is the next to leave */
  TTT_REASON_BLOCKS_AND_FORKS,
  TTT_REASON_BLOCKS, /* The other would have won on that square next */
  TTT_REASON_FORKS,
  TTT_REASON_LEAVES_NO_SAFE_SQUARE,
  TTT_REASON_PREPARES_FORK,
  TTT_REASON_FORCES_WIN,
  TTT_REASON_STOPS_FORK,   /* The other could have made a fork, and now cannot */
  TTT_REASON_OUTRUNS_FORK, /* They still could, but must block instead */
  TTT_REASON_ENDS_IN_DRAW,
  TTT_REASON_ONLY_MOVE,
  TTT_REASON_STARTS_MIRROR,
  TTT_REASON_MIRRORS,
  TTT_REASON_TAKES_CENTER,
  TTT_REASON_ANSWERS_WITH_CORNER,
  TTT_REASON_ONLY_SAFE,
  TTT_REASON_THREATENS,
  TTT_REASON_SAFE,

  /* Every move loses. */
  TTT_REASON_BLOCKS_ONE_OF_TWO,
  TTT_REASON_CANNOT_BLOCK, /* The other aims at the mover's leaving mark */
  TTT_REASON_MUST_MAKE_LINE,
  TTT_REASON_HOLDS_OUT,
  TTT_REASON_ALREADY_LOST,

  /* What is good about a move on Ultimate's small boards, plainest first. */
  TTT_REASON_WINS_BOARD,
  TTT_REASON_BLOCKS_BOARD,
  TTT_REASON_SENDS_TO_TRAP,
  TTT_REASON_PLANS_BOARD,
  TTT_REASON_SENDS_SAFELY, /* It gives neither a board nor a choice, and most moves do */
  TTT_REASON_THREATENS_BOARD,
  TTT_REASON_SENDS_TO_USELESS_BOARD,
  TTT_REASON_PLANS_THREAT,
  TTT_REASON_PLANS_CHOICE,
  TTT_REASON_GIVES_LESSER_BOARD,

  /* What is bad about it, in the same way. */
  TTT_REASON_GIVES_CHOICE,
  TTT_REASON_GIVES_SECOND_BOARD, /* The second of a line */
  TTT_REASON_GIVES_BOARD,
  TTT_REASON_ALLOWS_BOARD,
  TTT_REASON_ALLOWS_TRAP_BOARD,
  TTT_REASON_ALLOWS_BLOCK,
  TTT_REASON_ALLOWS_THREAT,
  TTT_REASON_SENDS_TO_CENTER,

  TTT_REASON_NONE,

  /* What is proven to be wrong with a move. */
  TTT_REASON_DELAYS_WIN,
  TTT_REASON_MISSES_WIN_NOW,
  TTT_REASON_MISSES_BLOCK,
  TTT_REASON_MISSES_FORK,
  TTT_REASON_MISSES_CENTER,
  TTT_REASON_MISSES_CORNER,
  TTT_REASON_MISSES_MIRROR,
  TTT_REASON_MISSES_FORCED_WIN,
  TTT_REASON_MAKES_LINE,
  TTT_REASON_SENDS_TO_WIN,
  TTT_REASON_ALLOWS_FORK,
  TTT_REASON_ALLOWS_TRAP, /* A move that prepares a fork */
  TTT_REASON_ALLOWS_AIM_AT_LEAVING,
  TTT_REASON_ALLOWS_FORCED_WIN,
  TTT_N_REASONS,
} TttReason;

typedef struct
{
  TttRating rating;
  guint8 reason;
  guint8 is_avoided; /* The reason is another move's fault, which this one does not have */
  guint8 board;      /* The one that is named or has the lines, which need not be the move's */
  TttLines lines[2]; /* By the mark whose lines they are */
} TttAdvice;

static inline TttAdvice
ttt_advice_new (TttRating rating, TttReason reason)
{
  return (TttAdvice){ .rating = rating, .reason = reason, .board = ttt_move_board (rating.move) };
}

static inline gboolean
ttt_reason_is_fork (TttReason reason)
{
  return reason == TTT_REASON_FORKS || reason == TTT_REASON_BLOCKS_AND_FORKS;
}

static inline gboolean
ttt_reason_is_about_boards (TttReason reason)
{
  return (reason >= TTT_REASON_WINS_BOARD && reason < TTT_REASON_NONE) ||
         reason == TTT_REASON_SENDS_TO_WIN;
}
