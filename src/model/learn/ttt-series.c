#include "ttt-series.h"

#include <glib/gi18n.h>

TttSeries
ttt_series_for_lesson (const TttLesson *lesson, TttProgress *progress)
{
  int unsolved = ttt_progress_find_exercise (progress, lesson);

  return (TttSeries){ TTT_SERIES_LESSON, MAX (unsolved, 0), lesson };
}

/* The first that is unsolved, from @index on. */
static TttSeries
find_extra (int index, TttProgress *progress)
{
  for (;; index++)
    {
      g_autofree char *id = g_strdup_printf (TTT_EXTRA_ID_FORMAT, index + 1);

      if (!ttt_progress_has (progress, id))
        return (TttSeries){ TTT_SERIES_EXTRA, index };
    }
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
    case TTT_SERIES_EXTRA:
      return ttt_puzzles_get_extra (self.index);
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
      /* A solved one has left the list. */
      self->index += !was_solved;
      return self->index < ttt_mistakes_count (mistakes);
    }
  *self = find_extra (self->kind == TTT_SERIES_EXTRA ? self->index + 1 : 0, progress);
  return TRUE;
}

const char *
ttt_series_get_title (TttSeries self)
{
  static const char *const days[TTT_DAYS_IN_WEEK] = {
    /* Translators: the title of the puzzle of an earlier day of this week. */
    N_ ("Monday’s Puzzle"),   N_ ("Tuesday’s Puzzle"), N_ ("Wednesday’s Puzzle"),
    N_ ("Thursday’s Puzzle"), N_ ("Friday’s Puzzle"),  N_ ("Saturday’s Puzzle"),
    N_ ("Sunday’s Puzzle"),
  };
  TttDay day = self.index;

  switch (self.kind)
    {
    case TTT_SERIES_LESSON:
      return _ (self.lesson->title);
    case TTT_SERIES_DAILY:
      return day == ttt_day_today () ? _ ("Today’s Puzzle")
                                     : _ (days[day - ttt_day_get_monday (day)]);
    case TTT_SERIES_EXTRA:
      return _ ("Another Puzzle");
    default:
      return _ ("Try your mistakes again");
    }
}

const char *
ttt_series_get_idea (TttSeries self, TttRulesId rules)
{
  if (self.kind == TTT_SERIES_MISTAKES)
    return _ ("This comes from a game of yours, turned around or mirrored. Can you do better now?");
  return _ (self.lesson != NULL ? self.lesson->idea : ttt_rules[rules].name);
}
