/* A person's way through a series of exercises. It notes in their profile each one they solve. */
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
} TttCourse;

/* @pause is as for ttt_attempt_new(). */
TttCourse *ttt_course_new (TttProfile *profile, TttSeries series, int pause);
void ttt_course_free (TttCourse *self);

void ttt_course_go_to (TttCourse *self, TttSeries series);

/* Where solving or skipping this exercise leads. Returns FALSE at the end. */
gboolean ttt_course_find_next (TttCourse *self, TttSeries *next);

gboolean ttt_course_is_solved (TttCourse *self);
gboolean ttt_course_has_completed_lesson (TttCourse *self);
const char *ttt_course_get_heading (TttCourse *self);
