#include "profile-fixture.h"

#include <glib/gstdio.h>

#include "ttt-symmetry.h"

static const char *const names[] = { "progress.ini", "mistakes.ini", "games.ini" };

static void
tear_down (void)
{
  quit ("");
  remove_folder ();
}

/* Puts the samples in place, with one edit to the one at @index. */
static void
launch_with_samples (int index, const char *from, const char *to)
{
  for (int i = 0; i < (int) G_N_ELEMENTS (names); i++)
    {
      g_autofree char *name = g_build_filename ("learning-1", names[i], NULL);
      g_autofree char *sample = read_sample (name);
      g_autofree char *text = i == index ? edit (sample, from, to) : g_strdup (sample);

      write_file (names[i], text);
    }
  launch ();
}

static gboolean
has_unexamined_loss (void)
{
  g_autofree char *text = ttt_store_serialize (household->profile->mistakes->store);

  return strstr (text, "[Loss") != NULL;
}

static int
count_mistakes (void)
{
  wait_until (!has_unexamined_loss ());
  return ttt_mistakes_count (household->profile->mistakes);
}

static void
play_two_people (const char *squares)
{
  g_object_set (session, "computer", FALSE, NULL);
  ttt_session_start (session, TTT_RULES_CLASSIC);
  play (squares);
}

/* By taking the first free square each time. */
static void
lose_to_perfect (void)
{
  g_object_set (session, "computer", TRUE, "level", TTT_LEVEL_PERFECT, NULL);
  ttt_session_start (session, TTT_RULES_CLASSIC);
  while (!ttt_position_is_over (ttt_session_get_position (session)))
    {
      ttt_session_play (
          session, ttt_grid_first (ttt_position_get_free (ttt_session_get_position (session), 0)));
      wait_for_reply ();
    }
  ck_assert_int_eq (ttt_session_get_ending (session), TTT_ENDING_DEFEAT);
}

static const struct
{
  gsize file;
  const char *from;
  const char *to;
  int n_solved;
  int n_mistakes;
  int n_games;
  const char *trouble;
} edits[] = {
  { 0, "\n", "\r\n", 4, 3, 2, "" },
  { 1, "[Format]", "\uFEFF[Format]", 4, 3, 2, "" },
  { 2, "=", " = ", 4, 3, 2, "" },
  { 2, "[Game 2]", "[Ga", 4, 3, 2, "" },
  { 0, "extra-1=solved", "ext\xFF", 3, 3, 2, "Some of your progress*progress.ini.set-aside-1." },
  { 0, "extra-1=solved", "extra-1=sol", 3, 3, 2, "Some of your progress*" },
  { 0, "[End]", "[Results]\nextra-1=cx\n[End]", 4, 3, 2, "Some of your progress*" },
  { 0, "[End]", "[Unfinished]\nextra-2=cc 0 1 4\n[End]", 4, 3, 2, "Some of your progress*" },
  { 0, "[End]", "[Rungs]\nclassic=10\n[End]", 4, 3, 2, "Some of your progress*" },
  { 0, "version=1", "version=2", 4, 3, 2, "Some of your progress*" },
  { 1, "O3 X5 O7", "O3 X3", 4, 2, 2, "Some of the mistakes*mistakes.ini.set-aside-1." },
  { 1, "goal=hold", "goal=?", 4, 2, 2, "Some of the mistakes*" },
  { 2, "person=o", "person=", 4, 3, 1, "Some of your past games*games.ini.set-aside-1." },
  { 2, "misere: X1 O4 X2 O5 X3", "misere: X1", 4, 3, 1, "Some of your past games*" },
  { 2, "2999-01-01", "2999-13-01", 4, 3, 1, "Some of your past games*" },
  { 2, "[End]\ncomplete=true", "", 4, 3, 2, "Some of your past games*" },
};

START_TEST (a_damaged_part_costs_only_itself)
{
  static const char *const ids[] = { "finish-1", "2026-12-25", "2999-01-01", "extra-1" };

  launch_with_samples ((int) edits[_i].file, edits[_i].from, edits[_i].to);
  /* The second launch finds what the first one saved, and has nothing to report. */
  for (int round = 0; round < 2; round++)
    {
      int n_solved = 0;

      for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
        n_solved += ttt_progress_has (household->profile->progress, ids[i]);
      ck_assert_int_eq (n_solved, edits[_i].n_solved);
      ck_assert_int_eq (count_mistakes (), edits[_i].n_mistakes);
      ck_assert_int_eq (count_listed (), edits[_i].n_games);
      quit (round == 0 ? edits[_i].trouble : "");
      launch ();
    }
}
END_TEST

/* Opens the files that a release wrote, and fails if saving them would drop a line. */
static void
launch_with_release (const char *release)
{
  g_autofree char *path = g_build_filename (SOURCE_DIR, "tests", "data", release, NULL);
  g_autoptr (GDir) samples = g_dir_open (path, 0, NULL);

  for (const char *name; (name = g_dir_read_name (samples)) != NULL;)
    {
      g_autofree char *place = g_build_filename (release, name, NULL);
      g_autofree char *sample = read_sample (place);

      write_file (name, sample);
    }
  launch ();
  for (int i = 0; i < TTT_N_STORES; i++)
    {
      g_autofree char *sample = read_file (names[i]);
      g_autofree char *saved = ttt_store_serialize (household->profile->stores[i]);
      g_auto (GStrv) lines = g_strsplit (sample, "\n", 0);

      for (char **line = lines; *line != NULL; line++)
        ck_assert_msg (strstr (saved, *line) != NULL, "Dropped: %s", *line);
    }
}

static TttTick
get_december_tick (int day)
{
  g_autoptr (GDateTime) time = g_date_time_new_utc (2026, 12, day, 0, 0, 0);

  return ttt_progress_get_tick (household->profile->progress, ttt_day_from_time (time));
}

START_TEST (what_release_1_1_0_wrote_opens_whole_with_full_ticks)
{
  launch_with_release ("release-1.1.0");
  assert_game (ttt_session_get_history (session), "ultimate: X55 O51 X19");
  ck_assert_int_eq (count_mistakes (), 2);
  ck_assert_int_eq (count_listed (), 6);
  ck_assert_int_eq (
      ttt_progress_find_exercise (household->profile->progress, ttt_lesson_find ("finish")), -1);
  ck_assert (ttt_progress_has (household->profile->progress, ttt_puzzles_get_practice (0).id));
  ck_assert_int_eq (get_december_tick (28), TTT_TICK_FULL);
}
END_TEST

START_TEST (what_release_1_2_0_wrote_opens_whole_with_its_puzzles)
{
  TttExercise more = ttt_puzzles_get_practice (TTT_N_EXTRA_PUZZLES + 44);
  TttProgress *progress;
  TttPuzzleProgress puzzle;

  launch_with_release ("release-1.2.0");
  progress = household->profile->progress;
  ck_assert_int_eq (get_december_tick (27), TTT_TICK_NONE);
  ck_assert_int_eq (get_december_tick (28), TTT_TICK_FULL);
  ck_assert_int_eq (get_december_tick (29), TTT_TICK_OPEN);
  ck_assert (ttt_progress_has (progress, more.id));
  assert_text (ttt_progress_get_assists (progress, more.id), "c");
  ck_assert (ttt_progress_find_unfinished (progress, "2026-12-27", &puzzle));
  ck_assert_str_eq (puzzle.assists, "ch");
  ck_assert_int_eq (puzzle.hint, TTT_HINT_PLACE);
  ck_assert_int_eq (puzzle.moves_left, 4);
  ck_assert (puzzle.moves[0] == 52 && puzzle.moves[1] == 63);
  ck_assert_int_eq (ttt_progress_get_difficulty (progress, TTT_RULES_MISERE), 1);
}
END_TEST

START_TEST (they_are_private)
{
  launch ();
  lose_to_perfect ();
  ttt_progress_add (household->profile->progress, "block-1", NULL);
  ttt_household_close (household);
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = g_build_filename (folder, names[i], NULL);
      GStatBuf status;

      ck_assert_int_eq (g_stat (path, &status), 0);
      ck_assert_int_eq (status.st_mode & 0777, 0600);
    }
}
END_TEST

START_TEST (games_are_in_the_order_of_play_whatever_the_clock_said)
{
  launch_with_samples (-1, NULL, NULL);
  play_two_people ("47586");
  assert_game (get_listed (0)->history, "X4 O7 X5 O8 X6");
  ck_assert_int_eq (g_date_time_get_year (get_listed (2)->time), 2999);
}
END_TEST

START_TEST (undo_and_redo_never_list_a_game_twice)
{
  launch ();
  play_two_people ("14253");
  play_two_people ("14253");
  ttt_session_undo (session);
  ck_assert_int_eq (count_listed (), 1);
  ttt_session_redo (session);
  ck_assert_int_eq (count_listed (), 2);
  ttt_session_paste_take (session, read_game ("1 4 2 5 3"));
  ttt_session_undo (session);
  ck_assert_int_eq (count_listed (), 2);
}
END_TEST

START_TEST (the_last_200_games_are_kept)
{
  launch ();
  play_two_people ("47586");
  for (int i = 0; i < 200; i++)
    play_two_people ("14253");
  quit ("");
  launch ();
  ck_assert_int_eq (count_listed (), 200);
  assert_game (get_listed (199)->history, "X1 O4 X2 O5 X3");
}
END_TEST

START_TEST (of_a_very_long_game_the_end_is_kept)
{
  launch ();
  g_object_set (session, "computer", FALSE, NULL);
  ttt_session_start (session, TTT_RULES_VANISHING);
  for (int i = 0; i < 130; i++)
    play ("12348769");
  while (!ttt_position_is_over (ttt_session_get_position (session)))
    ttt_session_play (
        session, ttt_grid_first (ttt_position_get_free (ttt_session_get_position (session), 0)));
  ck_assert_int_eq (ttt_history_get_length (get_listed (0)->history), 1000);
  assert_same_position (ttt_history_get_position (get_listed (0)->history),
                        ttt_session_get_position (session));
}
END_TEST

START_TEST (a_loss_to_the_computer_waits_once_even_if_the_player_quits_at_once)
{
  TttExercise exercise;

  launch ();
  play_two_people ("142596");
  ck_assert_int_eq (count_mistakes (), 0);
  lose_to_perfect ();
  ttt_session_undo (session);
  ttt_session_redo (session);
  quit ("");
  launch ();
  ck_assert_int_eq (count_mistakes (), 1);
  exercise = ttt_mistakes_get (household->profile->mistakes, 0);
  ttt_mistakes_remove (household->profile->mistakes, &exercise.position);
  quit ("");
  launch ();
  ck_assert_int_eq (count_mistakes (), 0);
}
END_TEST

START_TEST (a_drawn_games_missed_win_is_kept_with_the_move_played)
{
  g_autoptr (TttHistory) drawn = read_game ("1 2 3 5 4 6 8 7 9");
  TttPosition played = read_position ("1 2 3 5 4 6 8");
  g_autofree char *expected = ttt_symmetry_identify (&played);
  TttExercise exercise;

  launch ();
  ttt_mistakes_add_game (household->profile->mistakes, drawn, TTT_MARK_X);
  /* The first launch after this finds the mistake, and the second reads it. */
  for (int i = 0; i < 2; i++)
    {
      quit ("");
      launch ();
      ck_assert_int_eq (count_mistakes (), 1);
    }
  exercise = ttt_mistakes_get (household->profile->mistakes, 0);
  played = ttt_position_after (&exercise.position, exercise.played);
  assert_text (ttt_symmetry_identify (&played), expected);
  ck_assert_int_eq (exercise.task, TTT_TASK_WIN);
}
END_TEST

START_TEST (every_loss_is_told_and_every_file_kept)
{
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    write_file (names[i], "[Format]\nvers");
  launch ();
  quit ("Some of your progress*progress.ini.set-aside-1. Some of the "
        "mistakes*mistakes.ini.set-aside-1. Some of your past games*games.ini.set-aside-1.");
  launch ();
}
END_TEST

START_TEST (what_a_full_disk_refused_is_saved_on_quitting)
{
  launch ();
  set_disk_full (TRUE);
  ttt_progress_add (household->profile->progress, "block-1", NULL);
  play ("14253");
  wait_until (ttt_store_get_failure (household->profile->progress->store) != NULL);
  wait_until (ttt_store_get_failure (household->profile->past_games->store) != NULL);
  set_disk_full (FALSE);
  quit ("");
  launch ();
  ck_assert (ttt_progress_has (household->profile->progress, "block-1"));
  ck_assert_int_eq (count_listed (), 1);
}
END_TEST

/* Changes a file behind the program's back, as a second copy or a sync tool does. */
static void
change_file (const char *name, const char *from, const char *to)
{
  g_autofree char *text = read_file (name);
  g_autofree char *changed = edit (text, from, to);

  write_file (name, changed);
}

START_TEST (what_another_program_added_is_merged)
{
  TttExercise solved;

  launch_with_samples (-1, NULL, NULL);
  ck_assert_int_eq (count_mistakes (), 3);
  ttt_store_flush (household->profile->mistakes->store);
  change_file ("progress.ini", "extra-1=", "fork-1=");
  change_file ("mistakes.ini", "[End]", "[Mistake 9]\nmoves=misere: X2 O4\ngoal=hold\n[End]");
  change_file ("games.ini", "[End]",
               "[Game 3]\nmoves=7 1 8 2 9\nopponent=person\nfinished=2026-01-01T00:00:00Z\n[End]");
  ttt_progress_add (household->profile->progress, "block-1", NULL);
  solved = ttt_mistakes_get (household->profile->mistakes, 0);
  ttt_mistakes_remove (household->profile->mistakes, &solved.position);
  play_two_people ("14253");
  quit ("");

  launch ();
  ck_assert (ttt_progress_has (household->profile->progress, "extra-1") &&
             ttt_progress_has (household->profile->progress, "fork-1") &&
             ttt_progress_has (household->profile->progress, "block-1"));
  ck_assert_int_eq (count_mistakes (), 3);
  ck_assert_int_eq (count_listed (), 4);
}
END_TEST

START_TEST (a_file_that_another_program_damaged_is_kept)
{
  launch_with_samples (-1, NULL, NULL);
  write_file ("progress.ini", "?");
  ttt_progress_add (household->profile->progress, "block-1", NULL);
  quit ("*The old file is kept as *progress.ini.set-aside-1.");
  launch ();
  ck_assert (ttt_progress_has (household->profile->progress, "extra-1") &&
             ttt_progress_has (household->profile->progress, "block-1"));
}
END_TEST

START_TEST (an_older_file_that_is_put_back_is_merged_on_quitting)
{
  g_autofree char *older = read_sample ("learning-1/progress.ini");

  launch ();
  ttt_progress_add (household->profile->progress, "block-1", NULL);
  ttt_store_flush (household->profile->progress->store);
  write_file ("progress.ini", older);
  restart ();
  ck_assert (ttt_progress_has (household->profile->progress, "extra-1") &&
             ttt_progress_has (household->profile->progress, "block-1"));
}
END_TEST

/* The samples have no ids. The second time they have been saved with them. */
START_TEST (cleared_games_stay_cleared_when_a_second_copy_saves)
{
  TttSession *second_copy;

  launch_with_samples (-1, NULL, NULL);
  if (_i == 1)
    {
      play_two_people ("14253");
      restart ();
    }
  second_copy = session;
  launch ();
  ttt_past_games_clear (household->profile->past_games);
  quit ("");

  session = second_copy;
  household = session->household;
  play_two_people ("47586");
  restart ();
  ck_assert_int_eq (count_listed (), 1);
  assert_game (get_listed (0)->history, "X4 O7 X5 O8 X6");
}
END_TEST

START_TEST (cleared_games_stay_cleared_when_an_older_file_is_put_back)
{
  g_autofree char *older = NULL;

  launch ();
  play_two_people ("14253");
  restart ();
  older = read_file ("games.ini");
  ttt_past_games_clear (household->profile->past_games);
  ttt_household_close (household);
  write_file ("games.ini", older);
  restart ();
  ck_assert_int_eq (count_listed (), 0);
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, make_folder, tear_down);
  add_table_test (tests, a_damaged_part_costs_only_itself, edits);
  tcase_add_test (tests, what_release_1_1_0_wrote_opens_whole_with_full_ticks);
  tcase_add_test (tests, what_release_1_2_0_wrote_opens_whole_with_its_puzzles);
  tcase_add_test (tests, they_are_private);
  tcase_add_test (tests, an_older_file_that_is_put_back_is_merged_on_quitting);
  tcase_add_loop_test (tests, cleared_games_stay_cleared_when_a_second_copy_saves, 0, 2);
  tcase_add_test (tests, cleared_games_stay_cleared_when_an_older_file_is_put_back);
  tcase_add_test (tests, games_are_in_the_order_of_play_whatever_the_clock_said);
  tcase_add_test (tests, undo_and_redo_never_list_a_game_twice);
  tcase_add_test (tests, the_last_200_games_are_kept);
  tcase_add_test (tests, of_a_very_long_game_the_end_is_kept);
  tcase_add_test (tests, a_drawn_games_missed_win_is_kept_with_the_move_played);
  tcase_add_test (tests, a_loss_to_the_computer_waits_once_even_if_the_player_quits_at_once);
  tcase_add_test (tests, every_loss_is_told_and_every_file_kept);
  tcase_add_test (tests, what_a_full_disk_refused_is_saved_on_quitting);
  tcase_add_test (tests, what_another_program_added_is_merged);
  tcase_add_test (tests, a_file_that_another_program_damaged_is_kept);
}
