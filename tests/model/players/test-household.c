/* Players are added, removed, brought back and deleted, and each has files of their own. */

#include "profile-fixture.h"

#include <glib/gstdio.h>

static TttPlayerId fox;
static TttPlayerId owl;

/* The first player has beaten a guest. Fox has solved an exercise and beaten Owl, and those two are
 * in the middle of their next game. */
static void
set_up (void)
{
  make_folder ();
  launch ();
  play ("14253");
  fox = add_player ("Fox");
  owl = add_player (" Olivia\\n; ");
  seat (fox, owl);
  g_object_set (session, "level", TTT_LEVEL_HARD, NULL);
  ttt_progress_add (household->profile->progress, "block-1", NULL);
  play ("1259734");
  ttt_session_start (session, TTT_RULES_CLASSIC);
  play ("1425");
}

static void
tear_down (void)
{
  quit ("");
  remove_folder ();
}

static char *
name_file (TttPlayerId id, const char *name)
{
  return g_strdup_printf ("players/%08x/%s", id, name);
}

static void
assert_home (TttPlayerId id, int n_games, gboolean has_lesson, TttLevel level)
{
  ttt_session_seat (session, TTT_CARD_FIRST, id);
  ck_assert_uint_eq (ttt_session_get_player (session, TTT_CARD_FIRST)->id, id);
  ck_assert_int_eq (count_listed (), n_games);
  ck_assert_int_eq (ttt_progress_has (household->profile->progress, "block-1"), has_lesson);
  ck_assert_int_eq (ttt_session_get_level (session), level);
}

static void
assert_everyone_has_their_own (void)
{
  ck_assert_int_eq (household->roster->count, 3);
  ck_assert_str_eq (ttt_roster_find (household->roster, owl)->name, "Olivia\\n;");
  ck_assert_str_eq (ttt_roster_find (household->roster, owl)->picture->id, "owl");
  assert_home (TTT_FIRST_PLAYER, 1, FALSE, TTT_LEVEL_MEDIUM);
  assert_home (owl, 1, FALSE, TTT_LEVEL_EASY);
  wait_until (ttt_mistakes_count (household->profile->mistakes) == 1);
  assert_home (fox, 1, TRUE, TTT_LEVEL_HARD);
  seat (fox, owl);
  assert_shown ("O1 X4 O2 X5");
  assert_tally (1, 0, 0);
}

START_TEST (a_copy_of_the_folder_opens_whole_with_whoever_played_last)
{
  g_autofree char *original = folder;

  quit ("");
  make_folder ();
  copy_into_folder (original);
  remove_tree (original);
  launch_with_settings (FALSE, TRUE, TTT_LEVEL_MEDIUM);
  assert_seats (fox, owl, FALSE);
  assert_everyone_has_their_own ();
}
END_TEST

START_TEST (lessons_and_past_games_outlast_a_lost_state_file)
{
  g_autofree char *path = get_path ("state.ini");

  quit ("");
  g_remove (path);
  launch ();
  ck_assert_int_eq (household->roster->count, 3);
  assert_home (fox, 1, TRUE, TTT_LEVEL_MEDIUM);
}
END_TEST

START_TEST (damage_to_one_players_files_costs_no_other_anything)
{
  g_autofree char *games = name_file (fox, "games.ini");
  g_autofree char *progress = name_file (fox, "progress.ini");

  quit ("");
  write_file (games, "\xFF");
  write_file (progress, "\xFF");
  launch ();
  assert_tally (1, 0, 0);
  assert_home (owl, 1, FALSE, TTT_LEVEL_EASY);
  assert_home (TTT_FIRST_PLAYER, 1, FALSE, TTT_LEVEL_MEDIUM);
  quit ("Fox: Some of your progress*");
  launch ();
}
END_TEST

START_TEST (nothing_is_lost_by_changing_or_removing_a_player_on_a_full_disk)
{
  restart ();
  set_disk_full (TRUE);
  ttt_progress_add (household->profile->progress, "block-2", NULL);
  wait_until (ttt_household_get_failure (household) != NULL);
  require (ttt_household_remove (household, fox) == NULL);
  set_disk_full (FALSE);
  restart ();
  ck_assert_ptr_null (ttt_household_bring_back (household, fox));
  assert_everyone_has_their_own ();
  ck_assert (ttt_progress_has (household->profile->progress, "block-2"));
}
END_TEST

START_TEST (a_removed_player_comes_back_whole_and_finishes_their_game)
{
  ck_assert_ptr_null (ttt_household_remove (household, _i == 0 ? fox : owl));
  assert_seats (_i == 0 ? owl : fox, TTT_GUEST, FALSE);
  assert_shown ("");
  restart ();
  ck_assert_int_eq (household->roster->count, 2);
  ck_assert_ptr_null (ttt_household_bring_back (household, _i == 0 ? fox : owl));
  assert_everyone_has_their_own ();
  play ("3");
  restart ();
  assert_tally (1, 0, 1);
}
END_TEST

START_TEST (removing_the_last_player_leaves_a_fresh_you_who_gives_way_again)
{
  ck_assert_ptr_null (ttt_household_remove (household, TTT_FIRST_PLAYER));
  ck_assert_ptr_null (ttt_household_remove (household, fox));
  ck_assert_ptr_null (ttt_household_remove (household, owl));
  restart ();
  ck_assert_int_eq (household->roster->count, 1);
  ck_assert_str_eq (ttt_roster_get_label (household->roster, household->roster->players), "You");
  assert_home (household->roster->players[0].id, 0, FALSE, TTT_LEVEL_MEDIUM);
  assert_tally (0, 0, 0);
  ck_assert_ptr_null (ttt_household_bring_back (household, TTT_FIRST_PLAYER));
  ck_assert_ptr_null (ttt_household_bring_back (household, fox));
  ck_assert_ptr_null (ttt_household_bring_back (household, owl));
  assert_everyone_has_their_own ();
}
END_TEST

START_TEST (a_you_who_has_played_stays)
{
  ck_assert_ptr_null (ttt_household_remove (household, TTT_FIRST_PLAYER));
  ck_assert_ptr_null (ttt_household_remove (household, fox));
  ck_assert_ptr_null (ttt_household_remove (household, owl));
  play ("5");
  ck_assert_ptr_null (ttt_household_bring_back (household, fox));
  ck_assert_int_eq (household->roster->count, 2);
  assert_shown ("X5");
}
END_TEST

START_TEST (a_taken_name_or_a_full_list_is_explained_and_costs_nothing)
{
  TttPlayerId namesake;

  ck_assert_ptr_null (ttt_household_remove (household, fox));
  namesake = add_player ("FOX");
  assert_text (ttt_household_bring_back (household, fox),
               "Another player is called Fox now. Change that player’s name first.");
  ck_assert_ptr_null (ttt_household_remove (household, namesake));
  while (household->roster->count < TTT_MAX_PLAYERS)
    ttt_household_put (household, ttt_household_draft (household));
  assert_text (ttt_household_bring_back (household, fox),
               "There are already 12 players. Remove one to bring Fox back.");
  restart ();
  while (household->roster->count > 2)
    ck_assert_ptr_null (ttt_household_remove (household, household->roster->players[2].id));
  ck_assert_ptr_null (ttt_household_bring_back (household, fox));
  assert_everyone_has_their_own ();
}
END_TEST

START_TEST (a_player_whose_animal_was_taken_comes_back_with_a_free_one)
{
  TttPlayerId newcomer;

  ck_assert_ptr_null (ttt_household_remove (household, fox));
  newcomer = add_player ("Ann");
  ck_assert_ptr_null (ttt_household_bring_back (household, fox));
  ck_assert_str_eq (ttt_roster_find (household->roster, newcomer)->picture->id, "fox");
  ck_assert_str_eq (ttt_roster_find (household->roster, fox)->picture->id, "frog");
  ck_assert_str_eq (ttt_roster_find (household->roster, fox)->name, "Fox");
}
END_TEST

START_TEST (a_full_list_of_removed_players_erases_nobody)
{
  while (household->state->removed.count < TTT_ROSTER_SIZE)
    ck_assert_ptr_null (ttt_household_remove (household, add_player ("Bear")));
  assert_text (ttt_household_remove (household, fox),
               "There is room for 24 removed players. Delete one of them for good first.");
  restart ();
  ck_assert_int_eq (household->state->removed.count, TTT_ROSTER_SIZE);
  assert_everyone_has_their_own ();
}
END_TEST

START_TEST (a_deleted_player_stays_gone_and_leaves_the_others_their_games)
{
  g_autofree char *foxes = ttt_profile_get_folder (folder, fox);

  for (int i = 0; i < 2; i++)
    {
      ck_assert_ptr_null (ttt_household_remove (household, i == 0 ? fox : TTT_FIRST_PLAYER));
      ck_assert_ptr_null (ttt_household_delete (household, i == 0 ? fox : TTT_FIRST_PLAYER));
    }
  restart ();
  ck_assert (household->roster->count == 1 && household->state->removed.count == 0);
  ck_assert_int_eq (household->state->tables->len, 1);
  ck_assert (!g_file_test (foxes, G_FILE_TEST_EXISTS));
  assert_text (read_file ("games.ini"), "");
  assert_home (owl, 1, FALSE, TTT_LEVEL_EASY);
  ck_assert_str_eq (ttt_household_get_rival (household, get_listed (0))->name, "Fox");
  assert_game (((TttPastGame *) get_list (owl)->unfinished->pdata[0])->history, "O1 X4 O2 X5");
}
END_TEST

START_TEST (nobody_is_deleted_while_their_game_cannot_be_listed)
{
  char *problem;

  ck_assert_ptr_null (ttt_household_remove (household, fox));
  restart ();
  set_disk_full (TRUE);
  problem = ttt_household_delete (household, fox);
  set_disk_full (FALSE);
  assert_text (problem, "The unfinished games cannot be saved, so nothing has changed.");
  restart ();
  ck_assert_ptr_null (ttt_household_bring_back (household, fox));
  assert_everyone_has_their_own ();
  ck_assert_uint_eq (get_list (owl)->unfinished->len, 0);
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, tear_down);
  tcase_add_test (tests, a_copy_of_the_folder_opens_whole_with_whoever_played_last);
  tcase_add_test (tests, lessons_and_past_games_outlast_a_lost_state_file);
  tcase_add_test (tests, damage_to_one_players_files_costs_no_other_anything);
  tcase_add_test (tests, nothing_is_lost_by_changing_or_removing_a_player_on_a_full_disk);
  tcase_add_loop_test (tests, a_removed_player_comes_back_whole_and_finishes_their_game, 0, 2);
  tcase_add_test (tests, removing_the_last_player_leaves_a_fresh_you_who_gives_way_again);
  tcase_add_test (tests, a_you_who_has_played_stays);
  tcase_add_test (tests, a_taken_name_or_a_full_list_is_explained_and_costs_nothing);
  tcase_add_test (tests, a_player_whose_animal_was_taken_comes_back_with_a_free_one);
  tcase_add_test (tests, a_full_list_of_removed_players_erases_nobody);
  tcase_add_test (tests, a_deleted_player_stays_gone_and_leaves_the_others_their_games);
  tcase_add_test (tests, nobody_is_deleted_while_their_game_cannot_be_listed);
}
