#include "ttt-course.h"

#include <glib/gi18n.h>

static void
note_progress (TttCourse *self)
{
  const TttExercise *exercise = &ttt_attempt_get_state (self->attempt)->exercise;

  if (!ttt_course_is_solved (self))
    return;
  if (self->series.kind == TTT_SERIES_MISTAKES)
    ttt_mistakes_remove (self->profile->mistakes, &exercise->position);
  else
    ttt_progress_add (self->profile->progress, exercise->id);
}

TttCourse *
ttt_course_new (TttProfile *profile, TttSeries series, int pause)
{
  TttCourse *self = g_new (TttCourse, 1);

  *self = (TttCourse){ g_object_ref (profile), ttt_attempt_new (pause) };
  g_signal_connect_swapped (self->attempt, "changed", G_CALLBACK (note_progress), self);
  ttt_course_go_to (self, series);
  return self;
}

void
ttt_course_free (TttCourse *self)
{
  g_object_unref (self->attempt);
  g_object_unref (self->profile);
  g_free (self);
}

static gboolean
is_lesson_finished (TttCourse *self)
{
  return ttt_progress_find_exercise (self->profile->progress, self->series.lesson) < 0;
}

void
ttt_course_go_to (TttCourse *self, TttSeries series)
{
  TttExercise exercise = ttt_series_get_exercise (series, self->profile->mistakes);

  self->series = series;
  self->was_unfinished = series.lesson != NULL && !is_lesson_finished (self);
  ttt_attempt_start (self->attempt, &exercise);
}

gboolean
ttt_course_find_next (TttCourse *self, TttSeries *next)
{
  *next = self->series;
  if (ttt_course_has_completed_lesson (self))
    next->index = ttt_lesson_get_length (next->lesson) - 1;
  return ttt_series_advance (next, ttt_course_is_solved (self), self->profile->progress,
                             self->profile->mistakes);
}

gboolean
ttt_course_is_solved (TttCourse *self)
{
  return ttt_attempt_get_state (self->attempt)->stage == TTT_STAGE_SOLVED;
}

gboolean
ttt_course_has_completed_lesson (TttCourse *self)
{
  const TttLesson *lesson = self->series.lesson;

  return ttt_course_is_solved (self) && lesson != NULL && is_lesson_finished (self) &&
         (self->was_unfinished || self->series.index == ttt_lesson_get_length (lesson) - 1);
}

const char *
ttt_course_get_heading (TttCourse *self)
{
  return ttt_course_has_completed_lesson (self) ? _ ("Lesson complete!")
                                                : ttt_attempt_get_state (self->attempt)->heading;
}
