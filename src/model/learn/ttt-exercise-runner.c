#include "ttt-exercise-runner.h"

#include <glib/gi18n.h>

TttExerciseCursor
ttt_exercise_cursor_for_lesson (const TttLesson *lesson, TttProgress *progress)
{
  int unsolved = ttt_progress_find_exercise (progress, lesson);

  return (TttExerciseCursor){ TTT_CURSOR_LESSON, MAX (unsolved, 0), lesson };
}

/* The puzzle of least weight is chosen. Of two difficulties that are equally near, the higher wins.
 */
static int
weigh_practice (int index, int harder_by, gboolean prefers_begun, TttProgress *progress)
{
  g_autofree char *id = ttt_puzzles_get_practice_id (index);

  if (prefers_begun && ttt_progress_find_unfinished (progress, id, &(TttPuzzleProgress){ 0 }))
    return -1;
  return 2 * ABS (harder_by) + (harder_by < 0) +
         (ttt_progress_has (progress, id) ? 2 * TTT_N_DIFFICULTIES : 0);
}

TttExerciseCursor
ttt_exercise_cursor_for_practice (TttRulesId rules, int after, TttProgress *progress)
{
  int difficulty = MAX (ttt_progress_get_difficulty (progress, rules), 0);
  int count = ttt_puzzles_count_practice ();
  TttExerciseCursor best = { TTT_CURSOR_PRACTICE };
  int least = G_MAXINT;

  for (int i = 1; i <= count; i++)
    {
      int index = (after + i) % count;
      int own = ttt_puzzles_get_difficulty (index, rules);
      int weight =
          own < 0 || index == after
              ? G_MAXINT
              : weigh_practice (index, own - difficulty, after < 0 && own == difficulty, progress);

      if (weight < least)
        {
          least = weight;
          best.index = index;
        }
    }
  return best;
}

/* The wins in one move of Classic take turns, so a small child never runs out of them. */
static TttExerciseCursor
find_easy (TttDay day)
{
  g_autoptr (GArray) easy = g_array_new (FALSE, FALSE, sizeof (int));

  for (int index = 0; index < ttt_puzzles_count_practice (); index++)
    if (ttt_puzzles_get_difficulty (index, TTT_RULES_CLASSIC) == 0)
      g_array_append_val (easy, index);
  return (TttExerciseCursor){ TTT_CURSOR_PRACTICE, g_array_index (easy, int, day % easy->len) };
}

static TttExercise
get_exercise (TttExerciseCursor cursor, TttMistakes *mistakes)
{
  switch (cursor.kind)
    {
    case TTT_CURSOR_LESSON:
      return ttt_lesson_get_exercise (cursor.lesson, cursor.index);
    case TTT_CURSOR_DAILY:
      return ttt_puzzles_get_daily (cursor.index);
    case TTT_CURSOR_PRACTICE:
      return ttt_puzzles_get_practice (cursor.index);
    default:
      return ttt_mistakes_get (mistakes, cursor.index);
    }
}

static gboolean
is_clean (TttExerciseRunner *self)
{
  return ttt_assists_get_tick (self->state->puzzle_progress.assists) == TTT_TICK_FULL;
}

/* It goes up by one after a clean solve, and otherwise down by two, to a puzzle a move shorter. */
static void
adjust_difficulty (TttExerciseRunner *self)
{
  TttProgress *progress = self->profile->progress;
  TttRulesId rules = self->state->shown.rules;
  int own = ttt_progress_get_difficulty (progress, rules);

  if (self->cursor.kind == TTT_CURSOR_PRACTICE)
    {
      int difficulty = ttt_puzzles_get_difficulty (self->cursor.index, rules);

      own = is_clean (self) ? MAX (own, difficulty + 1) : difficulty - 2;
    }
  ttt_progress_set_difficulty (progress, rules, own);
}

static void
note_progress (TttExerciseRunner *self)
{
  const TttAttemptState *state = self->state;
  TttProgress *progress = self->profile->progress;
  gboolean is_solved = ttt_exercise_runner_is_solved (self);

  if (ttt_exercise_cursor_is_puzzle (self->cursor) && !is_solved)
    ttt_progress_set_unfinished (progress, state->exercise.id, &state->puzzle_progress);
  else if (ttt_exercise_cursor_is_puzzle (self->cursor))
    {
      ttt_progress_add (progress, state->exercise.id, state->puzzle_progress.assists);
      adjust_difficulty (self);
      if (self->easy_day != 0)
        ttt_progress_add_easy_day (progress, self->easy_day);
    }
  else if (is_solved && self->cursor.lesson != NULL)
    ttt_progress_add (progress, state->exercise.id, NULL);
  else if (is_solved && is_clean (self))
    ttt_mistakes_remove (self->profile->mistakes, &state->exercise.position);
}

static gboolean
is_lesson_finished (TttExerciseRunner *self)
{
  return ttt_progress_find_exercise (self->profile->progress, self->cursor.lesson) < 0;
}

/* A player meets rules in a puzzle, at the start of a lesson, or in a game. */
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
go_to (TttExerciseRunner *self, TttExerciseCursor cursor)
{
  TttProgress *progress = self->profile->progress;
  TttExercise exercise = get_exercise (cursor, self->profile->mistakes);
  TttPuzzleProgress puzzle;
  gboolean resumes = ttt_exercise_cursor_is_puzzle (cursor) &&
                     ttt_progress_find_unfinished (progress, exercise.id, &puzzle);

  self->cursor = cursor;
  self->was_unfinished = cursor.lesson != NULL && !is_lesson_finished (self);
  self->was_solved = ttt_progress_has (progress, exercise.id);
  self->has_new_rules = cursor.kind == TTT_CURSOR_DAILY && !self->was_solved &&
                        !has_met_rules (self->profile, exercise.position.rules);
  ttt_attempt_start (self->attempt, &exercise, resumes ? &puzzle : NULL);
}

TttExerciseRunner *
ttt_exercise_runner_new (TttProfile *profile, TttExerciseCursor cursor, int pause)
{
  TttExerciseRunner *self = g_new (TttExerciseRunner, 1);

  *self = (TttExerciseRunner){ ttt_profile_ref (profile), ttt_attempt_new (pause) };
  self->state = ttt_attempt_get_state (self->attempt);
  g_signal_connect_swapped (self->attempt, "changed", G_CALLBACK (note_progress), self);
  go_to (self, cursor);
  return self;
}

void
ttt_exercise_runner_free (TttExerciseRunner *self)
{
  g_object_unref (self->attempt);
  ttt_profile_unref (self->profile);
  g_free (self);
}

/* Once its last exercise is solved, a lesson goes back to any that were skipped. */
static gboolean
find_next_in_lessons (TttExerciseRunner *self, TttExerciseCursor *next)
{
  const TttLesson *lesson = self->cursor.lesson;

  if (!ttt_exercise_runner_has_completed_lesson (self) &&
      ++next->index < ttt_lesson_get_length (lesson))
    return TRUE;
  if (!ttt_exercise_runner_is_solved (self) || is_lesson_finished (self))
    lesson = ttt_lesson_get_next (lesson);
  if (lesson != NULL)
    *next = ttt_exercise_cursor_for_lesson (lesson, self->profile->progress);
  return lesson != NULL;
}

gboolean
ttt_exercise_runner_find_next (TttExerciseRunner *self, TttExerciseCursor *next)
{
  TttProgress *progress = self->profile->progress;

  *next = self->cursor;
  if (next->kind == TTT_CURSOR_LESSON)
    return find_next_in_lessons (self, next);
  if (next->kind == TTT_CURSOR_MISTAKES)
    {
      /* A mistake that is solved cleanly has left the list, and the next one has its index. */
      next->index += !(ttt_exercise_runner_is_solved (self) && is_clean (self));
      return next->index < ttt_mistakes_count (self->profile->mistakes);
    }
  if (ttt_exercise_runner_offers_easy (self))
    *next = find_easy (self->cursor.index);
  else
    *next = ttt_exercise_cursor_for_practice (
        self->state->shown.rules, next->kind == TTT_CURSOR_PRACTICE ? next->index : -1, progress);
  return TRUE;
}

gboolean
ttt_exercise_runner_move_on (TttExerciseRunner *self)
{
  TttExerciseCursor next;

  /* Giving up on a puzzle shows that it was too hard. */
  if (self->cursor.kind == TTT_CURSOR_PRACTICE && !ttt_exercise_runner_is_solved (self) &&
      !is_clean (self))
    adjust_difficulty (self);
  if (!ttt_exercise_runner_find_next (self, &next))
    return FALSE;
  /* Another easy puzzle may stand in for one that was skipped. */
  if (ttt_exercise_runner_is_solved (self))
    self->easy_day = 0;
  else if (ttt_exercise_runner_offers_easy (self))
    self->easy_day = self->cursor.index;
  go_to (self, next);
  return TRUE;
}

gboolean
ttt_exercise_runner_offers_easy (TttExerciseRunner *self)
{
  return self->cursor.kind == TTT_CURSOR_DAILY && !self->was_solved &&
         !ttt_exercise_runner_is_solved (self);
}

gboolean
ttt_exercise_runner_offers_lesson (TttExerciseRunner *self)
{
  return self->has_new_rules && !self->state->has_new_comment;
}

gboolean
ttt_exercise_runner_is_solved (TttExerciseRunner *self)
{
  return self->state->stage == TTT_STAGE_SOLVED;
}

gboolean
ttt_exercise_runner_has_completed_lesson (TttExerciseRunner *self)
{
  const TttLesson *lesson = self->cursor.lesson;

  return ttt_exercise_runner_is_solved (self) && lesson != NULL && is_lesson_finished (self) &&
         (self->was_unfinished || self->cursor.index == ttt_lesson_get_length (lesson) - 1);
}

const char *
ttt_exercise_runner_get_heading (TttExerciseRunner *self)
{
  if (ttt_exercise_runner_has_completed_lesson (self))
    return ttt_exercise_text_for_phrase (TTT_PHRASE_LESSON_COMPLETE);
  if (!ttt_exercise_runner_is_solved (self) || !ttt_exercise_cursor_is_puzzle (self->cursor))
    return self->state->heading;
  return ttt_exercise_text_for_solved (self->state->puzzle_progress.assists, self->was_solved);
}

static int
count_streak (TttExerciseRunner *self)
{
  return self->cursor.kind == TTT_CURSOR_DAILY || self->easy_day != 0
             ? ttt_progress_count_streak (self->profile->progress, ttt_day_today ())
             : 0;
}

char *
ttt_exercise_runner_get_sentence (TttExerciseRunner *self)
{
  const TttAttemptState *state = self->state;
  gboolean is_nested = ttt_position_is_nested (&state->shown);
  /* Exercises open with their idea. Later ones on Ultimate's rules need their instructions more. */
  gboolean needs_idea =
      !ttt_exercise_cursor_is_puzzle (self->cursor) &&
      !(self->cursor.index > 0 && is_nested && ttt_task_is_rule (state->exercise.task));
  const char *idea = ttt_exercise_text_for_topic (self->cursor, &state->exercise);

  if (ttt_exercise_runner_is_solved (self) && self->cursor.kind == TTT_CURSOR_DAILY)
    return ttt_exercise_text_for_tick (ttt_assists_get_tick (state->puzzle_progress.assists),
                                       self->was_solved, count_streak (self));
  if (ttt_exercise_runner_is_solved (self) && self->easy_day != 0)
    return ttt_exercise_text_for_tick (TTT_TICK_OPEN, FALSE, count_streak (self));
  if (ttt_exercise_runner_is_solved (self) && self->cursor.kind == TTT_CURSOR_MISTAKES &&
      !is_clean (self))
    return g_strdup (ttt_exercise_text_for_phrase (TTT_PHRASE_MISTAKE_STAYS));
  if (ttt_exercise_runner_is_solved (self) && self->cursor.lesson != NULL &&
      self->cursor.lesson->moral != NULL)
    return g_strdup (_ (self->cursor.lesson->moral));
  if (ttt_exercise_runner_offers_lesson (self) && is_nested)
    return g_strdup (ttt_exercise_text_for_phrase (TTT_PHRASE_ULTIMATE_IN_BRIEF));
  if (state->comment != NULL && (state->has_new_comment || !needs_idea))
    return g_strdup (state->comment);
  return g_strdup (idea != NULL ? idea : ttt_exercise_text_for_goal (&state->exercise));
}

char *
ttt_exercise_runner_write_result (TttExerciseRunner *self)
{
  const TttExercise *puzzle = &self->state->exercise;
  g_autofree char *assists = ttt_progress_get_assists (self->profile->progress, puzzle->id);

  if (!ttt_exercise_cursor_is_puzzle (self->cursor) ||
      !ttt_progress_has (self->profile->progress, puzzle->id))
    return NULL;
  if (assists == NULL)
    assists = g_strnfill (MAX (puzzle->length, 1), TTT_FOUND_CLEANLY);
  return ttt_exercise_text_for_sharing (self->cursor.kind == TTT_CURSOR_DAILY ? puzzle->id : NULL,
                                        puzzle->position.rules, assists, count_streak (self));
}
