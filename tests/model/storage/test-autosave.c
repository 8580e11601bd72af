#include "game-fixture.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "ttt-autosave.h"
#include "ttt-notation.h"
#include "ttt-state.h"

enum
{
  NOBODY = 65534,
};

static char *folder;
static char *path;
static TttAutosave *autosave;

static void
launch (void)
{
  set_up_game ();
  g_object_set (game, "computer", FALSE, NULL);
  autosave = ttt_autosave_new (folder, game);
}

/* Fails unless all that the player was told matches @pattern. */
static void
quit (const char *pattern)
{
  g_autofree char *trouble = NULL;

  ttt_autosave_finish (autosave);
  trouble = ttt_autosave_steal_trouble (autosave);
  ck_assert_msg (g_pattern_match_simple (pattern, trouble != NULL ? trouble : ""), "%s", trouble);
  g_clear_object (&autosave);
  tear_down_game ();
}

static void
set_up (void)
{
  folder = g_dir_make_tmp (NULL, NULL);
  path = g_build_filename (folder, "state.ini", NULL);
}

static void
tear_down (void)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *file = g_build_filename (folder, name, NULL);

      g_remove (file);
    }
  g_remove (folder);
}

static char *
read_file (const char *suffix)
{
  g_autofree char *file = g_strconcat (path, suffix, NULL);
  char *text = NULL;

  ck_assert (g_file_get_contents (file, &text, NULL, NULL));
  return text;
}

static void
save_a_win (void)
{
  launch ();
  play ("14253");
  quit ("");
}

static void
assert_the_win_is_saved (void)
{
  launch ();
  assert_game (ttt_game_get_history (game), "X1 O4 X2 O5 X3");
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
      ttt_game_switch (game, rules);
      ck_assert (ttt_game_play (game, rules));
    }
  quit ("");
  launch ();
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    {
      ttt_game_switch (game, rules);
      ck_assert_int_eq (ttt_position_get_last_move (ttt_game_get_position (game)), rules);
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
  ttt_game_paste_take (game, read_game (text->str));
  play ("1");
  ttt_game_paste_take (game, read_game (text->str));
  n_pasted = count_moves ();
  quit ("");
  launch ();
  ttt_game_undo (game);
  ck_assert_int_eq (count_moves (), n_pasted + 1);
  quit ("");
}
END_TEST

static const char *const damage[][3] = {
  { "O5 X3", "O5 X5", "A saved game could not be read. Your scores are safe. *" },
  { "person=1;0;0;", "person=1;0", "A saved score could not be read. Your games are safe. *" },
  { "=", "", "Some of your saved games and scores could not be read. *" },
  { "version=2", "version=3", "Your games and scores were saved by a newer version*" },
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
  whole = read_file ("");
  damaged = edit (whole, damage[_i][0], damage[_i][1]);
  g_file_set_contents (path, damaged, -1, NULL);
  launch ();
  quit (told);

  launch ();
  assert_tally (strstr (told, "scores are safe") != NULL, 0, 0);
  ck_assert_int_eq (count_moves (), strstr (told, "games are safe") != NULL ? 5 : 0);
  quit ("");
  assert_text (read_file (".set-aside-1"), "");
  assert_text (read_file (".set-aside-2"), damaged);
}
END_TEST

static void
make_pipe (void)
{
  ck_assert_int_eq (mkfifo (path, 0600), 0);
}

static void
make_folder (void)
{
  ck_assert_int_eq (g_mkdir (path, 0700), 0);
}

static void
make_huge_file (void)
{
  g_file_set_contents (path, "", -1, NULL);
  ck_assert_int_eq (truncate (path, TTT_STATE_MAX_BYTES + 1), 0);
}

static void (*const obstacles[]) (void) = { make_pipe, make_folder, make_huge_file };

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
  TttGame *idle_game;
  TttAutosave *idle_autosave;

  launch ();
  idle_game = game;
  idle_autosave = autosave;
  save_a_win ();

  game = idle_game;
  autosave = idle_autosave;
  play ("59");
  quit ("Tic-Tac-Toe is open somewhere else too, so your game cannot be saved here.*again.");
  assert_the_win_is_saved ();
}
END_TEST

START_TEST (a_folder_that_is_not_ours_is_named)
{
  gboolean is_root = geteuid () == 0;
  g_autofree char *told = g_strdup_printf ("You do not have permission to write in %s, *", folder);

  g_chmod (folder, 0555);
  ck_assert (!is_root || seteuid (NOBODY) == 0);
  launch ();
  play ("5");
  quit (told);
  ck_assert (!is_root || seteuid (0) == 0);
}
END_TEST

START_TEST (a_failed_write_is_reported_once_and_harms_nothing)
{
  struct rlimit usual;

  save_a_win ();
  /* A limit on file size fails a write as a full disk does, even for root. */
  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &usual);
  launch ();
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 16, usual.rlim_max });
  ttt_game_undo (game);
  ttt_game_undo (game);
  ttt_autosave_finish (autosave);
  setrlimit (RLIMIT_FSIZE, &usual);
  quit ("Your game cannot be saved. You can keep playing.");
  assert_the_win_is_saved ();
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, tear_down);
  tcase_add_test (tests, the_latest_state_is_written_for_its_owner_alone);
  tcase_add_test (tests, every_rule_sets_game_comes_back);
  tcase_add_test (tests, the_longest_pasted_games_come_back);
  add_table_test (tests, a_damaged_file_is_kept_and_the_player_is_told_once, damage);
  add_table_test (tests, what_is_no_state_file_is_moved_out_of_the_way, obstacles);
  tcase_add_test (tests, a_link_is_written_through);
  tcase_add_test (tests, a_second_copy_saves_over_nothing_and_says_so);
  tcase_add_test (tests, a_folder_that_is_not_ours_is_named);
  tcase_add_test (tests, a_failed_write_is_reported_once_and_harms_nothing);
}
