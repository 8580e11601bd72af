/* What the coach has on show for one game, as one plain value. */
#pragma once

#include "ttt-review.h"

typedef enum
{
  TTT_COACH_GAME, /* The game as it stands */
  TTT_COACH_HINT,
  TTT_COACH_AWAITING_REVIEW,
  TTT_COACH_REVIEW,    /* One move of a finished game */
  TTT_COACH_EXPLORING, /* Moves that the player tries in its place, for both sides */
  TTT_COACH_LINE,      /* The same with the moves filled in by Show Me, from a review or a hint */
} TttCoachMode;

typedef enum
{
  TTT_LINE_SEQUEL, /* The hint's win, or what the move on show leads to or misses */
  TTT_LINE_BEST,   /* The best move in its place */
} TttLineKind;

typedef struct
{
  TttCoachMode mode;
  TttPosition position;        /* In a review, before the move */
  const TttRatings *ratings;   /* Of the moves from there, or NULL */
  const TttReviewedMove *move; /* The one that the words are about. NULL until it is rated. */
  const TttAdvice *hint;       /* NULL if there is none. A nudge's move is TTT_NO_MOVE. */
  TttPosition hinted;          /* The game as it stands, which that is about */

  TttMark person;           /* TTT_MARK_NONE for two people */
  TttMark viewpoint;        /* Who is called “you”: in a hint, the one to move */
  gboolean against_perfect; /* A person played all of it against the top level */
  gboolean is_busy;         /* A hint or the review is being worked out */
  int percent;              /* How far the review has come */

  const TttReview *review; /* NULL until it is ready, and for an unfinished game */
  gboolean is_reviewing;   /* It is open, in whichever mode */
  int index;               /* Of its move on show */

  TttLineKind line_kind;
  gboolean is_playing;  /* The line moves on by itself */
  gboolean is_estimate; /* It shows only what is likely */
} TttCoachView;
