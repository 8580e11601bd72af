#include "ttt-puzzles.h"

/* The rows of the dated table are never edited, so the fields keep their order.
 * NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding) */
static const struct
{
  int length; /* How many moves the win takes, or in a save, the opponent's slowest win */
  const char *game;
  gboolean is_save;
} puzzles[] = {
#include "ttt-puzzles.inc"

#include "ttt-more-puzzles.inc"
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
  g_autoptr (GDateTime) now = g_date_time_new_from_unix_local (g_get_real_time () / G_USEC_PER_SEC);

  return ttt_day_from_time (now);
}

char *
ttt_day_format (TttDay day, const char *format)
{
  g_autoptr (GDateTime) first = g_date_time_new_utc (1, 1, 1, 0, 0, 0);
  g_autoptr (GDateTime) time = g_date_time_add_days (first, (int) day - 1);
  char *text = g_date_time_format (time, format);

  return text != NULL ? text : g_date_time_format (time, "%F");
}

static TttExercise
get_puzzle_take (int index, char *id)
{
  gboolean is_save = puzzles[index].is_save;
  TttExercise puzzle =
      ttt_exercise_new (puzzles[index].game, is_save ? TTT_TASK_HOLD : TTT_TASK_WIN);

  puzzle.length = is_save ? 0 : puzzles[index].length;
  g_strlcpy (puzzle.id, id, sizeof puzzle.id);
  g_free (id);
  return puzzle;
}

TttExercise
ttt_puzzles_get_daily (TttDay day)
{
  return get_puzzle_take ((int) ((day - 1) % TTT_N_DAILY_PUZZLES), ttt_puzzles_get_daily_id (day));
}

char *
ttt_puzzles_get_daily_id (TttDay day)
{
  GDate date = { 0 };

  g_date_set_julian (&date, day);
  return g_strdup_printf ("%04d-%02d-%02d", g_date_get_year (&date), g_date_get_month (&date),
                          g_date_get_day (&date));
}

int
ttt_puzzles_count_practice (void)
{
  return G_N_ELEMENTS (puzzles) - TTT_N_DAILY_PUZZLES;
}

TttExercise
ttt_puzzles_get_practice (int index)
{
  return get_puzzle_take (TTT_N_DAILY_PUZZLES + index, ttt_puzzles_get_practice_id (index));
}

char *
ttt_puzzles_get_practice_id (int index)
{
  return index < TTT_N_EXTRA_PUZZLES ? g_strdup_printf ("extra-%d", index + 1)
                                     : g_strdup_printf ("more-%d", index + 1 - TTT_N_EXTRA_PUZZLES);
}

int
ttt_puzzles_get_difficulty (int index, TttRulesId rules)
{
  index += TTT_N_DAILY_PUZZLES;
  if (!g_str_has_prefix (puzzles[index].game, ttt_rules[rules].id))
    return -1;
  return 2 * (puzzles[index].length - 1) + puzzles[index].is_save;
}
