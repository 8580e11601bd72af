/* What is asked in an exercise, and what is said of a move there. */
#pragma once

#include "ttt-exercise.h"

/* Headings. @moves_left is 0 if they are not counted. */
char *ttt_exercise_text_for_task (const TttExercise *exercise, int moves_left);
const char *ttt_exercise_text_for_verdict (const TttJudgement *judgement, gboolean is_solved);

/* Why the move that was judged in @position is right or wrong. */
char *ttt_exercise_text_for_judgement (const TttExercise *exercise,
                                       const TttPosition *position,
                                       const TttJudgement *judgement);

char *ttt_exercise_text_for_hint (const TttExercise *exercise,
                                  const TttPosition *position,
                                  TttAdvice hint);

/* What replaces the judgement once a right move has had its reply, or NULL. */
const char *ttt_exercise_text_for_reply (const TttJudgement *judgement, const TttPosition *after);

/* What to do, or else what a player who has not seen the moves before must know. NULL if that is
 * nothing. */
char *ttt_exercise_text_for_start (const TttExercise *exercise);
