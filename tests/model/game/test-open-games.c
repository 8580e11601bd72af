#include "game-fixture.h"

static void
set_up (void)
{
  set_up_game ();
  g_object_set (session, "computer", FALSE, NULL);
}

/* Leaves “ultimate: X55” waiting, and shows “X5”. */
static void
play_in_two_rule_sets (void)
{
  ttt_session_switch (session, TTT_RULES_ULTIMATE);
  ck_assert (ttt_session_play (session, 40));
  ttt_session_switch (session, TTT_RULES_CLASSIC);
  play ("5");
}

START_TEST (each_rule_set_keeps_its_unfinished_game)
{
  play_in_two_rule_sets ();
  ttt_session_switch (session, TTT_RULES_ULTIMATE);
  assert_shown ("ultimate: X55");
  ttt_session_undo (session);
  ttt_session_switch (session, TTT_RULES_CLASSIC);
  assert_shown ("X5");
  ttt_session_switch (session, TTT_RULES_ULTIMATE);
  ttt_session_redo (session);
  assert_shown ("ultimate: X55");
}
END_TEST

START_TEST (a_finished_or_untouched_game_gives_way_to_a_new_one)
{
  play ("14253");
  ttt_session_switch (session, TTT_RULES_MISERE);
  ttt_session_switch (session, TTT_RULES_CLASSIC);
  assert_shown ("");
  g_object_set (session, "first-move", TTT_FIRST_MOVE_O, NULL);
  ttt_session_undo (session);
  assert_shown ("X1 O4 X2 O5 X3");
  ttt_session_switch (session, TTT_RULES_MISERE);
  assert_shown ("misere: O");
}
END_TEST

START_TEST (undoing_a_start_in_other_rules_brings_back_both_games)
{
  play_in_two_rule_sets ();
  ttt_session_start (session, TTT_RULES_ULTIMATE);
  assert_shown ("ultimate:");
  ttt_session_undo (session);
  assert_shown ("X5");
  ttt_session_switch (session, TTT_RULES_ULTIMATE);
  assert_shown ("ultimate: X55");
}
END_TEST

START_TEST (the_computer_answers_in_a_game_left_on_its_turn)
{
  g_object_set (session, "computer", TRUE, NULL);
  play ("5");
  ttt_session_switch (session, TTT_RULES_MISERE);
  ck_assert (!ttt_session_is_thinking (session));
  ttt_session_switch (session, TTT_RULES_CLASSIC);
  wait_for_reply ();
  ck_assert_int_eq (count_moves (), 2);
}
END_TEST

START_TEST (undo_reverses_a_redo_in_a_tried_game)
{
  play ("1259734");
  try_from (1);
  ttt_session_redo (session);
  assert_shown ("X1 O2");
  ttt_session_undo (session);
  assert_shown ("X1");
  ttt_session_undo (session);
  assert_shown ("X1 O2 X5 O9 X7 O3 X4");
}
END_TEST

START_TEST (first_move_leaves_the_sides_of_a_tried_game)
{
  g_object_set (session, "computer", TRUE, NULL);
  ttt_session_paste_take (session, read_game ("1 2 5 9 7 3 4"));
  try_from (1);
  g_object_set (session, "first-move", TTT_FIRST_MOVE_TAKE_TURNS, NULL);
  assert_shown ("X1");
  ck_assert (ttt_session_is_persons_turn (session));
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, tear_down_game);
  tcase_add_test (tests, each_rule_set_keeps_its_unfinished_game);
  tcase_add_test (tests, a_finished_or_untouched_game_gives_way_to_a_new_one);
  tcase_add_test (tests, undoing_a_start_in_other_rules_brings_back_both_games);
  tcase_add_test (tests, the_computer_answers_in_a_game_left_on_its_turn);
  tcase_add_test (tests, undo_reverses_a_redo_in_a_tried_game);
  tcase_add_test (tests, first_move_leaves_the_sides_of_a_tried_game);
}
