#include "profile-fixture.h"

#include <glib/gstdio.h>
#include <unistd.h>

#include "ttt-key-file.h"
#include "ttt-notation.h"
#include "ttt-state.h"

enum
{
  NOBODY = 65534,
};

static char *path;

static void
set_up (void)
{
  make_folder ();
  path = get_path ("state.ini");
}

static void
save_a_win (void)
{
  launch ();
  play ("14253");
  quit ("");
}

/* Fails unless the reason matches @pattern. */
static void
quit_unsaved (const char *pattern)
{
  g_autofree char *failure = NULL;

  ttt_household_close (household);
  failure = g_strdup (ttt_household_get_failure (household));
  set_disk_full (FALSE);
  ck_assert_msg (failure != NULL && g_pattern_match_simple (pattern, failure), "Told: %s", failure);
  tear_down_game ();
}

static void
assert_the_win_is_saved (void)
{
  launch ();
  assert_shown ("X1 O4 X2 O5 X3");
  assert_tally (1, 0, 0);
  quit ("");
}

START_TEST (the_latest_state_is_written_for_its_owner_alone)
{
  GStatBuf status;

  save_a_win ();
  assert_the_win_is_saved ();
  g_stat (path, &status);
  ck_assert_int_eq (status.st_mode & 0777, 0600);
}
END_TEST

START_TEST (every_rule_sets_game_comes_back)
{
  launch ();
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    {
      ttt_session_switch (session, rules);
      ck_assert (ttt_session_play (session, rules));
    }
  quit ("");
  launch ();
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    {
      ttt_session_switch (session, rules);
      ck_assert_int_eq (ttt_position_get_last_move (ttt_session_get_position (session)), rules);
    }
  quit ("");
}
END_TEST

START_TEST (the_longest_pasted_games_come_back)
{
  g_autoptr (GString) text = g_string_new ("vanishing: ");
  int n_pasted;

  while (text->len + 16 <= TTT_NOTATION_MAX_BYTES)
    g_string_append (text, "1 2 3 4 8 7 6 9 ");
  launch ();
  ttt_session_paste_take (session, read_game (text->str));
  play ("1");
  ttt_session_paste_take (session, read_game (text->str));
  n_pasted = count_moves ();
  quit ("");
  launch ();
  ttt_session_undo (session);
  ck_assert_int_eq (count_moves (), n_pasted + 1);
  quit ("");
}
END_TEST

static const char *const damage[][3] = {
  { "O5 X3", "O5 X5", "A saved game could not be read. Your scores are safe. *" },
  { "person=1;0;0;", "person=1;0", "A saved score could not be read. Your games are safe. *" },
  { "=", "", "Some of your saved games and scores could not be read. *" },
  { "version=3", "version=4", "Your games and scores were saved by a newer version*" },
};

START_TEST (a_damaged_file_is_kept_and_the_player_is_told_once)
{
  g_autofree char *told =
      g_strdup_printf ("%sThe old file is kept as %s.set-aside-2.", damage[_i][2], path);
  g_autofree char *whole = NULL;
  g_autofree char *damaged = NULL;

  g_file_set_contents (path, "", -1, NULL);
  launch ();
  quit ("Some of your *.set-aside-1.");
  save_a_win ();
  whole = read_file ("state.ini");
  damaged = edit (whole, damage[_i][0], damage[_i][1]);
  g_file_set_contents (path, damaged, -1, NULL);
  launch ();
  quit (told);

  launch ();
  assert_tally (strstr (told, "scores are safe") != NULL, 0, 0);
  ck_assert_int_eq (count_moves (), strstr (told, "games are safe") != NULL ? 5 : 0);
  quit ("");
  assert_text (read_file ("state.ini.set-aside-1"), "");
  assert_text (read_file ("state.ini.set-aside-2"), damaged);
}
END_TEST

static void
make_pipe (void)
{
  ck_assert_int_eq (mkfifo (path, 0600), 0);
}

static void
make_subfolder (void)
{
  ck_assert_int_eq (g_mkdir (path, 0700), 0);
}

static void
make_huge_file (void)
{
  g_file_set_contents (path, "", -1, NULL);
  ck_assert_int_eq (truncate (path, (off_t) ttt_state_format.max_bytes + 1), 0);
}

static void (*const obstacles[]) (void) = { make_pipe, make_subfolder, make_huge_file };

START_TEST (what_is_no_state_file_is_moved_out_of_the_way)
{
  obstacles[_i]();
  launch ();
  play ("14253");
  quit ("Some of your *.set-aside-1.");
  assert_the_win_is_saved ();
}
END_TEST

START_TEST (a_link_is_written_through)
{
  ck_assert_int_eq (symlink ("state.ini.elsewhere", path), 0);
  launch ();
  play ("1");
  quit ("");
  launch ();
  play ("4253");
  quit ("");
  ck_assert (g_file_test (path, G_FILE_TEST_IS_SYMLINK));
  assert_the_win_is_saved ();
}
END_TEST

START_TEST (a_second_copy_saves_over_nothing_and_says_so)
{
  TttSession *idle_session;

  launch ();
  idle_session = session;
  save_a_win ();

  session = idle_session;
  household = session->household;
  play ("59");
  quit_unsaved ("Another window or program has changed your saved game, *again.");
  assert_the_win_is_saved ();
}
END_TEST

START_TEST (a_folder_that_is_not_ours_is_named)
{
  gboolean is_root = geteuid () == 0;
  g_autofree char *told = g_strdup_printf ("You are not allowed to save in %s. *", folder);

  g_chmod (folder, 0555);
  ck_assert (!is_root || seteuid (NOBODY) == 0);
  launch ();
  play ("5");
  quit_unsaved (told);
  ck_assert (!is_root || seteuid (0) == 0);
}
END_TEST

START_TEST (a_failed_write_is_reported_and_harms_nothing)
{
  save_a_win ();
  launch ();
  set_disk_full (TRUE);
  ttt_session_undo (session);
  ttt_session_undo (session);
  quit_unsaved ("What you just did is not saved yet. You can keep playing.");
  assert_the_win_is_saved ();
}
END_TEST

START_TEST (a_failed_save_is_tried_again_by_itself)
{
  launch ();
  set_disk_full (TRUE);
  play ("5");
  wait_until (ttt_household_get_failure (household) != NULL);
  set_disk_full (FALSE);
  wait_until (ttt_household_get_failure (household) == NULL);
  ck_assert (g_file_test (path, G_FILE_TEST_EXISTS));
  quit ("");
}
END_TEST

START_TEST (a_damaged_file_is_not_saved_over_until_it_can_be_kept)
{
  write_file ("state.ini", "Longer than a full disk allows");
  set_disk_full (TRUE);
  launch ();
  play ("14253");
  set_disk_full (FALSE);
  assert_text (read_file ("state.ini"), "Longer than a full disk allows");
  quit ("Some of your * The old file is kept as *.set-aside-1.");
  assert_text (read_file ("state.ini.set-aside-1"), "Longer than a full disk allows");
  assert_the_win_is_saved ();
}
END_TEST

static void
write_too_much (gpointer data, GString *text)
{
  g_string_append (text, data);
}

START_TEST (no_file_is_written_that_the_next_launch_would_refuse)
{
  const TttFormat format = { "state.ini", 1, 50, FALSE, ttt_state_format.read, write_too_much };
  char line[] = "a=1234567890123456789012345678901234567890";
  g_autoptr (TttStore) store = ttt_store_new (&format, line);

  ttt_store_open (store, folder);
  ttt_store_save (store);
  ck_assert (!ttt_store_flush (store) && !g_file_test (path, G_FILE_TEST_EXISTS));
  ck_assert (g_str_has_prefix (ttt_store_get_failure (store), "Your games are too long to save."));
  line[3] = '\0';
  ck_assert (ttt_store_flush (store) && g_file_test (path, G_FILE_TEST_EXISTS));
}
END_TEST

START_TEST (the_leftovers_of_killed_writes_are_cleared_away)
{
  static const char *const files[][2] = {
    { "state.ini.K3ZQ9A", "" },          { "progress.ini.ABCDEF", "" },
    { "games.ini.0A0A0A", "" },          { "state.ini.backup", "kept" },
    { "state.ini.BACKUP", "kept" },      { "state.ini.261224", "kept" },
    { "state.ini.set-aside-1", "kept" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    write_file (files[i][0], "kept");
  launch ();
  quit ("");
  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    assert_text (read_file (files[i][0]), files[i][1]);
}
END_TEST

START_TEST (reading_stops_at_too_many_groups)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *whole = NULL;

  save_a_win ();
  whole = read_file ("state.ini");
  g_string_append_len (text, whole, strstr (whole, "[End]") - whole);
  for (int i = 0; i < TTT_KEY_FILE_MAX_GROUPS; i++)
    g_string_append_printf (text, "[%d]\na=b\n", i);
  write_file ("state.ini", g_string_append (text, "[End]\ncomplete=true\n")->str);
  launch ();
  quit ("*The old file is kept as *.set-aside-1.");
  assert_the_win_is_saved ();
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, remove_folder);
  tcase_add_test (tests, the_latest_state_is_written_for_its_owner_alone);
  tcase_add_test (tests, every_rule_sets_game_comes_back);
  tcase_add_test (tests, the_longest_pasted_games_come_back);
  add_table_test (tests, a_damaged_file_is_kept_and_the_player_is_told_once, damage);
  add_table_test (tests, what_is_no_state_file_is_moved_out_of_the_way, obstacles);
  tcase_add_test (tests, a_link_is_written_through);
  tcase_add_test (tests, a_second_copy_saves_over_nothing_and_says_so);
  tcase_add_test (tests, a_folder_that_is_not_ours_is_named);
  tcase_add_test (tests, a_failed_write_is_reported_and_harms_nothing);
  tcase_add_test (tests, a_failed_save_is_tried_again_by_itself);
  tcase_add_test (tests, a_damaged_file_is_not_saved_over_until_it_can_be_kept);
  tcase_add_test (tests, no_file_is_written_that_the_next_launch_would_refuse);
  tcase_add_test (tests, the_leftovers_of_killed_writes_are_cleared_away);
  tcase_add_test (tests, reading_stops_at_too_many_groups);
}
