/* What the board is asked to show, as one plain value: a session, a review, an exercise or a
 * picture.
 */
#pragma once

#include "ttt-attempt.h"
#include "ttt-session.h"

typedef struct
{
  TttPosition position;
  gboolean playable; /* A person may move now, or in a review, try a move */
  gboolean finished; /* The game is over, whatever position is shown */
  TttEnding ending;  /* If that position is the last */
  TttAdvice advice;  /* The lines to draw, and the move to point out or TTT_NO_MOVE */

  /* In a review */
  TttMove played; /* The move that was made from this position */
  gboolean is_mistake;
  gboolean is_slip;
  gboolean is_own; /* It is the viewpoint's move */
  TttRatings ratings;

  /* In an exercise */
  TttMove judged;     /* The player's move, which is right unless is_mistake */
  TttSquares starred; /* The board to send the other player to */
  TttClue clue;
  gboolean is_numbered; /* Marks that will leave show their order */
} TttScene;

TttScene ttt_scene_from_session (TttSession *session);
TttScene ttt_scene_from_attempt (const TttAttemptState *attempt);

/* A position with nothing to do in it. If it is over, it is somebody's triumph or a draw. */
TttScene ttt_scene_from_position (const TttPosition *position);
