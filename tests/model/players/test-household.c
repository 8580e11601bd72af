#include "profile-fixture.h"

#include <glib/gstdio.h>

#include "ttt-player-folder.h"

static TttPlayerId fox;
static TttPlayerId owl;
static char *data_home;

static TttPlayerId
add (const char *name)
{
  TttPlayer player = ttt_household_draft (household);

  ck_assert_ptr_null (ttt_roster_try_name (household->roster, &player, name));
  ttt_household_put (household, player);
  return player.id;
}

static void
seat (TttPlayerId home, TttPlayerId away)
{
  ttt_household_seat (household, TTT_COLUMN_HOME, home);
  ttt_household_seat (household, TTT_COLUMN_AWAY, away);
}

/* The first player has beaten a guest. Fox has beaten Owl, and they are both still seated. */
static void
set_up (void)
{
  make_folder ();
  data_home = get_path ("data");
  g_setenv ("XDG_DATA_HOME", data_home, TRUE);
  g_setenv ("HOME", folder, TRUE);
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  launch ();
  play ("14253");
  fox = add ("Fox");
  owl = add (" Olivia\\n; ");
  seat (fox, owl);
  g_object_set (session, "level", TTT_LEVEL_HARD, NULL);
  ttt_progress_add (household->profile->progress, "block-1", NULL);
  play ("1259734");
}

static void
restart (const char *told)
{
  quit (told);
  launch ();
}

static void
copy_to_new_folder (const char *original)
{
  make_folder ();
  ck_assert (g_spawn_sync (original, (char **) (const char *[]){ "cp", "-R", ".", folder, NULL },
                           NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL));
}

static char *
get_players_file (TttPlayerId id, const char *name)
{
  g_autofree char *place = ttt_player_folder_get (".", id);

  return g_build_filename (place, name, NULL);
}

static int
count_games (void)
{
  return ttt_past_games_count (household->profile->past_games);
}

static void
assert_home (TttPlayerId id, int n_games, gboolean has_lesson, TttLevel level)
{
  ttt_household_seat (household, TTT_COLUMN_HOME, id);
  ck_assert_uint_eq (ttt_session_get_player (session, TTT_COLUMN_HOME)->id, id);
  ck_assert_int_eq (count_games (), n_games);
  ck_assert_int_eq (ttt_progress_has (household->profile->progress, "block-1"), has_lesson);
  ck_assert_int_eq (ttt_session_get_pairing (session).opponent.level, level);
}

static void
assert_everyone_has_their_own (void)
{
  ck_assert_int_eq (household->roster->count, 3);
  ck_assert_str_eq (ttt_roster_find (household->roster, owl)->name, "Olivia\\n;");
  ck_assert_str_eq (ttt_roster_find (household->roster, owl)->picture->id, "owl");
  assert_home (TTT_FIRST_PLAYER, 1, FALSE, TTT_LEVEL_MEDIUM);
  seat (owl, fox);
  assert_home (owl, 1, FALSE, TTT_LEVEL_MEDIUM);
  assert_tally (0, 0, 1);
  wait_until (ttt_mistakes_count (household->profile->mistakes) == 1);
  ttt_household_seat (household, TTT_COLUMN_HOME, fox);
  assert_tally (1, 0, 0);
  ck_assert_int_eq (count_moves (), 0);
  ck_assert (ttt_progress_has (household->profile->progress, "block-1"));
  ck_assert_int_eq (ttt_mistakes_count (household->profile->mistakes), 0);
}

START_TEST (it_opens_with_whoever_played_last)
{
  restart ("");
  ck_assert_str_eq (ttt_session_get_sides (session).names[TTT_MARK_X], "Fox");
  ck_assert_uint_eq (ttt_session_get_player (session, TTT_COLUMN_AWAY)->id, owl);
  assert_everyone_has_their_own ();
  assert_home (fox, 1, TRUE, TTT_LEVEL_HARD);
  quit ("");
}
END_TEST

START_TEST (a_game_is_kept_from_each_side_and_undone_for_both)
{
  const TttPastGame *past;

  ttt_household_seat (household, TTT_COLUMN_HOME, owl);
  past = ttt_past_games_get (household->profile->past_games, 0);
  ck_assert_int_eq (past->person, TTT_MARK_O);
  ck_assert_str_eq (ttt_past_game_get_rival (past, household->roster)->name, "Fox");
  ck_assert_int_eq (ttt_game_get_position (game)->turn, TTT_MARK_X);

  /* Owl need not be seated for it. */
  seat (fox, TTT_GUEST);
  ttt_session_undo (session);
  ck_assert (ttt_session_would_undo_result (session));
  ttt_session_undo (session);
  ck_assert_int_eq (count_games (), 0);
  restart ("");
  seat (owl, fox);
  ck_assert_int_eq (count_games (), 0);
  assert_tally (0, 0, 0);
  quit ("");
}
END_TEST

START_TEST (undo_takes_back_its_own_game_and_not_the_rivals_twin)
{
  ttt_household_seat (household, TTT_COLUMN_HOME, owl);
  play ("1259734");
  ttt_household_seat (household, TTT_COLUMN_HOME, fox);
  ck_assert_int_eq (count_moves (), 0);
  ttt_session_undo (session);
  ttt_session_undo (session);
  assert_tally (0, 0, 1);
  ck_assert_int_eq (ttt_past_games_get (household->profile->past_games, 0)->person, TTT_MARK_O);
  ttt_household_seat (household, TTT_COLUMN_HOME, owl);
  ck_assert_int_eq (ttt_past_games_get (household->profile->past_games, 0)->person, TTT_MARK_X);
  quit ("");
}
END_TEST

START_TEST (a_game_under_way_comes_back_with_its_opponent)
{
  ttt_game_start (game, TTT_RULES_CLASSIC);
  play ("5");
  ttt_household_seat (household, TTT_COLUMN_HOME, TTT_FIRST_PLAYER);
  g_object_set (session, "computer", TRUE, NULL);
  ttt_household_seat (household, TTT_COLUMN_HOME, fox);
  ck_assert (!ttt_session_is_thinking (session) && ttt_session_counts (session));
  ck_assert_uint_eq (ttt_session_get_player (session, TTT_COLUMN_AWAY)->id, owl);
  quit ("");
}
END_TEST

START_TEST (a_copy_of_the_folder_opens_whole)
{
  g_autofree char *original = folder;

  quit ("");
  copy_to_new_folder (original);
  remove_tree (original);
  launch ();
  assert_everyone_has_their_own ();
  assert_home (fox, 1, TRUE, TTT_LEVEL_HARD);
  quit ("");
}
END_TEST

static const char *const damaged_lists[] = {
  NULL, "", "\xFF[[=", "[Player 1]\nid=first\nname=\nlevel=medium\n[Player 2]\nid=../..\n"
};

START_TEST (a_damaged_list_is_rebuilt_from_the_folders)
{
  g_autofree char *path = get_path ("players.ini");

  quit ("");
  g_remove (path);
  if (damaged_lists[_i] != NULL)
    write_file ("players.ini", damaged_lists[_i]);
  launch ();
  assert_everyone_has_their_own ();
  restart (damaged_lists[_i] != NULL ? "The list of players * kept as *players.ini.set-aside-1."
                                     : "");
  assert_everyone_has_their_own ();
  quit ("");
}
END_TEST

START_TEST (damage_to_one_players_files_costs_no_other_anything)
{
  static const char *const names[] = { "state.ini", "games.ini", "progress.ini", "player.ini" };

  quit ("");
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *name = get_players_file (fox, names[i]);

      write_file (name, "\xFF");
    }
  launch ();
  assert_tally (1, 0, 0);
  assert_home (owl, 1, FALSE, TTT_LEVEL_MEDIUM);
  assert_tally (0, 0, 1);
  assert_home (TTT_FIRST_PLAYER, 1, FALSE, TTT_LEVEL_MEDIUM);
  quit ("Fox: Some of your saved games*");
}
END_TEST

START_TEST (nothing_is_lost_by_changing_player_on_a_full_disk)
{
  restart ("");
  set_disk_full (TRUE);
  ttt_progress_add (household->profile->progress, "block-2", NULL);
  wait_until (household->trouble != NULL);
  ttt_household_seat (household, TTT_COLUMN_HOME, TTT_FIRST_PLAYER);
  set_disk_full (FALSE);
  restart ("*not saved yet*");
  ttt_household_seat (household, TTT_COLUMN_HOME, fox);
  ck_assert (ttt_progress_has (household->profile->progress, "block-2"));
  quit ("");
}
END_TEST

static int
count_trashed (void)
{
  g_autofree char *path = g_build_filename (data_home, "Trash", "files", NULL);
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  int count = 0;

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *games = g_build_filename (path, name, "games.ini", NULL);

      count += g_file_test (games, G_FILE_TEST_EXISTS);
    }
  return count;
}

/* The second time there is no trash to be had. */
START_TEST (a_removed_player_stays_gone)
{
  if (_i == 1)
    write_file ("data", "");
  ttt_household_discard (household, fox, FALSE);
  ttt_household_discard (household, TTT_FIRST_PLAYER, FALSE);
  ttt_household_discard (household, owl, FALSE);
  restart ("");
  ck_assert_int_eq (count_trashed (), _i == 0 ? 2 : 0);
  ck_assert_int_eq (household->roster->count, 1);
  assert_home (owl, 1, FALSE, TTT_LEVEL_MEDIUM);
  ck_assert_str_eq (ttt_past_game_get_rival (ttt_past_games_get (household->profile->past_games, 0),
                                             household->roster)
                        ->name,
                    "Fox");
  quit ("");
}
END_TEST

START_TEST (starting_afresh_keeps_the_name_and_what_is_shared)
{
  ttt_household_discard (household, fox, TRUE);
  ttt_household_discard (household, TTT_FIRST_PLAYER, TRUE);
  for (int i = 0; i < 2; i++)
    {
      seat (fox, owl);
      assert_home (fox, 0, FALSE, TTT_LEVEL_MEDIUM);
      ck_assert_str_eq (ttt_session_get_sides (session).names[TTT_MARK_X], "Fox");
      assert_tally (1, 0, 0);
      assert_home (TTT_FIRST_PLAYER, 0, FALSE, TTT_LEVEL_MEDIUM);
      assert_home (owl, 1, FALSE, TTT_LEVEL_MEDIUM);
      restart ("");
    }
  ck_assert_int_eq (count_trashed (), 2);
  quit ("");
}
END_TEST

START_TEST (the_samples_open_whole)
{
  const TttPlayerId zoe = 0x3f2a9c01;
  const TttPastGame *past;

  quit ("");
  remove_folder ();
  g_free (folder);
  copy_to_new_folder (SOURCE_DIR "/tests/data/players-1");
  launch ();
  ck_assert_str_eq (ttt_session_get_sides (session).names[TTT_MARK_X], "Zoë");
  ck_assert (ttt_session_counts (session) && count_moves () == 2);
  assert_home (zoe, 1, FALSE, TTT_LEVEL_HARD);
  assert_tally (3, 1, 2);
  past = ttt_past_games_get (household->profile->past_games, 0);
  ck_assert_str_eq (ttt_past_game_get_rival (past, household->roster)->picture->id, "frog");

  /* Stars are counted from the game, from an open profile, and from the file. */
  ck_assert_int_eq (ttt_household_count_stars (household, zoe), 2);
  seat (TTT_FIRST_PLAYER, TTT_GUEST);
  ck_assert_int_eq (ttt_household_count_stars (household, zoe), 2);
  restart ("");
  ck_assert_int_eq (ttt_household_count_stars (household, zoe), 2);
  ck_assert_int_eq (ttt_household_count_stars (household, TTT_FIRST_PLAYER), 0);
  quit ("");
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, remove_folder);
  tcase_add_test (tests, it_opens_with_whoever_played_last);
  tcase_add_test (tests, a_game_is_kept_from_each_side_and_undone_for_both);
  tcase_add_test (tests, undo_takes_back_its_own_game_and_not_the_rivals_twin);
  tcase_add_test (tests, a_game_under_way_comes_back_with_its_opponent);
  tcase_add_test (tests, a_copy_of_the_folder_opens_whole);
  add_table_test (tests, a_damaged_list_is_rebuilt_from_the_folders, damaged_lists);
  tcase_add_test (tests, damage_to_one_players_files_costs_no_other_anything);
  tcase_add_test (tests, nothing_is_lost_by_changing_player_on_a_full_disk);
  tcase_add_loop_test (tests, a_removed_player_stays_gone, 0, 2);
  tcase_add_test (tests, starting_afresh_keeps_the_name_and_what_is_shared);
  tcase_add_test (tests, the_samples_open_whole);
}
