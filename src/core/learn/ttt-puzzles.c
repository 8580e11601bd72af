#include "ttt-puzzles.h"

static const struct
{
  int length;
  const char *game;
} puzzles[TTT_N_DAILY_PUZZLES + TTT_N_EXTRA_PUZZLES] = {
#include "ttt-puzzles.inc"
};

TttDay
ttt_day_from_time (GDateTime *time)
{
  GDate date = { 0 };

  g_date_set_dmy (&date, g_date_time_get_day_of_month (time), g_date_time_get_month (time),
                  g_date_time_get_year (time));
  return g_date_get_julian (&date);
}

TttDay
ttt_day_today (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  return ttt_day_from_time (now);
}

TttDay
ttt_day_get_monday (TttDay day)
{
  return day - (day - 1) % TTT_DAYS_IN_WEEK;
}

static TttExercise
get_puzzle (int index)
{
  TttExercise puzzle = ttt_exercise_new (puzzles[index].game, TTT_TASK_WIN);

  puzzle.length = puzzles[index].length;
  return puzzle;
}

TttExercise
ttt_puzzles_get_daily (TttDay day)
{
  TttExercise puzzle = get_puzzle ((int) ((day - 1) % TTT_N_DAILY_PUZZLES));
  GDate date = { 0 };

  g_date_set_julian (&date, day);
  g_snprintf (puzzle.id, sizeof puzzle.id, "%04d-%02d-%02d", g_date_get_year (&date),
              g_date_get_month (&date), g_date_get_day (&date));
  return puzzle;
}

TttExercise
ttt_puzzles_get_extra (int index)
{
  TttExercise puzzle = get_puzzle (TTT_N_DAILY_PUZZLES + index % TTT_N_EXTRA_PUZZLES);

  g_snprintf (puzzle.id, sizeof puzzle.id, TTT_EXTRA_ID_FORMAT, index + 1);
  return puzzle;
}
