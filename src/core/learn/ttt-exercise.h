/* A position with a task, and the judge of the moves that a player tries in it. */
#pragma once

#include "ttt-advisor.h"

typedef enum
{
  /* These go on to the end of the game. */
  TTT_TASK_WIN,
  TTT_TASK_HOLD_TO_THE_END,

  /* The rest take one move. */
  TTT_TASK_HOLD,
  TTT_TASK_FIND_BEST, /* Or one that is estimated to be nearly as good */

  /* A rule or a habit, whatever the move is worth. */
  TTT_TASK_TAKE_CENTER,
  TTT_TASK_TAKE_CORNER,
  TTT_TASK_SEND_TO_TARGET,
  TTT_TASK_SEND_SAFELY,
  TTT_TASK_WIN_BOARD,
  TTT_TASK_WIN_AT_ONCE,
  TTT_N_TASKS,
} TttTask;

typedef struct
{
  char id[32];
  const char *game; /* The game text that it was made from, which it does not own */
  TttPosition position;
  TttTask task;
  const char *heading; /* Untranslated: the task in its lesson's own words, or NULL */
  int target;          /* The board to send the other player to, or -1 */
  TttMove played;      /* In a mistake, the move that was made in the game, or TTT_NO_MOVE */
  int length;          /* In a puzzle, how many of the player's moves the win takes; otherwise 0 */
} TttExercise;

typedef struct
{
  gboolean is_right;
  TttAdvice remark;
  TttPlayout sequel; /* The move itself, and then the best defence or the punishment */
} TttJudgement;

/* @game must be valid. */
TttExercise ttt_exercise_new (const char *game, TttTask task);

/* Rates every move of @position, and proves what it can in a few seconds. Returns whether that was
 * all of them. */
gboolean ttt_exercise_rate (const TttPosition *position, TttStop stop, TttRatings *ratings);

/* In these, @position is the exercise's own or one that right moves have led to. */
int ttt_exercise_list_right_moves (const TttExercise *self,
                                   const TttPosition *position,
                                   TttMove moves[TTT_MAX_MOVES]);
TttJudgement ttt_exercise_judge (const TttExercise *self,
                                 const TttPosition *position,
                                 TttMove move,
                                 TttStop stop);
TttAdvice ttt_exercise_hint (const TttExercise *self, const TttPosition *position, TttStop stop);

/* “win”, “hold”, “best” or “rule” */
const char *ttt_task_get_goal (TttTask task);

static inline gboolean
ttt_task_is_rule (TttTask task)
{
  return task > TTT_TASK_FIND_BEST;
}

static inline gboolean
ttt_task_takes_one_move (TttTask task)
{
  return task >= TTT_TASK_HOLD;
}
