/* The sentences of an exercise: its task, its hints, and what is said of a move and of the result.
 */
#pragma once

#include "ttt-lessons.h"
#include "ttt-puzzle-progress.h"

typedef enum
{
  TTT_PHRASE_WATCH,
  TTT_PHRASE_TRY_AGAIN,
  TTT_PHRASE_SLOWER_WIN,
  TTT_PHRASE_LESSON_COMPLETE,
  TTT_PHRASE_MISTAKE_STAYS,
  TTT_PHRASE_ULTIMATE_IN_BRIEF,
} TttExercisePhrase;

/* Where to look. */
typedef struct
{
  int board;
  TttSquares squares;
} TttClue;

const char *ttt_exercise_text_for_phrase (TttExercisePhrase phrase);

char *ttt_exercise_text_for_title (TttExerciseCursor cursor);

/* What the exercises are about, or NULL for a puzzle. */
const char *ttt_exercise_text_for_topic (TttExerciseCursor cursor, const TttExercise *exercise);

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

/* What a puzzle says while there is nothing else to say. */
const char *ttt_exercise_text_for_goal (const TttExercise *puzzle);

/* The idea behind @hint. */
char *ttt_exercise_text_for_idea (const TttPosition *position, TttAdvice hint);

/* The board, row or column that @move is in. */
char *ttt_exercise_text_for_place (const TttPosition *position, TttMove move, TttClue *clue);

/* The heading over a solved puzzle, and the sentence under a daily one. */
const char *ttt_exercise_text_for_solved (const char *assists, gboolean was_solved);
char *ttt_exercise_text_for_tick (TttTick earned, gboolean was_solved, int streak);

/* “6 days in a row” */
char *ttt_exercise_text_for_streak (int n_days);

/* The result is for a chat, so it gives away no square. @date may be NULL, and @streak 0. */
char *
ttt_exercise_text_for_sharing (const char *date, TttRulesId rules, const char *assists, int streak);
