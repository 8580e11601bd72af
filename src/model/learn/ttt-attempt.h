/* An exercise as it is played. A right move gets the best defence; a wrong one is punished on the
 * board and then taken back.
 *
 * It emits “changed” with a TttAttemptEvent. */
#pragma once

#include <glib-object.h>

#include "ttt-exercise-text.h"
#include "ttt-puzzle-progress.h"

typedef enum
{
  TTT_STAGE_ASKING,
  TTT_STAGE_JUDGING,
  TTT_STAGE_REPLYING,
  TTT_STAGE_PUNISHING,
  TTT_STAGE_SOLVED,
} TttStage;

typedef enum
{
  TTT_ATTEMPT_MOVED,
  TTT_ATTEMPT_JUDGED,
  TTT_ATTEMPT_TAKEN_BACK,
  TTT_ATTEMPT_HINTED,
  TTT_ATTEMPT_REFUSED,
} TttAttemptEvent;

/* The page shows this, and nothing else of the attempt. */
typedef struct
{
  TttExercise exercise;
  TttStage stage;
  TttPosition asked; /* Where the player is to move, or was before the move being answered */
  TttPosition shown;
  TttJudgement judgement; /* The latest. Its sequel is empty until there is one. */
  TttAdvice advice;       /* The lines to draw, and the hinted move or TTT_NO_MOVE */
  TttClue clue;
  TttPuzzleProgress puzzle_progress;
  char *heading;
  char *comment;            /* The opening one may be NULL */
  gboolean has_new_comment; /* It is no longer the opening one */
} TttAttemptState;

#define TTT_TYPE_ATTEMPT (ttt_attempt_get_type ())
G_DECLARE_FINAL_TYPE (TttAttempt, ttt_attempt, TTT, ATTEMPT, GObject)

/* Its timing is in multiples of the computer's usual @pause, in milliseconds. */
TttAttempt *ttt_attempt_new (int pause);

/* It goes on from @resumed, unless that is NULL or does not fit. It emits nothing at once. */
void
ttt_attempt_start (TttAttempt *self, const TttExercise *exercise, const TttPuzzleProgress *resumed);

const TttAttemptState *ttt_attempt_get_state (TttAttempt *self);

void ttt_attempt_skip_punishment (TttAttempt *self);

/* During a punishment, this only cuts that short. Returns why a move that was due is refused. */
TttRefusal ttt_attempt_play (TttAttempt *self, TttMove move);

/* Gives the idea, then where to look, then the square. */
void ttt_attempt_request_hint (TttAttempt *self);
