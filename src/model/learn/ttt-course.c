#include "ttt-course.h"

#include <glib/gi18n.h>

#include "ttt-prose.h"
#include "ttt-result-text.h"

static const TttAttemptState *
get_state (TttCourse *self)
{
  return ttt_attempt_get_state (self->attempt);
}

static gboolean
is_clean (TttCourse *self)
{
  return ttt_assists_get_tick (get_state (self)->puzzle_progress.assists) == TTT_TICK_FULL;
}

/* It goes up by one after a clean solve, and otherwise down by two, to a puzzle a move shorter. */
static void
adjust_difficulty (TttCourse *self)
{
  TttProgress *progress = self->profile->progress;
  TttRulesId rules = get_state (self)->shown.rules;
  int own = ttt_progress_get_difficulty (progress, rules);

  if (self->series.kind == TTT_SERIES_PRACTICE)
    {
      int difficulty = ttt_puzzles_get_difficulty (self->series.index, rules);

      own = is_clean (self) ? MAX (own, difficulty + 1) : difficulty - 2;
    }
  ttt_progress_set_difficulty (progress, rules, own);
}

static void
note_progress (TttCourse *self)
{
  const TttAttemptState *state = get_state (self);
  TttProgress *progress = self->profile->progress;
  gboolean is_solved = ttt_course_is_solved (self);

  if (ttt_series_is_puzzle (self->series) && !is_solved)
    ttt_progress_set_unfinished (progress, state->exercise.id, &state->puzzle_progress);
  else if (ttt_series_is_puzzle (self->series))
    {
      ttt_progress_add (progress, state->exercise.id, state->puzzle_progress.assists);
      adjust_difficulty (self);
    }
  else if (is_solved && self->series.lesson != NULL)
    ttt_progress_add (progress, state->exercise.id, NULL);
  else if (is_solved && is_clean (self))
    ttt_mistakes_remove (self->profile->mistakes, &state->exercise.position);
}

static gboolean
is_lesson_finished (TttCourse *self)
{
  return ttt_progress_find_exercise (self->profile->progress, self->series.lesson) < 0;
}

/* By a puzzle, the start of a lesson, or a game. */
static gboolean
has_met_rules (TttProfile *profile, TttRulesId rules)
{
  GPtrArray *games = profile->past_games->finished;

  for (guint i = 0; i < games->len; i++)
    if (((TttPastGame *) games->pdata[i])->pairing.rules == rules)
      return TRUE;
  return ttt_progress_get_difficulty (profile->progress, rules) >= 0 ||
         ttt_progress_find_exercise (profile->progress, ttt_lesson_get_first (rules)) != 0;
}

static void
go_to (TttCourse *self, TttSeries series)
{
  TttProgress *progress = self->profile->progress;
  TttExercise exercise = ttt_series_get_exercise (series, self->profile->mistakes);
  TttPuzzleProgress puzzle;
  gboolean resumes = ttt_series_is_puzzle (series) &&
                     ttt_progress_find_unfinished (progress, exercise.id, &puzzle);

  self->series = series;
  self->was_unfinished = series.lesson != NULL && !is_lesson_finished (self);
  self->was_solved = ttt_progress_has (progress, exercise.id);
  self->has_new_rules = series.kind == TTT_SERIES_DAILY && !self->was_solved &&
                        !has_met_rules (self->profile, exercise.position.rules);
  ttt_attempt_start (self->attempt, &exercise, resumes ? &puzzle : NULL);
}

TttCourse *
ttt_course_new (TttProfile *profile, TttSeries series, int pause)
{
  TttCourse *self = g_new (TttCourse, 1);

  *self = (TttCourse){ ttt_profile_ref (profile), ttt_attempt_new (pause) };
  g_signal_connect_swapped (self->attempt, "changed", G_CALLBACK (note_progress), self);
  go_to (self, series);
  return self;
}

void
ttt_course_free (TttCourse *self)
{
  g_object_unref (self->attempt);
  ttt_profile_unref (self->profile);
  g_free (self);
}

gboolean
ttt_course_find_next (TttCourse *self, TttSeries *next)
{
  gboolean is_done =
      ttt_course_is_solved (self) && (self->series.kind != TTT_SERIES_MISTAKES || is_clean (self));

  *next = self->series;
  if (ttt_course_offers_other (self))
    {
      *next = ttt_series_for_practice (TTT_RULES_CLASSIC, 0, -1, self->profile->progress);
      return TRUE;
    }
  if (ttt_course_has_completed_lesson (self))
    next->index = ttt_lesson_get_length (next->lesson) - 1;
  return ttt_series_advance (next, is_done, self->profile->progress, self->profile->mistakes);
}

gboolean
ttt_course_move_on (TttCourse *self)
{
  TttSeries next;

  /* Giving up on a puzzle shows that it was too hard. */
  if (self->series.kind == TTT_SERIES_PRACTICE && !ttt_course_is_solved (self) && !is_clean (self))
    adjust_difficulty (self);
  if (!ttt_course_find_next (self, &next))
    return FALSE;
  go_to (self, next);
  return TRUE;
}

gboolean
ttt_course_offers_other (TttCourse *self)
{
  return self->has_new_rules && !ttt_course_is_solved (self);
}

gboolean
ttt_course_offers_lesson (TttCourse *self)
{
  return self->has_new_rules && !get_state (self)->has_new_comment;
}

gboolean
ttt_course_is_solved (TttCourse *self)
{
  return get_state (self)->stage == TTT_STAGE_SOLVED;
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
  if (ttt_course_has_completed_lesson (self))
    return _ ("Lesson complete!");
  if (!ttt_course_is_solved (self) || !ttt_series_is_puzzle (self->series))
    return get_state (self)->heading;
  return self->was_solved ? _ ("Solved again!")
                          : ttt_result_text_for_heading (get_state (self)->puzzle_progress.assists);
}

static int
count_streak (TttCourse *self)
{
  return self->series.kind == TTT_SERIES_DAILY
             ? ttt_progress_count_streak (self->profile->progress, ttt_day_today ())
             : 0;
}

static char *
describe_tick (TttCourse *self)
{
  /* Translators: a tick is a check mark in a circle, which is filled or only outlined. */
  const char *tick = self->was_solved ? _ ("This day keeps the tick that it has.")
                     : is_clean (self)
                         ? _ ("This day gets a full tick in the calendar.")
                         : _ ("This day gets an open tick in the calendar. That counts too!");
  int streak = count_streak (self);

  return ttt_prose_join_take (
      g_strdup (tick),
      streak > 1 ? ttt_prose_end_heading_take (ttt_result_text_for_streak (streak)) : NULL);
}

char *
ttt_course_get_sentence (TttCourse *self)
{
  const TttAttemptState *state = get_state (self);
  gboolean is_nested = ttt_position_is_nested (&state->shown);
  /* Exercises open with their idea. Ultimate's later ones need their instructions more. */
  gboolean needs_idea =
      !ttt_series_is_puzzle (self->series) && !(self->series.index > 0 && is_nested);
  const char *idea = ttt_series_get_idea (self->series);

  if (ttt_course_is_solved (self) && self->series.kind == TTT_SERIES_DAILY)
    return describe_tick (self);
  if (ttt_course_is_solved (self) && self->series.kind == TTT_SERIES_MISTAKES && !is_clean (self))
    return g_strdup (_ ("This one stays in your list until you solve it first try, with no hint."));
  if (ttt_course_offers_lesson (self) && is_nested)
    return g_strdup (_ ("Win three boards in a row. Your square picks their next board."));
  if (state->comment != NULL && (state->has_new_comment || !needs_idea))
    return g_strdup (state->comment);
  if (idea == NULL && state->exercise.task == TTT_TASK_HOLD)
    return g_strdup (_ ("Only one move keeps your opponent from winning."));
  return g_strdup (idea != NULL ? idea : _ (ttt_position_get_rules (&state->shown)->summary));
}

char *
ttt_course_write_result (TttCourse *self)
{
  const TttExercise *puzzle = &get_state (self)->exercise;
  g_autofree char *assists = ttt_progress_get_assists (self->profile->progress, puzzle->id);

  if (!ttt_series_is_puzzle (self->series) ||
      !ttt_progress_has (self->profile->progress, puzzle->id))
    return NULL;
  if (assists == NULL)
    assists = g_strnfill (MAX (puzzle->length, 1), TTT_FOUND_CLEANLY);
  return ttt_result_text_for_sharing (self->series.kind == TTT_SERIES_DAILY ? puzzle->id : NULL,
                                      puzzle->position.rules, assists, count_streak (self));
}
