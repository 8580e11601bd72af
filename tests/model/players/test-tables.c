/* Every game belongs to its two players, whoever is seated meanwhile. */

#include "profile-fixture.h"

#include "ttt-notation.h"

static TttPlayerId fox;
static TttPlayerId owl;
static TttPlayerId frog;

static void
set_up (void)
{
  make_folder ();
  launch ();
  fox = add_player ("Fox");
  owl = add_player ("Owl");
  frog = add_player ("Frog");
  seat (fox, owl);
}

static void
tear_down (void)
{
  quit ("");
  remove_folder ();
}

static void
set_computer (gboolean is_on)
{
  g_object_set (session, "computer", is_on, NULL);
}

static const char *
get_name (TttMark mark)
{
  return ttt_session_get_sides (session).names[mark];
}

/* Returns who started it. */
static const char *
let_starter_win (void)
{
  TttMark starter;

  ttt_session_start (session, TTT_RULES_CLASSIC);
  starter = ttt_session_get_position (session)->turn;
  play ("14253");
  return get_name (starter);
}

START_TEST (a_pairs_game_waits_while_one_of_them_plays_the_computer)
{
  play ("1597");
  set_computer (TRUE);
  assert_seats (fox, TTT_GUEST, TRUE);
  assert_shown ("");
  ttt_session_start (session, TTT_RULES_MISERE);
  for (; ttt_session_is_persons_turn (session); wait_for_reply ())
    ttt_session_play (
        session, ttt_grid_first (ttt_position_get_free (ttt_session_get_position (session), 0)));
  set_computer (FALSE);
  assert_seats (fox, owl, FALSE);
  assert_shown ("X1 O5 X9 O7");
  ck_assert (ttt_session_counts (session));
  assert_tally (0, 0, 0);
}
END_TEST

START_TEST (turning_the_computer_on_and_off_spoils_no_game_with_a_guest)
{
  seat (fox, TTT_GUEST);
  play ("125");
  seat (fox, owl);
  set_computer (TRUE);
  assert_shown ("X1 O2 X5");
  ck_assert (ttt_session_is_persons_turn (session));
  set_computer (FALSE);
  assert_seats (fox, owl, FALSE);
  seat (fox, TTT_GUEST);
  play ("39");
  assert_tally (1, 0, 0);
}
END_TEST

START_TEST (a_game_by_message_keeps_its_sides_over_a_restart)
{
  seat (fox, TTT_GUEST);
  ttt_session_paste_take (session, read_game ("X5"));
  play ("2");
  restart ();
  ck_assert_str_eq (get_name (TTT_MARK_O), "Fox");
}
END_TEST

/* It is done from either card. */
START_TEST (choosing_the_other_cards_player_swaps_the_cards_in_the_same_game)
{
  let_starter_win ();
  ttt_session_start (session, TTT_RULES_CLASSIC);
  play ("142");
  ttt_session_seat (session, _i == 0 ? TTT_CARD_FIRST : TTT_CARD_SECOND, _i == 0 ? owl : fox);
  assert_seats (owl, fox, FALSE);
  assert_shown ("O1 X4 O2");
  ck_assert_str_eq (get_name (TTT_MARK_O), "Owl");
  assert_tally (0, 0, 1);
  restart ();
  play ("53");
  assert_tally (1, 0, 1);
  ck_assert_str_eq (let_starter_win (), "Fox");
}
END_TEST

START_TEST (on_an_empty_board_the_first_card_keeps_its_mark)
{
  ttt_session_seat (session, TTT_CARD_FIRST, owl);
  ck_assert_str_eq (get_name (TTT_MARK_X), "Owl");
}
END_TEST

START_TEST (a_card_changes_only_its_own_seat_and_the_old_game_waits)
{
  play ("15");
  ttt_session_seat (session, TTT_CARD_SECOND, frog);
  assert_seats (fox, frog, FALSE);
  assert_shown ("");
  play ("9");
  ttt_session_seat (session, TTT_CARD_FIRST, owl);
  assert_seats (owl, frog, FALSE);
  assert_shown ("");
  ttt_session_seat (session, TTT_CARD_SECOND, fox);
  assert_shown ("X1 O5");
  ck_assert (ttt_session_counts (session));
  ttt_session_seat (session, TTT_CARD_FIRST, frog);
  assert_shown ("X9");
  ck_assert_str_eq (get_name (TTT_MARK_X), "Fox");
}
END_TEST

START_TEST (the_rules_stay_unless_a_game_is_waiting)
{
  ttt_session_switch (session, TTT_RULES_MISERE);
  play ("5");
  ttt_session_switch (session, TTT_RULES_VANISHING);
  ttt_session_seat (session, TTT_CARD_SECOND, frog);
  assert_shown ("vanishing:");
  play ("1");
  ttt_session_seat_pair (session, fox, owl);
  assert_shown ("misere: X5");
  ttt_session_seat (session, TTT_CARD_SECOND, frog);
  assert_shown ("vanishing: X1");
  set_computer (TRUE);
  assert_shown ("vanishing:");
}
END_TEST

START_TEST (between_the_computer_and_a_guest_the_switch_acts_on_the_game)
{
  ttt_session_seat (session, TTT_CARD_SECOND, TTT_GUEST);
  play ("5");
  set_computer (TRUE);
  wait_for_reply ();
  ttt_session_seat (session, TTT_CARD_SECOND, TTT_GUEST);
  assert_seats (fox, TTT_GUEST, FALSE);
  ck_assert_int_eq (count_moves (), 2);
  ck_assert (!ttt_session_counts (session));
}
END_TEST

START_TEST (a_players_own_game_comes_back_with_its_opponent_and_level)
{
  seat (frog, TTT_GUEST);
  play ("5");
  ttt_session_seat (session, TTT_CARD_FIRST, fox);
  g_object_set (session, "computer", TRUE, "level", TTT_LEVEL_HARD, NULL);
  play ("1");
  ttt_session_seat (session, TTT_CARD_FIRST, frog);
  assert_seats (frog, TTT_GUEST, FALSE);
  ck_assert_int_eq (ttt_session_get_level (session), TTT_LEVEL_EASY);
  ttt_session_seat (session, TTT_CARD_FIRST, fox);
  assert_seats (fox, TTT_GUEST, TRUE);
  ck_assert (ttt_session_counts (session) && ttt_session_is_thinking (session));
}
END_TEST

START_TEST (a_game_in_progress_comes_back_whatever_the_settings_say)
{
  play ("5");
  quit ("");
  launch_with_settings (_i, TRUE, TTT_LEVEL_EASY);
  assert_seats (fox, owl, FALSE);
  ck_assert (ttt_session_is_persons_turn (session));

  g_object_set (session, "computer", TRUE, "level", TTT_LEVEL_HARD, NULL);
  play ("1");
  quit ("");
  launch_with_settings (_i, FALSE, TTT_LEVEL_EASY);
  assert_seats (fox, TTT_GUEST, TRUE);
  ck_assert_int_eq (ttt_session_get_level (session), TTT_LEVEL_HARD);
  ck_assert (ttt_session_counts (session));
}
END_TEST

START_TEST (with_no_game_in_progress_the_settings_choose)
{
  let_starter_win ();
  quit ("");
  launch_with_settings (TRUE, TRUE, TTT_LEVEL_EASY);
  assert_seats (fox, TTT_GUEST, TRUE);
  ck_assert_int_eq (ttt_session_get_level (session), TTT_LEVEL_EASY);
}
END_TEST

START_TEST (two_players_take_turns_to_start_whatever_their_marks)
{
  ck_assert_str_eq (let_starter_win (), "Fox");
  ck_assert_str_eq (let_starter_win (), "Owl");
  g_object_set (session, "play-as", TTT_MARK_O, NULL);
  ck_assert_str_eq (let_starter_win (), "Fox");
  assert_tally (2, 0, 1);
  ck_assert (ttt_session_would_undo_result (session));
  ttt_session_undo (session);
  ck_assert (!ttt_session_would_undo_result (session));
  assert_tally (1, 0, 1);
  ck_assert_str_eq (let_starter_win (), "Fox");
}
END_TEST

START_TEST (a_pair_chooses_its_first_move_for_itself)
{
  TttFirstMove usual;

  g_object_set (session, "first-move", TTT_FIRST_MOVE_O, NULL);
  ck_assert_str_eq (let_starter_win (), "Owl");
  restart ();
  ck_assert_str_eq (let_starter_win (), "Owl");
  g_object_get (session, "usual-first-move", &usual, NULL);
  ck_assert_int_eq (usual, TTT_FIRST_MOVE_X);
  set_computer (TRUE);
  ck_assert (ttt_session_is_persons_turn (session));
}
END_TEST

START_TEST (a_pair_has_one_score_for_each_rule_set)
{
  let_starter_win ();
  seat (fox, frog);
  assert_tally (0, 0, 0);
  seat (fox, TTT_GUEST);
  assert_tally (0, 0, 0);
  seat (owl, fox);
  assert_tally (0, 0, 1);
  ttt_session_switch (session, TTT_RULES_MISERE);
  assert_tally (0, 0, 0);
}
END_TEST

START_TEST (undo_takes_back_only_its_own_games_point)
{
  let_starter_win ();
  seat (owl, fox);
  ttt_session_reset_score (session, ttt_session_get_pairing (session));
  ttt_session_start (session, TTT_RULES_CLASSIC);
  play ("142596");
  seat (fox, owl);
  assert_tally (1, 0, 0);
  ttt_session_undo (session);
  assert_shown ("X1 O4 X2 O5 X9");
  ck_assert_int_eq (count_listed (), 1);
  while (ttt_session_can_undo (session))
    ttt_session_undo (session);
  assert_shown ("");
  ck_assert_int_eq (count_listed (), 1);
}
END_TEST

START_TEST (a_game_is_listed_from_each_side_and_undone_for_both)
{
  play ("1259734");
  seat (owl, fox);
  ck_assert_int_eq (get_listed (0)->person, TTT_MARK_O);
  ck_assert_str_eq (ttt_household_get_rival (household, get_listed (0))->name, "Fox");
  wait_until (ttt_mistakes_count (household->profile->mistakes) == 1);
  ck_assert_int_eq (ttt_mistakes_count (ttt_household_get_profile (household, fox)->mistakes), 0);
  ttt_session_undo (session);
  restart ();
  ck_assert (get_list (fox)->finished->len == 0 && get_list (owl)->finished->len == 0);
}
END_TEST

START_TEST (clear_undo_and_redo_list_a_game_once)
{
  let_starter_win ();
  ttt_past_games_clear (get_list (fox));
  restart ();
  ck_assert_int_eq (count_listed (), 0);
  ttt_session_undo (session);
  ttt_session_redo (session);
  restart ();
  ck_assert (get_list (fox)->finished->len == 1 && get_list (owl)->finished->len == 1);
}
END_TEST

/* The first time the kill keeps the state from being saved, and the second time Fox's list. */
START_TEST (a_kill_just_after_the_last_move_leaves_the_game_listed_once)
{
  g_autofree char *list = g_strdup_printf ("players/%08x/games.ini", fox);
  const char *name = _i == 0 ? "state.ini" : list;
  g_autofree char *before = NULL;

  let_starter_win ();
  ttt_session_start (session, TTT_RULES_CLASSIC);
  play ("1425");
  ttt_household_close (household);
  before = read_file (name);
  play ("3");
  quit ("");
  write_file (name, before);
  launch ();
  if (_i == 0)
    {
      ck_assert_int_eq (count_listed (), 1);
      play ("96");
    }
  ck_assert (get_list (fox)->finished->len == 2 && get_list (owl)->finished->len == 2);
}
END_TEST

/* Leaves “X5 O1” in the lists of Fox and Owl, with Fox as O, and returns its id. */
static TttGameId
list_unfinished (void)
{
  g_autoptr (TttRecord) record =
      ttt_record_new_take (read_game ("5 1"), TTT_ORIGIN_PLAYED, TTT_MARK_O, TTT_MARK_X);

  record->joined_at = 0;
  ttt_household_list_game (household, (TttPlayerId[]){ fox, owl }, record, NULL);
  return record->id;
}

START_TEST (playing_on_exchanges_a_listed_game_for_the_waiting_one)
{
  TttGameId id = list_unfinished ();

  play ("9");
  seat (owl, frog);
  restart ();
  ck_assert_ptr_null (ttt_session_play_on (session, id));
  assert_seats (owl, fox, FALSE);
  assert_shown ("X5 O1");
  play ("4283");
  assert_tally (0, 0, 1);
  restart ();
  ck_assert (get_list (fox)->unfinished->len == 1 && get_list (owl)->unfinished->len == 1);
  id = ((TttPastGame *) get_list (owl)->unfinished->pdata[0])->id;
  ck_assert_ptr_null (ttt_session_play_on (session, id));
  assert_shown ("X9");
  ck_assert_str_eq (get_name (TTT_MARK_X), "Fox");
  ck_assert (get_list (fox)->unfinished->len == 0 && get_list (fox)->finished->len == 1);
}
END_TEST

START_TEST (playing_on_with_a_full_disk_drops_neither_game)
{
  TttGameId id = list_unfinished ();
  char *problem;

  play ("9");
  ttt_household_close (household);
  set_disk_full (TRUE);
  problem = ttt_session_play_on (session, id);
  set_disk_full (FALSE);
  assert_text (problem, "The game that is open now cannot be saved, so it stays on the board.");
  restart ();
  assert_shown ("X9");
  ck_assert_int_eq (get_list (fox)->unfinished->len, 1);
}
END_TEST

START_TEST (nobody_stands_in_for_a_removed_player_until_they_are_deleted)
{
  TttGameId id = list_unfinished ();

  ck_assert_ptr_null (ttt_household_remove (household, owl));
  assert_text (ttt_session_play_on (session, id), "To play on, first bring Owl back in Players.");
  ck_assert_ptr_null (ttt_household_delete (household, owl));
  ck_assert_ptr_null (ttt_session_play_on (session, id));
  assert_seats (fox, TTT_GUEST, FALSE);
  assert_shown ("X5 O1");
  ck_assert (!ttt_session_counts (session));
}
END_TEST

static void
paste (const char *text)
{
  ttt_session_paste_take (session, ttt_notation_read (text, strlen (text), NULL));
}

START_TEST (a_game_that_is_replaced_out_of_sight_goes_to_the_list)
{
  ttt_session_switch (session, TTT_RULES_MISERE);
  play ("51");
  ttt_session_switch (session, TTT_RULES_CLASSIC);
  if (_i == 0)
    ttt_session_start (session, TTT_RULES_MISERE);
  else
    paste ("misere: X2");
  play ("9");
  ttt_session_start (session, TTT_RULES_MISERE);
  restart ();
  ck_assert_uint_eq (get_list (owl)->unfinished->len, 1);
  ck_assert_ptr_null (
      ttt_session_play_on (session, ((TttPastGame *) get_list (fox)->unfinished->pdata[0])->id));
  assert_shown ("misere: X5 O1");
}
END_TEST

START_TEST (a_paste_costs_no_move_that_was_played_here)
{
  ttt_session_start (session, TTT_RULES_CLASSIC);
  play ("51");
  paste ("X2");
  ttt_session_undo (session);
  assert_shown ("X5 O1");
  ck_assert_uint_eq (get_list (fox)->unfinished->len, 0);

  paste ("X2");
  paste ("X3");
  play ("9");
  paste ("X3 O9 X1");
  play ("2");
  restart ();
  ck_assert_uint_eq (get_list (fox)->unfinished->len, 1);
  assert_game (((TttPastGame *) get_list (fox)->unfinished->pdata[0])->history, "X5 O1");
}
END_TEST

START_TEST (a_game_that_is_replaced_on_a_full_disk_is_listed_once_there_is_room)
{
  ttt_session_switch (session, TTT_RULES_MISERE);
  play ("51");
  ttt_session_switch (session, TTT_RULES_CLASSIC);
  set_disk_full (TRUE);
  ttt_session_start (session, TTT_RULES_MISERE);
  play ("9");
  ttt_household_close (household);
  set_disk_full (FALSE);
  restart ();
  ck_assert_uint_eq (get_list (fox)->unfinished->len, 1);
  ck_assert_uint_eq (get_list (owl)->unfinished->len, 1);
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, tear_down);
  tcase_add_test (tests, a_paste_costs_no_move_that_was_played_here);
  tcase_add_test (tests, a_game_that_is_replaced_on_a_full_disk_is_listed_once_there_is_room);
  tcase_add_loop_test (tests, a_game_that_is_replaced_out_of_sight_goes_to_the_list, 0, 2);
  tcase_add_test (tests, a_pairs_game_waits_while_one_of_them_plays_the_computer);
  tcase_add_test (tests, a_game_by_message_keeps_its_sides_over_a_restart);
  tcase_add_test (tests, turning_the_computer_on_and_off_spoils_no_game_with_a_guest);
  tcase_add_loop_test (tests, choosing_the_other_cards_player_swaps_the_cards_in_the_same_game, 0,
                       2);
  tcase_add_test (tests, on_an_empty_board_the_first_card_keeps_its_mark);
  tcase_add_test (tests, a_card_changes_only_its_own_seat_and_the_old_game_waits);
  tcase_add_test (tests, the_rules_stay_unless_a_game_is_waiting);
  tcase_add_test (tests, between_the_computer_and_a_guest_the_switch_acts_on_the_game);
  tcase_add_test (tests, a_players_own_game_comes_back_with_its_opponent_and_level);
  tcase_add_loop_test (tests, a_game_in_progress_comes_back_whatever_the_settings_say, 0, 2);
  tcase_add_test (tests, with_no_game_in_progress_the_settings_choose);
  tcase_add_test (tests, two_players_take_turns_to_start_whatever_their_marks);
  tcase_add_test (tests, a_pair_chooses_its_first_move_for_itself);
  tcase_add_test (tests, a_pair_has_one_score_for_each_rule_set);
  tcase_add_test (tests, undo_takes_back_only_its_own_games_point);
  tcase_add_test (tests, a_game_is_listed_from_each_side_and_undone_for_both);
  tcase_add_test (tests, clear_undo_and_redo_list_a_game_once);
  tcase_add_loop_test (tests, a_kill_just_after_the_last_move_leaves_the_game_listed_once, 0, 2);
  tcase_add_test (tests, playing_on_exchanges_a_listed_game_for_the_waiting_one);
  tcase_add_test (tests, playing_on_with_a_full_disk_drops_neither_game);
  tcase_add_test (tests, nobody_stands_in_for_a_removed_player_until_they_are_deleted);
}
