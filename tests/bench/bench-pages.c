/* Measures how long each page takes to open, from the action to the end of its first frame, with
 * 200 long games stored. Each test is a fresh process, so nothing has been loaded before. */

#include "window-fixture.h"

#include <glib/gstdio.h>
#include <time.h>

#include "ttt-notation.h"
#include "ttt-player-folder.h"

static const char *const actions[] = {
  "win.learn", "win.my-games", "win.lesson::fork", "win.lesson::ultimate-three", "win.puzzle(0)",
};

static void
store_games (TttPlayerId id)
{
  g_autofree char *root = g_build_filename (g_get_user_state_dir (), "tictactoe", NULL);
  g_autofree char *place = ttt_player_folder_get (root, id);
  g_autofree char *path = g_build_filename (place, "games.ini", NULL);
  g_autoptr (GString) text = g_string_new ("[Format]\nversion=1\n[End]\ncomplete=true\n");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < TTT_MAX_PAST_GAMES; i++)
    {
      g_autoptr (TttHistory) history = play_random_game (TTT_RULES_ULTIMATE, TTT_MAX_MOVES, rand);
      g_autofree char *moves = ttt_notation_write_latest (history, TTT_MAX_MOVES);

      g_string_append_printf (
          text, "[Game %d]\nmoves=%s\nopponent=person\nfinished=2026-01-01T00:00:00Z\n", i, moves);
    }
  g_mkdir_with_parents (place, 0700);
  ck_assert (g_file_set_contents (path, text->str, -1, NULL));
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
  start_gtk ();
  store_games (TTT_FIRST_PLAYER);
  open_window (0);
  measure (actions[_i], "");
  activate ("win.back");
  measure (actions[_i], " again");
  if (g_str_equal (actions[_i], "win.my-games"))
    measure ("win.past-game(0)", "");
  ck_assert_int_eq (ttt_past_games_count (household->profile->past_games), TTT_MAX_PAST_GAMES);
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

/* Each is read for the first time. */
START_TEST (change_player)
{
  start_gtk ();
  for (int i = 0; i < TTT_MAX_PLAYERS; i++)
    store_games (TTT_FIRST_PLAYER + i);
  open_window (0);
  for (int i = 1; i < TTT_MAX_PLAYERS; i++)
    {
      g_autofree char *action =
          g_strconcat ("win.choose-player::", household->roster->players[i].name, NULL);

      measure (action, "");
      ck_assert_int_eq (ttt_past_games_count (household->profile->past_games), TTT_MAX_PAST_GAMES);
    }
  close_window ();
}
END_TEST

/* The second time there are twelve players instead of one. */
START_TEST (read_at_launch)
{
  int n_players = _i == 0 ? 1 : TTT_MAX_PLAYERS;
  double least = G_MAXDOUBLE;

  start_gtk ();
  folder = g_build_filename (g_get_user_state_dir (), "tictactoe", NULL);
  for (int i = 0; i < n_players; i++)
    store_games (TTT_FIRST_PLAYER + i);
  for (int round = 0; round < 20; round++)
    {
      double start = read_clock (CLOCK_MONOTONIC);

      launch ();
      least = MIN (least, read_clock (CLOCK_MONOTONIC) - start);
      ttt_household_put (household, household->roster->players[0]);
      quit ("");
    }
  g_printerr ("Reading the files at launch, with %d players: %.1f ms\n", n_players, least);
}
END_TEST

void
add_tests (TCase *tests)
{
  add_table_test (tests, open_page, actions);
  tcase_add_test (tests, open_calendar);
  tcase_add_test (tests, change_player);
  tcase_add_loop_test (tests, read_at_launch, 0, 2);
}
