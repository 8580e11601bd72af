#include "ledger.h"

#include "ttt-state.h"

static void
win_as_x (void)
{
  g_object_set (session, "computer", FALSE, NULL);
  ttt_game_start (game, TTT_RULES_CLASSIC);
  play ("14253");
}

START_TEST (a_game_counts_once)
{
  win_as_x ();
  assert_tally (1, 0, 0);
  ttt_session_undo (session);
  assert_tally (0, 0, 0);
  ttt_session_redo (session);
  ttt_session_undo (session);
  play ("3");
  assert_tally (1, 0, 0);
  ttt_session_undo (session);
  play ("96");
  assert_tally (0, 0, 1);
}
END_TEST

START_TEST (a_game_brought_back_keeps_its_point)
{
  win_as_x ();
  ttt_game_start (game, TTT_RULES_CLASSIC);
  ttt_session_undo (session);
  assert_tally (1, 0, 0);
  ttt_session_undo (session);
  assert_tally (0, 0, 0);
}
END_TEST

START_TEST (each_pairing_has_its_own_tally)
{
  win_as_x ();
  ttt_game_start (game, TTT_RULES_MISERE);
  play ("123546879");
  assert_tally (0, 1, 0);
  ttt_game_reset_score (game, ttt_session_get_pairing (session));
  assert_tally (0, 0, 0);
  ttt_game_start (game, TTT_RULES_CLASSIC);
  assert_tally (1, 0, 0);
  g_object_set (session, "computer", TRUE, NULL);
  assert_tally (0, 0, 0);
}
END_TEST

START_TEST (a_reset_point_is_neither_given_nor_taken_again)
{
  win_as_x ();
  ttt_game_reset_score (game, ttt_session_get_pairing (session));
  g_object_set (session, "level", TTT_LEVEL_HARD, NULL);
  assert_tally (0, 0, 0);
  ttt_session_undo (session);
  assert_tally (0, 0, 0);
  ttt_session_redo (session);
  assert_tally (1, 0, 0);
}
END_TEST

START_TEST (borrowed_games_count_for_nobody)
{
  win_as_x ();
  try_from (4);
  ck_assert (!ttt_session_counts (session));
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
  g_object_set (session, "computer", FALSE, NULL);
  ck_assert (!ttt_session_counts (session));
  play ("4253");
  ck_assert (!ttt_session_counts (session));
  assert_tally (0, 0, 0);
  g_object_set (session, "computer", TRUE, NULL);
  assert_tally (0, 0, 0);
}
END_TEST

START_TEST (undo_takes_the_point_from_the_pairing_that_got_it)
{
  win_as_x ();
  g_object_set (session, "computer", TRUE, NULL);
  ttt_session_undo (session);
  g_object_set (session, "computer", FALSE, NULL);
  assert_tally (0, 0, 0);
}
END_TEST

START_TEST (points_follow_the_person)
{
  /* Vanishing has no draws, and Perfect wins it whenever it starts. */
  g_object_set (session, "level", TTT_LEVEL_PERFECT, NULL);
  g_object_set (game, "play-as", _i, "first-move", ttt_mark_other (_i), NULL);
  ttt_game_start (game, TTT_RULES_VANISHING);
  for (wait_for_reply (); ttt_session_is_persons_turn (session); wait_for_reply ())
    ttt_session_play (session,
                      ttt_grid_first (ttt_position_get_free (ttt_game_get_position (game), 0)));
  assert_tally (0, 0, 1);
}
END_TEST

START_TEST (a_look_at_another_opponent_costs_no_point)
{
  win_as_x ();
  g_object_set (session, "computer", TRUE, "level", TTT_LEVEL_HARD, NULL);
  g_object_set (session, "computer", FALSE, NULL);
  ttt_session_undo (session);
  ck_assert (ttt_session_counts (session));
  ttt_session_redo (session);
  assert_tally (1, 0, 0);
}
END_TEST

START_TEST (a_game_undone_to_its_start_counts_against_the_new_opponent)
{
  play ("1");
  wait_for_reply ();
  ttt_session_undo (session);
  g_object_set (session, "computer", FALSE, NULL);
  ck_assert (ttt_session_counts (session));
  play ("14253");
  assert_tally (1, 0, 0);
}
END_TEST

START_TEST (undoing_the_moves_against_another_opponent_mends_the_game)
{
  g_object_set (session, "computer", FALSE, NULL);
  play ("14");
  g_object_set (session, "computer", TRUE, NULL);
  play ("2");
  g_object_set (session, "computer", FALSE, NULL);
  ck_assert (!ttt_session_counts (session));
  ttt_session_undo (session);
  play ("253");
  assert_tally (1, 0, 0);
}
END_TEST

START_TEST (a_new_level_makes_its_own_opening_move)
{
  g_object_set (session, "level", TTT_LEVEL_EASY, NULL);
  g_object_set (game, "play-as", TTT_MARK_O, NULL);
  ttt_game_start (game, TTT_RULES_MISERE);
  for (wait_for_reply (); ttt_position_get_last_move (ttt_game_get_position (game)) == TTT_CENTER;
       wait_for_reply ())
    ttt_game_start (game, TTT_RULES_MISERE);
  g_object_set (session, "level", TTT_LEVEL_PERFECT, NULL);
  wait_for_reply ();
  assert_game (ttt_game_get_history (game), "misere: X5");
  ck_assert (ttt_session_counts (session));
}
END_TEST

/* As when the level is changed while the game is closed. */
START_TEST (an_opening_by_another_level_spoils_the_game)
{
  TttPairing easy = { TTT_RULES_MISERE, { TTT_SEAT_COMPUTER, TTT_LEVEL_EASY } };

  g_object_set (session, "level", TTT_LEVEL_PERFECT, NULL);
  g_object_set (game, "play-as", TTT_MARK_O, NULL);
  ttt_game_start (game, TTT_RULES_MISERE);
  ttt_game_play (game, 0, easy);
  ck_assert (!ttt_session_counts (session));
  play ("2");
  ck_assert (!ttt_record_counts (ttt_game_get_record (game)));
}
END_TEST

static void
restart (void)
{
  g_autofree char *text = write_state ();
  g_auto (TttState) state = ttt_state_read (text, strlen (text));

  require (!state.lost_game && !state.lost_score);
  ttt_game_resume_take (game, &state.open, &state.score);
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
    try_from (g_rand_int_range (rand, 0, count_moves ()));
  else if (dice == 2)
    g_object_set (session, "computer", g_rand_boolean (rand), NULL);
  else if (dice == 3)
    g_object_set (session, "level", g_rand_int_range (rand, 0, TTT_LEVEL_PERFECT), NULL);
  else if (dice == 4)
    g_object_set (game, "play-as", g_rand_int_range (rand, 0, 2), "first-move",
                  g_rand_int_range (rand, 0, 3), NULL);
  else if (dice == 5)
    {
      ledger_reset (ttt_session_get_pairing (session));
      ttt_game_reset_score (game, ttt_session_get_pairing (session));
    }
  else if (dice < 8)
    ttt_game_start (game, rules);
  else if (dice < 10)
    ttt_session_switch (session, rules);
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
      if (dice < 60 && ttt_session_is_persons_turn (session))
        ttt_session_play (session, pick_any_move (ttt_game_get_position (game), rand));
      else if (dice < 60)
        wait_for_reply ();
      else if (dice < 74)
        ttt_session_undo (session);
      else if (dice < 82)
        ttt_session_redo (session);
      else
        do_something_rare (rand);
      ledger_check ();
    }
  ck_assert_int_gt (ledger_check (), 100);
}
END_TEST

/* Resumes @moves as a game against @level, and ends it with the top right square. */
static void
finish_against (TttLevel level, const char *moves, gboolean with_hint)
{
  TttOpenGames games = { 0 };
  TttRecord *record =
      ttt_record_new_take (read_game (moves), TTT_ORIGIN_PLAYED, TTT_MARK_X, TTT_MARK_X);

  g_object_set (session, "computer", TRUE, "level", level, NULL);
  record->start = record->joined_at = 0;
  record->pairing = (TttPairing){ TTT_RULES_CLASSIC, { TTT_SEAT_COMPUTER, level } };
  ttt_open_games_replace_take (&games, record);
  ttt_game_resume_take (game, &games, &(TttScore){ 0 });
  if (with_hint)
    ttt_game_note_hint (game);
  play ("3");
}

#define ABOUT_TO_WIN "1 4 2 5"
#define ABOUT_TO_DRAW "1 2 5 9 8 7 6 4"

static const struct
{
  TttLevel level;
  const char *moves;
  gboolean with_hint;
  gboolean earns_star;
} feats[] = {
  { TTT_LEVEL_EASY, ABOUT_TO_WIN, FALSE, TRUE },
  { TTT_LEVEL_EASY, ABOUT_TO_WIN, TRUE, FALSE },
  { TTT_LEVEL_HARD, ABOUT_TO_DRAW, FALSE, FALSE },
  { TTT_LEVEL_PERFECT, ABOUT_TO_DRAW, FALSE, TRUE },
  { TTT_LEVEL_PERFECT, ABOUT_TO_DRAW, TRUE, FALSE },
};

START_TEST (a_star_takes_a_win_without_help)
{
  finish_against (feats[_i].level, feats[_i].moves, feats[_i].with_hint);
  ck_assert (ttt_session_counts (session));
  ck_assert_int_eq (ttt_session_get_tally (session)->has_star, feats[_i].earns_star);
  ck_assert_int_eq (ttt_game_has_new_star (game), feats[_i].earns_star);
}
END_TEST

START_TEST (an_undo_costs_the_star_even_after_a_restart)
{
  g_autofree char *text = NULL;
  g_auto (TttState) state = { 0 };

  finish_against (TTT_LEVEL_EASY, ABOUT_TO_WIN, FALSE);
  ttt_session_undo (session);
  text = write_state ();
  state = ttt_state_read (text, strlen (text));
  ttt_game_resume_take (game, &state.open, &(TttScore){ 0 });
  play ("3");
  assert_tally (1, 0, 0);
  ck_assert (!ttt_session_get_tally (session)->has_star);
}
END_TEST

START_TEST (a_star_outlasts_undo_reset_and_restart)
{
  g_autofree char *text = NULL;
  g_auto (TttState) state = { 0 };

  finish_against (TTT_LEVEL_EASY, ABOUT_TO_WIN, FALSE);
  ttt_session_undo (session);
  ck_assert (!ttt_game_has_new_star (game));
  ttt_game_reset_score (game, ttt_session_get_pairing (session));
  text = write_state ();
  state = ttt_state_read (text, strlen (text));
  ck_assert (
      state.score.tallies[ttt_pairing_to_index (ttt_session_get_pairing (session))].has_star);
}
END_TEST

START_TEST (the_wins_of_version_1_are_stars)
{
  static const char text[] =
      "[Format]\nversion=1\n[Score]\nclassic-easy=1;0;0;\nclassic-medium=0;4;1;\n"
      "classic-perfect=0;1;9;\nclassic-person=3;0;0;\n";
  g_auto (TttState) state = ttt_state_read (text, strlen (text));

  for (int i = 0; i < TTT_N_PAIRINGS; i++)
    ck_assert_int_eq (state.score.tallies[i].has_star,
                      i == TTT_LEVEL_EASY || i == TTT_LEVEL_PERFECT);
}
END_TEST

START_TEST (ultimates_own_levels_mean_hard_on_one_board_and_are_not_forgotten)
{
  g_object_set (session, "computer", TRUE, "level", TTT_LEVEL_MASTER, NULL);
  play ("5");
  g_object_set (session, "level", TTT_LEVEL_EXPERT, NULL);
  ck_assert (ttt_session_counts (session));
  ck_assert_int_eq (ttt_game_get_record (game)->pairing.opponent.level, TTT_LEVEL_HARD);
  for (int i = 0; i < 3; i++)
    ttt_session_switch (session, i % 2 == 0 ? TTT_RULES_ULTIMATE : TTT_RULES_CLASSIC);
  ck_assert_int_eq (ttt_session_get_pairing (session).opponent.level, TTT_LEVEL_EXPERT);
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
  tcase_add_test (tests, a_new_level_makes_its_own_opening_move);
  tcase_add_test (tests, an_opening_by_another_level_spoils_the_game);
  tcase_add_loop_test (tests, the_score_agrees_with_a_ledger, 0, 4);
  tcase_add_loop_test (tests, points_follow_the_person, TTT_MARK_X, TTT_MARK_O + 1);
  add_table_test (tests, a_star_takes_a_win_without_help, feats);
  tcase_add_test (tests, an_undo_costs_the_star_even_after_a_restart);
  tcase_add_test (tests, a_star_outlasts_undo_reset_and_restart);
  tcase_add_test (tests, the_wins_of_version_1_are_stars);
  tcase_add_test (tests, ultimates_own_levels_mean_hard_on_one_board_and_are_not_forgotten);
}
