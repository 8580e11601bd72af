#include "ttt-series.h"

#include <glib/gi18n.h>

TttSeries
ttt_series_for_lesson (const TttLesson *lesson, TttProgress *progress)
{
  int unsolved = ttt_progress_find_exercise (progress, lesson);

  return (TttSeries){ TTT_SERIES_LESSON, MAX (unsolved, 0), lesson };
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

TttSeries
ttt_series_for_practice (TttRulesId rules, int difficulty, int after, TttProgress *progress)
{
  int count = ttt_puzzles_count_practice ();
  TttSeries best = { TTT_SERIES_PRACTICE };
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

TttSeries
ttt_series_for_own_difficulty (TttRulesId rules, int after, TttProgress *progress)
{
  return ttt_series_for_practice (rules, MAX (ttt_progress_get_difficulty (progress, rules), 0),
                                  after, progress);
}

TttExercise
ttt_series_get_exercise (TttSeries self, TttMistakes *mistakes)
{
  switch (self.kind)
    {
    case TTT_SERIES_LESSON:
      return ttt_lesson_get_exercise (self.lesson, self.index);
    case TTT_SERIES_DAILY:
      return ttt_puzzles_get_daily (self.index);
    case TTT_SERIES_PRACTICE:
      return ttt_puzzles_get_practice (self.index);
    default:
      return ttt_mistakes_get (mistakes, self.index);
    }
}

static gboolean
advance_lesson (TttSeries *self, gboolean was_solved, TttProgress *progress)
{
  const TttLesson *next = ttt_lesson_get_next (self->lesson);

  if (++self->index < ttt_lesson_get_length (self->lesson))
    return TRUE;
  if (was_solved && ttt_progress_find_exercise (progress, self->lesson) >= 0)
    next = self->lesson;
  if (next != NULL)
    *self = ttt_series_for_lesson (next, progress);
  return next != NULL;
}

gboolean
ttt_series_advance (TttSeries *self,
                    gboolean was_solved,
                    TttProgress *progress,
                    TttMistakes *mistakes)
{
  if (self->kind == TTT_SERIES_LESSON)
    return advance_lesson (self, was_solved, progress);
  if (self->kind == TTT_SERIES_MISTAKES)
    {
      self->index += !was_solved;
      return self->index < ttt_mistakes_count (mistakes);
    }
  *self = ttt_series_for_own_difficulty (ttt_series_get_exercise (*self, mistakes).position.rules,
                                         self->kind == TTT_SERIES_PRACTICE ? self->index : -1,
                                         progress);
  return TRUE;
}

char *
ttt_series_get_title (TttSeries self)
{
  switch (self.kind)
    {
    case TTT_SERIES_LESSON:
      return g_strdup (_ (self.lesson->title));
    case TTT_SERIES_DAILY:
      if ((TttDay) self.index == ttt_day_today ())
        return g_strdup (_ ("Today’s Puzzle"));
      /* Translators: the date of a puzzle or of a past game, as for strftime. Keep it short.
         xgettext:no-c-format */
      return ttt_day_format (self.index, _ ("%b %-d, %Y"));
    case TTT_SERIES_PRACTICE:
      return g_strdup (_ ("More Puzzles"));
    default:
      return g_strdup (_ ("Try your mistakes again"));
    }
}

const char *
ttt_series_get_idea (TttSeries self)
{
  if (self.kind == TTT_SERIES_MISTAKES)
    return _ ("This comes from a game of yours, turned around or mirrored. Can you do better now?");
  return self.lesson != NULL ? _ (self.lesson->idea) : NULL;
}
