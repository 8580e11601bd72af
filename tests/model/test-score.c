#include "game-fixture.h"

static void
win_as_x (void)
{
  g_object_set (game, "computer", FALSE, NULL);
  ttt_game_start (game, TTT_RULES_CLASSIC);
  play ("14253");
}

START_TEST (a_game_counts_once)
{
  win_as_x ();
  assert_tally (1, 0, 0);
  ttt_game_undo (game);
  assert_tally (0, 0, 0);
  ttt_game_redo (game);
  ttt_game_undo (game);
  play ("3");
  assert_tally (1, 0, 0);
  ttt_game_undo (game);
  play ("96");
  assert_tally (0, 0, 1);
}
END_TEST

START_TEST (a_game_brought_back_keeps_its_point)
{
  win_as_x ();
  ttt_game_start (game, TTT_RULES_CLASSIC);
  ttt_game_undo (game);
  assert_tally (1, 0, 0);
  ttt_game_undo (game);
  assert_tally (0, 0, 0);
}
END_TEST

START_TEST (each_pairing_has_its_own_tally)
{
  win_as_x ();
  ttt_game_start (game, TTT_RULES_MISERE);
  play ("123546879");
  assert_tally (0, 1, 0);
  ttt_game_reset_score (game);
  assert_tally (0, 0, 0);
  ttt_game_start (game, TTT_RULES_CLASSIC);
  assert_tally (1, 0, 0);
  g_object_set (game, "computer", TRUE, NULL);
  assert_tally (0, 0, 0);
}
END_TEST

START_TEST (a_reset_point_is_neither_given_nor_taken_again)
{
  win_as_x ();
  ttt_game_reset_score (game);
  g_object_set (game, "level", TTT_LEVEL_HARD, NULL);
  assert_tally (0, 0, 0);
  ttt_game_undo (game);
  assert_tally (0, 0, 0);
  ttt_game_redo (game);
  assert_tally (1, 0, 0);
}
END_TEST

START_TEST (borrowed_games_count_for_nobody)
{
  win_as_x ();
  ttt_game_try_from (game, 4);
  play ("3");
  ttt_game_paste_take (game, read_game ("1 4 2 5 3"));
  ttt_game_paste_take (game, read_game ("1 4 2 5"));
  play ("3");
  assert_tally (1, 0, 0);
}
END_TEST

START_TEST (a_change_of_opponent_spoils_the_game)
{
  play ("1");
  g_object_set (game, "computer", FALSE, NULL);
  play ("4253");
  assert_tally (0, 0, 0);
  g_object_set (game, "computer", TRUE, NULL);
  assert_tally (0, 0, 0);
}
END_TEST

START_TEST (undo_takes_the_point_from_the_pairing_that_got_it)
{
  win_as_x ();
  g_object_set (game, "computer", TRUE, NULL);
  ttt_game_undo (game);
  g_object_set (game, "computer", FALSE, NULL);
  assert_tally (0, 0, 0);
}
END_TEST

START_TEST (points_follow_the_person)
{
  /* Vanishing has no draws, and Perfect wins it whenever it starts. */
  g_object_set (game, "level", TTT_LEVEL_PERFECT, "play-as", _i, "first-move", ttt_mark_other (_i),
                NULL);
  ttt_game_start (game, TTT_RULES_VANISHING);
  for (wait_for_reply (); ttt_game_is_persons_turn (game); wait_for_reply ())
    ttt_game_play (game, ttt_grid_first (ttt_position_get_free (ttt_game_get_position (game), 0)));
  assert_tally (0, 0, 1);
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up_game, tear_down_game);
  tcase_add_test (tests, a_game_counts_once);
  tcase_add_test (tests, a_game_brought_back_keeps_its_point);
  tcase_add_test (tests, each_pairing_has_its_own_tally);
  tcase_add_test (tests, a_reset_point_is_neither_given_nor_taken_again);
  tcase_add_test (tests, borrowed_games_count_for_nobody);
  tcase_add_test (tests, a_change_of_opponent_spoils_the_game);
  tcase_add_test (tests, undo_takes_the_point_from_the_pairing_that_got_it);
  tcase_add_loop_test (tests, points_follow_the_person, TTT_MARK_X, TTT_MARK_O + 1);
}
