/* Measures how long each page takes to open, from the action to the end of its first frame, with
 * the largest household stored. Each test is a fresh process, so nothing has been loaded before. */

#include "window-fixture.h"

#include <time.h>

static const char *const actions[] = {
  "win.learn",     "win.my-games", "win.lesson::fork", "win.lesson::ultimate-three",
  "win.puzzle(0)", "go.players",
};

static void
fill_household (void)
{
  int status;

  start_gtk ();
  folder = g_build_filename (g_get_user_state_dir (), "tictactoe", NULL);
  ck_assert (g_spawn_sync (NULL, (char **) (const char *[]){ g_getenv ("FILL"), folder, NULL },
                           NULL, 0, NULL, NULL, NULL, NULL, &status, NULL));
  ck_assert_int_eq (status, 0);
}

/* In milliseconds. */
static double
read_clock (clockid_t clock)
{
  struct timespec time;

  clock_gettime (clock, &time);
  return 1e3 * (double) time.tv_sec + 1e-6 * (double) time.tv_nsec;
}

static void
measure (const char *action, const char *note)
{
  gboolean is_settled = FALSE;
  double start;
  double work;

  g_timeout_add_once (700, raise_flag, &is_settled);
  wait_until (is_settled);
  start = read_clock (CLOCK_MONOTONIC);
  work = read_clock (CLOCK_THREAD_CPUTIME_ID);
  activate (action);
  wait_for_frame ();
  g_printerr ("%s%s: %.1f ms, with %.1f ms of the main thread's work\n", action, note,
              read_clock (CLOCK_MONOTONIC) - start, read_clock (CLOCK_THREAD_CPUTIME_ID) - work);
}

START_TEST (open_page)
{
  fill_household ();
  open_window (0);
  measure (actions[_i], "");
  activate ("win.back");
  measure (actions[_i], " again");
  if (g_str_equal (actions[_i], "win.my-games"))
    measure ("win.past-game(0)", "");
  ck_assert_int_eq (count_listed (), TTT_MAX_PAST_GAMES);
  close_window ();
}
END_TEST

/* With ten years of ticks, all in one run, and from Learn as a player comes to it. */
START_TEST (open_calendar)
{
  open_window (0);
  for (TttDay day = ttt_day_today () - 3652; day <= ttt_day_today (); day++)
    {
      g_autofree char *id = ttt_puzzles_get_daily_id (day);

      ttt_progress_add (household->profile->progress, id, day % 3 == 0 ? "chc" : "ccc");
    }
  activate ("win.learn");
  measure ("go.puzzles", "");
  ck_assert_str_eq (get_text ("streak_label"), "3653 days in a row");
  close_window ();
}
END_TEST

/* A player's own files are read as they first take the first card. */
START_TEST (change_table)
{
  fill_household ();
  open_window (0);
  for (int i = 2; i < TTT_MAX_PLAYERS; i++)
    {
      g_autofree char *action =
          g_strconcat (_i == 0 ? "win.choose-player::" : "win.choose-opponent::",
                       household->roster->players[i].name, NULL);

      measure (action, "");
      ck_assert_int_gt (count_moves (), 0);
    }
  close_window ();
}
END_TEST

START_TEST (read_and_save)
{
  g_autofree char *text = NULL;
  double least_read = G_MAXDOUBLE;
  double longest_save = 0;

  fill_household ();
  for (int round = 0; round < 20; round++)
    {
      double start = read_clock (CLOCK_MONOTONIC);

      launch ();
      least_read = MIN (least_read, read_clock (CLOCK_MONOTONIC) - start);
      start = read_clock (CLOCK_MONOTONIC);
      ttt_household_save (household);
      longest_save = MAX (longest_save, read_clock (CLOCK_MONOTONIC) - start);
      quit ("");
    }
  text = read_file ("state.ini");
  g_printerr ("The state file has %zu KiB. Reading the files at launch: %.1f ms. "
              "The longest that a save held the main thread: %.1f ms\n",
              strlen (text) / 1024, least_read, longest_save);
}
END_TEST

void
add_tests (TCase *tests)
{
  add_table_test (tests, open_page, actions);
  tcase_add_test (tests, open_calendar);
  tcase_add_loop_test (tests, change_table, 0, 2);
  tcase_add_test (tests, read_and_save);
}
