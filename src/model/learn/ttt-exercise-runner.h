/* Takes a player from one exercise to the next. It notes in their profile each one they solve, and
 * how far they are in a puzzle. */
#pragma once

#include "ttt-attempt.h"
#include "ttt-profile.h"

typedef struct
{
  TttProfile *profile;
  TttAttempt *attempt; /* The same object for every exercise */
  const TttAttemptState *state;
  TttExerciseCursor cursor;
  gboolean was_unfinished; /* The lesson was unfinished when this exercise began */
  gboolean was_solved;     /* The exercise was solved before this attempt */
  gboolean has_new_rules;  /* It is a daily puzzle in rules that the player has not met */
  TttDay easy_day;         /* The day whose puzzle this easy one stands in for, or 0 */
} TttExerciseRunner;

/* Points at the lesson's first unsolved exercise, or else its first. */
TttExerciseCursor ttt_exercise_cursor_for_lesson (const TttLesson *lesson, TttProgress *progress);

/* Points at the unsolved puzzle nearest to the player's difficulty. Among equals it is the next
 * @after that index, or if that is -1, one that is begun. */
TttExerciseCursor
ttt_exercise_cursor_for_practice (TttRulesId rules, int after, TttProgress *progress);

static inline gboolean
ttt_exercise_cursor_is_puzzle (TttExerciseCursor self)
{
  return self.kind == TTT_CURSOR_DAILY || self.kind == TTT_CURSOR_PRACTICE;
}

/* @pause is as for ttt_attempt_new(). */
TttExerciseRunner *
ttt_exercise_runner_new (TttProfile *profile, TttExerciseCursor cursor, int pause);
void ttt_exercise_runner_free (TttExerciseRunner *self);

/* Finds where solving or skipping this exercise leads. Returns FALSE at the end. */
gboolean ttt_exercise_runner_find_next (TttExerciseRunner *self, TttExerciseCursor *next);

/* Goes there. */
gboolean ttt_exercise_runner_move_on (TttExerciseRunner *self);

/* Whether an easy puzzle is offered instead of this one. The offer of a lesson also needs the room
 * that the coach's words take. */
gboolean ttt_exercise_runner_offers_easy (TttExerciseRunner *self);
gboolean ttt_exercise_runner_offers_lesson (TttExerciseRunner *self);

gboolean ttt_exercise_runner_is_solved (TttExerciseRunner *self);
gboolean ttt_exercise_runner_has_completed_lesson (TttExerciseRunner *self);
const char *ttt_exercise_runner_get_heading (TttExerciseRunner *self);

/* Returns the sentence that stands under the board. */
char *ttt_exercise_runner_get_sentence (TttExerciseRunner *self);

/* The first result of this puzzle, for a chat, or NULL if there is none. */
char *ttt_exercise_runner_write_result (TttExerciseRunner *self);
