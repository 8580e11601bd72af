/* A person's way through a series of exercises. It notes in their profile each one they solve, and
 * how far they are in a puzzle. */
#pragma once

#include "ttt-attempt.h"
#include "ttt-profile.h"
#include "ttt-series.h"

typedef struct
{
  TttProfile *profile;
  TttAttempt *attempt; /* The same object for every exercise */
  TttSeries series;
  gboolean was_unfinished; /* Its lesson, when the exercise began */
  gboolean was_solved;     /* Before this attempt */
  gboolean has_new_rules;  /* It is a daily puzzle in rules that the player has not met */
} TttCourse;

/* @pause is as for ttt_attempt_new(). */
TttCourse *ttt_course_new (TttProfile *profile, TttSeries series, int pause);
void ttt_course_free (TttCourse *self);

/* Where solving or skipping this exercise leads. Returns FALSE at the end. */
gboolean ttt_course_find_next (TttCourse *self, TttSeries *next);

/* Goes there. */
gboolean ttt_course_move_on (TttCourse *self);

/* Whether an easy puzzle is offered instead of this one. The offer of a lesson also needs the room
 * that the coach's words take. */
gboolean ttt_course_offers_other (TttCourse *self);
gboolean ttt_course_offers_lesson (TttCourse *self);

gboolean ttt_course_is_solved (TttCourse *self);
gboolean ttt_course_has_completed_lesson (TttCourse *self);
const char *ttt_course_get_heading (TttCourse *self);

/* What stands under the board. */
char *ttt_course_get_sentence (TttCourse *self);

/* The first result of this puzzle, for a chat, or NULL if there is none. */
char *ttt_course_write_result (TttCourse *self);
