/* Release 1.2.0 wrote the folders that are upgraded here. In family-1.2.0, Fox and Owl each have an
 * open Classic game with the other. Cat was removed in mid-game with Frog, and trashed-1.2.0 is
 * what went to the trash. */

#include "profile-fixture.h"

#include <glib/gstdio.h>
#include <sys/wait.h>
#include <unistd.h>

#define SAMPLES SOURCE_DIR "/tests/data/"

enum
{
  FOX = 0x1388f0b1,
  OWL = 0x3a32e4c6,
  FROG = 0x47a8c21e,
  CAT = 0x51a829f8,
  /* More than the upgrade has steps. The tests check that. */
  N_STEPS = 36,
};

static int steps_left = G_MAXINT;
static gboolean is_kill; /* Or else the disk is full from then on */

gboolean __real_g_file_set_contents_full (
    const char *path, const char *text, gssize length, int flags, int mode, GError **error);
gboolean __wrap_g_file_set_contents_full (
    const char *path, const char *text, gssize length, int flags, int mode, GError **error);
int __real_remove (const char *path);
int __wrap_remove (const char *path);

static gboolean
take_step (void)
{
  if (g_atomic_int_add (&steps_left, -1) > 0)
    return TRUE;
  if (is_kill)
    _exit (1);
  return FALSE;
}

gboolean
__wrap_g_file_set_contents_full (
    const char *path, const char *text, gssize length, int flags, int mode, GError **error)
{
  if (take_step ())
    return __real_g_file_set_contents_full (path, text, length, flags, mode, error);
  g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_NOSPC, "Full");
  return FALSE;
}

int
__wrap_remove (const char *path)
{
  take_step ();
  return __real_remove (path);
}

static void
set_up (void)
{
  make_folder ();
  copy_into_folder (SAMPLES "family-1.2.0");
}

static void
launch_on_a_new_computer (void)
{
  launch_with_settings (FALSE, TRUE, TTT_LEVEL_MEDIUM);
}

static const TttPastGame *
get_only_unfinished (TttPlayerId id)
{
  ck_assert_int_eq (get_list (id)->unfinished->len, 1);
  return get_list (id)->unfinished->pdata[0];
}

/* It changes nothing. */
static void
assert_whole (void)
{
  const TttTable *foxes = ttt_state_find_table (household->state, FOX, TTT_GUEST);

  ck_assert_str_eq (household->roster->players[3].name, "Frog");
  assert_seats (FOX, OWL, FALSE);
  assert_shown ("O1 X2 O3 X4");
  ck_assert (ttt_session_counts (session));
  ck_assert_int_eq (ttt_session_get_next_starter (session), TTT_CARD_SECOND);
  assert_tally (2, 0, 1);
  ck_assert_int_eq (get_tally ((TttPairing){ TTT_RULES_MISERE })->points[TTT_CARD_FIRST], 1);
  ck_assert_int_eq (foxes->level, TTT_LEVEL_HARD);
  assert_game (foxes->games[TTT_RULES_ULTIMATE]->history, "ultimate: X55 O58");
  ck_assert_int_eq (ttt_household_count_stars (household, TTT_FIRST_PLAYER), 1);
  ck_assert (get_list (FOX)->finished->len == 5 && get_list (OWL)->finished->len == 5);
  ck_assert (ttt_progress_has (ttt_household_get_profile (household, OWL)->progress, "block-1"));
  assert_game (get_only_unfinished (FOX)->history, "X5 O1 X9");
  ck_assert (get_only_unfinished (FOX)->person == TTT_MARK_O &&
             get_only_unfinished (OWL)->person == TTT_MARK_X);
  ck_assert_str_eq (get_only_unfinished (FROG)->rival.name, "Cat");
}

static void
assert_command (const char *command)
{
  int status;

  ck_assert (g_spawn_sync (folder, (char **) (const char *[]){ "sh", "-c", command, NULL }, NULL,
                           G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, &status, NULL));
  ck_assert_msg (status == 0, "Failed: %s", command);
}

/* A list of games may be saved with more in it before there is room for its copy. */
static void
assert_kept_once (gboolean may_have_later_lists)
{
  assert_command (may_have_later_lists ? "diff -r -x games.ini before-upgrade '" SAMPLES
                                         "family-1.2.0' >&2"
                                       : "diff -r before-upgrade '" SAMPLES "family-1.2.0' >&2");
  assert_command ("test ! -e before-upgrade-2 -a ! -e players.ini && "
                  "test -z \"$(find players -name state.ini -o -name player.ini)\"");
}

START_TEST (a_family_opens_whole_and_its_files_are_kept_once)
{
  launch_with_settings (_i, TRUE, TTT_LEVEL_EASY);
  assert_whole ();
  restart ();
  assert_whole ();
  quit ("");
  assert_kept_once (FALSE);
}
END_TEST

START_TEST (both_open_games_of_a_pair_can_be_finished_and_count)
{
  launch_on_a_new_computer ();
  play ("567");
  assert_tally (2, 0, 2);
  ck_assert_ptr_null (ttt_session_play_on (session, get_only_unfinished (FOX)->id));
  play ("243");
  assert_tally (3, 0, 2);
  ck_assert (get_list (OWL)->finished->len == 7 && get_list (OWL)->unfinished->len == 0);
  quit ("");
}
END_TEST

/* Fox's file still has the game from before the reset, and Owl's the one after it. */
START_TEST (undo_takes_back_the_latest_game_with_its_point_and_its_entries)
{
  launch_on_a_new_computer ();
  restart ();
  ttt_session_switch (session, TTT_RULES_MISERE);
  ttt_session_undo (session);
  assert_shown ("misere: X4 O7 X5 O8 X6");
  ttt_session_undo (session);
  assert_tally (0, 0, 0);
  ck_assert (get_list (FOX)->finished->len == 4 && get_list (OWL)->finished->len == 4);
  quit ("");
}
END_TEST

START_TEST (a_kill_at_any_step_loses_nothing)
{
  pid_t child = fork ();
  int status;

  if (child == 0)
    {
      is_kill = TRUE;
      steps_left = _i;
      launch_on_a_new_computer ();
      ttt_household_close (household);
      _exit (0);
    }
  ck_assert_int_eq (waitpid (child, &status, 0), child);
  ck_assert (WIFEXITED (status));
  if (_i == 0 || _i == N_STEPS)
    ck_assert_int_eq (WEXITSTATUS (status), _i == 0);
  launch_on_a_new_computer ();
  assert_whole ();
  restart ();
  assert_whole ();
  quit ("");
  assert_kept_once (FALSE);
}
END_TEST

/* The second time through, there is room again before the player quits. */
START_TEST (a_full_disk_at_any_step_loses_nothing)
{
  steps_left = _i % N_STEPS;
  launch_on_a_new_computer ();
  assert_whole ();
  ttt_household_close (household);
  if (_i == 0)
    ck_assert (g_str_has_prefix (ttt_household_get_failure (household), "The disk is full."));
  steps_left = G_MAXINT;
  if (_i < N_STEPS)
    tear_down_game ();
  else
    quit ("");
  launch_on_a_new_computer ();
  assert_whole ();
  quit ("");
  assert_kept_once (_i >= N_STEPS);
}
END_TEST

START_TEST (a_folder_that_comes_back_from_the_trash_later_is_a_whole_player)
{
  launch_on_a_new_computer ();
  quit ("");
  copy_into_folder (SAMPLES "trashed-1.2.0");
  launch_on_a_new_computer ();
  restart ();
  assert_whole ();
  ck_assert_str_eq (ttt_roster_find (household->roster, CAT)->picture->id, "cat");
  ck_assert_int_eq (ttt_household_count_stars (household, CAT), 1);
  ttt_session_seat (session, TTT_CARD_FIRST, FROG);
  ck_assert_ptr_null (ttt_session_play_on (session, get_only_unfinished (FROG)->id));
  assert_seats (FROG, CAT, FALSE);
  play ("827");
  assert_tally (1, 0, 1);
  quit ("");
}
END_TEST

START_TEST (with_no_room_a_late_folder_goes_among_the_removed)
{
  launch_on_a_new_computer ();
  while (household->roster->count < TTT_MAX_PLAYERS)
    ttt_household_put (household, ttt_household_draft (household));
  quit ("");
  copy_into_folder (SAMPLES "trashed-1.2.0");
  launch_on_a_new_computer ();
  ck_assert_ptr_nonnull (ttt_roster_find (&household->state->removed, CAT));
  ck_assert_int_eq (ttt_household_count_stars (household, CAT), 1);
  quit ("");
}
END_TEST

START_TEST (an_old_backup_that_is_copied_over_the_folder_opens_whole)
{
  launch_on_a_new_computer ();
  play ("567");
  quit ("");
  copy_into_folder (SAMPLES "family-1.2.0");
  launch_on_a_new_computer ();
  assert_whole ();
  quit ("");
  assert_kept_once (FALSE);
}
END_TEST

/* A family in which the first player never moved has no state file that would replace the new one.
 */
START_TEST (a_backup_beside_the_new_state_file_adds_what_that_lacks)
{
  launch_on_a_new_computer ();
  ttt_session_reset_score (session, ttt_session_get_pairing (session));
  ttt_session_start (session, TTT_RULES_CLASSIC);
  play ("9");
  quit ("");
  assert_command ("cp -R '" SAMPLES "family-1.2.0/players' .");
  launch_on_a_new_computer ();
  assert_shown ("O9");
  assert_tally (2, 0, 1);
  ck_assert_int_eq (get_list (FOX)->unfinished->len, 2);
  quit ("");
}
END_TEST

START_TEST (another_backup_gets_a_copy_of_its_own)
{
  launch_on_a_new_computer ();
  quit ("");
  copy_into_folder (SAMPLES "release-1.1.0");
  launch_on_a_new_computer ();
  assert_shown ("ultimate: X55 O51 X19");
  quit ("");
  assert_command ("cmp before-upgrade/state.ini '" SAMPLES "family-1.2.0/state.ini' && "
                  "cmp before-upgrade-2/state.ini '" SAMPLES "release-1.1.0/state.ini'");
}
END_TEST

static const char *const damaged_lists[] = { "rm players.ini", ": >players.ini",
                                             "printf '\\377[[=' >players.ini" };

START_TEST (a_damaged_list_is_rebuilt_from_the_folders)
{
  assert_command (damaged_lists[_i]);
  launch_on_a_new_computer ();
  seat (FOX, OWL);
  ck_assert_str_eq (ttt_session_get_player (session, TTT_CARD_SECOND)->name, "Owl");
  assert_tally (2, 0, 1);
  quit ("");
}
END_TEST

static const char *const damaged_copies[] = {
  "s/\\[Rival 3a32e4c6]/[Rival 3a32e4c6/",
  "s/Rival 3a32e4c6/Rival 3a/",
  "s/classic=2;0;1;/classic=9;/",
  "s/revision=/revision=-/",
  "s/take-turns/take/",
  "s/rival-starts=true/rival-starts/",
};

START_TEST (a_pairs_damaged_score_is_taken_from_the_other_copy)
{
  g_autofree char *command =
      g_strdup_printf ("sed -i '%s' players/1388f0b1/state.ini", damaged_copies[_i]);

  assert_command (command);
  launch_on_a_new_computer ();
  assert_whole ();
  quit ("Fox: A saved score could not be read. * kept as "
        "*/before-upgrade/players/1388f0b1/state.ini.");
}
END_TEST

START_TEST (the_later_copy_of_a_pairs_score_counts)
{
  assert_command ("sed -i 's/revision=11/revision=12/; s/classic=1;0;2;/classic=0;1;0;/' "
                  "players/3a32e4c6/state.ini");
  launch_on_a_new_computer ();
  assert_tally (0, 1, 0);
  quit ("");
}
END_TEST

START_TEST (an_old_file_that_cannot_be_read_is_kept_too)
{
  assert_command ("rm players/47a8c21e/state.ini && mkfifo players/47a8c21e/state.ini");
  launch_on_a_new_computer ();
  quit ("Frog: Some of your saved games and scores could not be read.*");
  assert_command ("test -p before-upgrade/players/47a8c21e/state.ini");
  launch_on_a_new_computer ();
  quit ("");
}
END_TEST

START_TEST (a_game_with_the_nameless_first_player_opens_whole)
{
  const TttPlayerId zoe = 0x3f2a9c01;

  remove_folder ();
  make_folder ();
  copy_into_folder (SAMPLES "players-1");
  launch_on_a_new_computer ();
  restart ();
  assert_seats (zoe, TTT_FIRST_PLAYER, FALSE);
  ck_assert_str_eq (ttt_session_get_sides (session).names[TTT_MARK_X], "Zoë");
  ck_assert (ttt_session_counts (session) && count_moves () == 2);
  ck_assert_int_eq (ttt_session_get_level (session), TTT_LEVEL_HARD);
  assert_tally (3, 1, 2);
  ck_assert_str_eq (ttt_household_get_rival (household, get_listed (0))->picture->id, "frog");
  ck_assert_int_eq (ttt_household_count_stars (household, zoe), 2);
  quit ("");
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, remove_folder);
  tcase_add_loop_test (tests, a_family_opens_whole_and_its_files_are_kept_once, 0, 2);
  tcase_add_test (tests, both_open_games_of_a_pair_can_be_finished_and_count);
  tcase_add_test (tests, undo_takes_back_the_latest_game_with_its_point_and_its_entries);
  tcase_add_loop_test (tests, a_kill_at_any_step_loses_nothing, 0, N_STEPS + 1);
  tcase_add_loop_test (tests, a_full_disk_at_any_step_loses_nothing, 0, 2 * N_STEPS);
  tcase_add_test (tests, a_folder_that_comes_back_from_the_trash_later_is_a_whole_player);
  tcase_add_test (tests, with_no_room_a_late_folder_goes_among_the_removed);
  tcase_add_test (tests, an_old_backup_that_is_copied_over_the_folder_opens_whole);
  tcase_add_test (tests, a_backup_beside_the_new_state_file_adds_what_that_lacks);
  tcase_add_test (tests, another_backup_gets_a_copy_of_its_own);
  add_table_test (tests, a_damaged_list_is_rebuilt_from_the_folders, damaged_lists);
  add_table_test (tests, a_pairs_damaged_score_is_taken_from_the_other_copy, damaged_copies);
  tcase_add_test (tests, the_later_copy_of_a_pairs_score_counts);
  tcase_add_test (tests, an_old_file_that_cannot_be_read_is_kept_too);
  tcase_add_test (tests, a_game_with_the_nameless_first_player_opens_whole);
}
