#include "ledger.h"

#include "ttt-state.h"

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
  ttt_score_keeper_reset (keeper, ttt_game_get_pairing (game));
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
  ttt_score_keeper_reset (keeper, ttt_game_get_pairing (game));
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
  ck_assert (!ttt_game_counts (game));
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
  ck_assert (!ttt_game_counts (game));
  play ("4253");
  ck_assert (!ttt_game_counts (game));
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

START_TEST (a_look_at_another_opponent_costs_no_point)
{
  win_as_x ();
  g_object_set (game, "computer", TRUE, "level", TTT_LEVEL_HARD, NULL);
  g_object_set (game, "computer", FALSE, NULL);
  ttt_game_undo (game);
  ck_assert (ttt_game_counts (game));
  ttt_game_redo (game);
  assert_tally (1, 0, 0);
}
END_TEST

START_TEST (a_game_undone_to_its_start_counts_against_the_new_opponent)
{
  play ("1");
  wait_for_reply ();
  ttt_game_undo (game);
  g_object_set (game, "computer", FALSE, NULL);
  ck_assert (ttt_game_counts (game));
  play ("14253");
  assert_tally (1, 0, 0);
}
END_TEST

START_TEST (undoing_the_moves_against_another_opponent_mends_the_game)
{
  g_object_set (game, "computer", FALSE, NULL);
  play ("14");
  g_object_set (game, "computer", TRUE, NULL);
  play ("2");
  g_object_set (game, "computer", FALSE, NULL);
  ck_assert (!ttt_game_counts (game));
  ttt_game_undo (game);
  play ("253");
  assert_tally (1, 0, 0);
}
END_TEST

static void
restart (void)
{
  g_autofree char *text = write_state ();
  g_auto (TttState) state = ttt_state_read (text, strlen (text));

  require (!state.lost_game && !state.lost_score);
  ttt_score_keeper_set_score (keeper, &state.score);
  ttt_game_resume_take (game, &state.open);
}

static void
do_something_rare (GRand *rand)
{
  TttRulesId rules = g_rand_int_range (rand, 0, TTT_N_RULES);
  int dice = g_rand_int_range (rand, 0, 12);

  ledger_expect (dice < 2 ? BORROWING : RETURNING);
  if (dice == 0)
    ttt_game_paste_take (game, play_random_game (rules, g_rand_int_range (rand, 0, 9), rand));
  else if (dice == 1 && count_moves () > 0)
    ttt_game_try_from (game, g_rand_int_range (rand, 0, count_moves ()));
  else if (dice == 2)
    g_object_set (game, "computer", g_rand_boolean (rand), NULL);
  else if (dice == 3)
    g_object_set (game, "level", g_rand_int_range (rand, 0, TTT_LEVEL_PERFECT), NULL);
  else if (dice == 4)
    g_object_set (game, "play-as", g_rand_int_range (rand, 0, 2), "first-move",
                  g_rand_int_range (rand, 0, 3), NULL);
  else if (dice == 5)
    {
      ledger_reset (ttt_game_get_pairing (game));
      ttt_score_keeper_reset (keeper, ttt_game_get_pairing (game));
    }
  else if (dice < 8)
    ttt_game_start (game, rules);
  else if (dice < 10)
    ttt_game_switch (game, rules);
  else if (dice > 1)
    restart ();
}

START_TEST (the_score_agrees_with_a_ledger)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (_i);

  ledger_follow_game ();
  for (int step = 0; step < 10000; step++)
    {
      int dice = g_rand_int_range (rand, 0, 100);

      ledger_expect (UNDOING);
      if (dice < 60 && ttt_game_is_persons_turn (game))
        ttt_game_play (game, pick_any_move (ttt_game_get_position (game), rand));
      else if (dice < 60)
        wait_for_reply ();
      else if (dice < 74)
        ttt_game_undo (game);
      else if (dice < 82)
        ttt_game_redo (game);
      else
        do_something_rare (rand);
      ledger_check ();
    }
  ck_assert_int_gt (ledger_check (), 100);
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
  tcase_add_test (tests, a_look_at_another_opponent_costs_no_point);
  tcase_add_test (tests, a_game_undone_to_its_start_counts_against_the_new_opponent);
  tcase_add_test (tests, undoing_the_moves_against_another_opponent_mends_the_game);
  tcase_add_loop_test (tests, the_score_agrees_with_a_ledger, 0, 4);
  tcase_add_loop_test (tests, points_follow_the_person, TTT_MARK_X, TTT_MARK_O + 1);
}
