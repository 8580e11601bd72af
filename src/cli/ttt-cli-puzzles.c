#include <glib/gi18n.h>

#include "ttt-cli.h"
#include "ttt-lessons.h"
#include "ttt-notation.h"
#include "ttt-puzzles.h"

enum
{
  MAX_DAYS = 3660,
  LAST_YEAR = 9999,
};

static void
print_exercise (TttExercise exercise)
{
  TttMove moves[TTT_MAX_MOVES];
  int n_moves = ttt_exercise_list_right_moves (&exercise, &exercise.position, moves);

  printf ("%s\t%s\t%s\t", exercise.id, exercise.game, ttt_task_get_goal (exercise.task));
  for (int i = 0; i < n_moves; i++)
    printf ("%d%c", ttt_notation_get_number (&exercise.position, moves[i]),
            i + 1 < n_moves ? ' ' : '\n');
}

static gboolean
parse_date (const char *text, TttDay *day)
{
  g_autofree char *noon = g_strconcat (text, "T12:00:00Z", NULL);
  g_autoptr (GDateTime) time = g_date_time_new_from_iso8601 (noon, NULL);

  /* ISO 8601 has other forms, in which a mistyped date could pass for another day. */
  if (time == NULL || !g_regex_match_simple ("^\\d{4}-\\d\\d-\\d\\d$", text, 0, 0))
    return ttt_cli_reject ("--date", text, _ ("a day of the calendar, written as YYYY-MM-DD"));
  *day = ttt_day_from_time (time);
  return TRUE;
}

static TttExit
print_daily (const char *date, const char *days)
{
  g_autoptr (GDate) last = g_date_new_dmy (31, G_DATE_DECEMBER, LAST_YEAR);
  guint32 n_days = 1;
  TttDay first = 0;

  if (!parse_date (date, &first) ||
      !ttt_cli_parse_number ("--days", days, 1,
                             MIN (MAX_DAYS, g_date_get_julian (last) - first + 1), &n_days))
    return TTT_EXIT_WRONG_CALL;
  for (TttDay day = first; day < first + n_days; day++)
    print_exercise (ttt_puzzles_get_daily (day));
  return TTT_EXIT_OK;
}

TttExit
ttt_cli_puzzles (char **arguments)
{
  const char *summary = _ ("Prints the lessons’ exercises or the daily puzzles: an "
                           "id, the game, the goal and the right first moves.");
  g_autofree char *date = NULL;
  g_autofree char *days = NULL;
  const GOptionEntry entries[] = {
    { "date", 0, 0, G_OPTION_ARG_FILENAME, &date, N_ ("Print the daily puzzle of this date"),
      "YYYY-MM-DD" },
    { "days", 0, 0, G_OPTION_ARG_FILENAME, &days, N_ ("Print this many days, from that date on"),
      "N" },
    { NULL },
  };

  if (!ttt_cli_parse (arguments, entries, NULL, 0, summary))
    return TTT_EXIT_WRONG_CALL;
  if (date != NULL)
    return print_daily (date, days);
  if (days != NULL)
    return ttt_cli_fail (TTT_EXIT_WRONG_CALL, _ ("--days needs --date, the day to start from."));

  for (const TttLesson *lesson = ttt_lessons; lesson < ttt_lessons + TTT_N_LESSONS; lesson++)
    for (int i = 0; i < ttt_lesson_get_length (lesson); i++)
      print_exercise (ttt_lesson_get_exercise (lesson, i));
  return TTT_EXIT_OK;
}
