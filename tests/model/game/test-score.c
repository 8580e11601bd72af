#include "profile-fixture.h"

static void
set_up (void)
{
  make_folder ();
  launch_with_settings (FALSE, TRUE, TTT_LEVEL_MEDIUM);
}

static void
tear_down (void)
{
  quit ("");
  remove_folder ();
}

static void
win_as_x (void)
{
  g_object_set (session, "computer", FALSE, NULL);
  ttt_session_start (session, TTT_RULES_CLASSIC);
  play ("14253");
}

/* Squares that the player takes, and between them, the texts that come back. */
static const struct
{
  const char *steps[7];
  TttMark mark;
  gboolean wins;
} exchanges[] = {
  { { "X5", "2", "X5 O2 X1", "3", "X5 O2 X1 O3 X9" }, TTT_MARK_O, FALSE },
  { { "X1", "5", "X1 O5 X2", "3", "X1 O5 X2 O3 X9", "7" }, TTT_MARK_O, TRUE },
  { { "1", "X1 O5", "2", "X1 O5 X2 O3", "9", "X1 O5 X2 O3 X9 O7" }, TTT_MARK_X, FALSE },
};

START_TEST (by_message_the_player_has_the_mark_that_is_not_pasted)
{
  gboolean wins = exchanges[_i].wins;

  /* Play As must not decide it. */
  g_object_set (session, "computer", FALSE, "play-as", ttt_mark_other (exchanges[_i].mark),
                "first-move", TTT_FIRST_MOVE_X, NULL);
  for (const char *const *step = exchanges[_i].steps; *step != NULL; step++)
    {
      g_autoptr (TttHistory) text = read_game (*step);

      if (**step != 'X')
        play (*step);
      else if (ttt_session_continue (session, text) < 0)
        ttt_session_paste_take (session, g_steal_pointer (&text));
    }
  ck_assert_int_eq (ttt_session_get_mark (session, TTT_CARD_FIRST), exchanges[_i].mark);
  ck_assert_int_eq (ttt_session_get_ending (session),
                    wins ? TTT_ENDING_TRIUMPH : TTT_ENDING_DEFEAT);
  ck_assert (!ttt_session_get_tally (session)->has_star);
  assert_tally (wins, 0, !wins);
  ttt_session_undo (session);
  assert_tally (0, 0, 0);
}
END_TEST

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
  ttt_session_start (session, TTT_RULES_CLASSIC);
  ttt_session_undo (session);
  assert_tally (1, 0, 0);
  ttt_session_undo (session);
  assert_tally (0, 0, 0);
}
END_TEST

START_TEST (each_pairing_has_its_own_tally)
{
  win_as_x ();
  ttt_session_start (session, TTT_RULES_MISERE);
  play ("123546879");
  assert_tally (0, 1, 0);
  ttt_session_reset_score (session, ttt_session_get_pairing (session));
  assert_tally (0, 0, 0);
  ttt_session_start (session, TTT_RULES_CLASSIC);
  assert_tally (1, 0, 0);
  g_object_set (session, "computer", TRUE, NULL);
  assert_tally (0, 0, 0);
}
END_TEST

START_TEST (a_reset_point_is_neither_given_nor_taken_again)
{
  win_as_x ();
  ttt_session_reset_score (session, ttt_session_get_pairing (session));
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
  ttt_session_paste_take (session, read_game ("1 4 2 5 3"));
  ttt_session_paste_take (session, read_game ("1 4 2 5"));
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
  g_object_set (session, "play-as", _i, "first-move", ttt_mark_other (_i), NULL);
  ttt_session_start (session, TTT_RULES_VANISHING);
  for (wait_for_reply (); ttt_session_is_persons_turn (session); wait_for_reply ())
    ttt_session_play (
        session, ttt_grid_first (ttt_position_get_free (ttt_session_get_position (session), 0)));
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
  g_object_set (session, "play-as", TTT_MARK_O, NULL);
  ttt_session_start (session, TTT_RULES_MISERE);
  for (wait_for_reply ();
       ttt_position_get_last_move (ttt_session_get_position (session)) == TTT_CENTER;
       wait_for_reply ())
    ttt_session_start (session, TTT_RULES_MISERE);
  g_object_set (session, "level", TTT_LEVEL_PERFECT, NULL);
  wait_for_reply ();
  assert_game (ttt_session_get_history (session), "misere: X5");
  ck_assert (ttt_session_counts (session));
}
END_TEST

START_TEST (a_level_that_is_set_while_the_game_is_closed_makes_its_own_opening_move)
{
  g_object_set (session, "level", TTT_LEVEL_EASY, "play-as", TTT_MARK_O, NULL);
  wait_for_reply ();
  quit ("");
  launch_with_settings (TRUE, TRUE, TTT_LEVEL_PERFECT);
  ck_assert_int_eq (count_moves (), 0);
  ck_assert (ttt_session_counts (session));
}
END_TEST

/* Resumes @moves as a game against @level, and ends it with the top right square. */
static void
finish_against (TttLevel level, const char *moves, gboolean with_hint)
{
  TttRecord *record =
      ttt_record_new_take (read_game (moves), TTT_ORIGIN_PLAYED, TTT_MARK_X, TTT_MARK_X);

  g_object_set (session, "computer", TRUE, "level", level, NULL);
  record->start = record->joined_at = 0;
  record->pairing = (TttPairing){ TTT_RULES_CLASSIC, TTT_SEAT_COMPUTER, level };
  ttt_table_replace_take (session->table, record);
  ttt_session_reset_coach (session);
  if (with_hint)
    ttt_session_hint (session);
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
  ck_assert_int_eq (session->has_new_star, feats[_i].earns_star);
}
END_TEST

START_TEST (an_undo_costs_the_star_even_after_a_restart)
{
  finish_against (TTT_LEVEL_EASY, ABOUT_TO_WIN, FALSE);
  ttt_session_undo (session);
  ttt_table_get_tally (session->table, ttt_session_get_pairing (session))->has_star = FALSE;
  ttt_household_save (household);
  restart ();
  play ("3");
  assert_tally (1, 0, 0);
  ck_assert (!ttt_session_get_tally (session)->has_star);
}
END_TEST

START_TEST (a_star_outlasts_undo_reset_and_restart)
{
  finish_against (TTT_LEVEL_EASY, ABOUT_TO_WIN, FALSE);
  ttt_session_undo (session);
  ck_assert (!session->has_new_star);
  ttt_session_reset_score (session, ttt_session_get_pairing (session));
  restart ();
  ck_assert (ttt_session_get_tally (session)->has_star);
}
END_TEST

START_TEST (ultimates_own_levels_mean_hard_on_one_board_and_are_not_forgotten)
{
  g_object_set (session, "computer", TRUE, "level", TTT_LEVEL_MASTER, NULL);
  play ("5");
  g_object_set (session, "level", TTT_LEVEL_EXPERT, NULL);
  ck_assert (ttt_session_counts (session));
  ck_assert_int_eq (ttt_session_get_record (session)->pairing.level, TTT_LEVEL_HARD);
  for (int i = 0; i < 3; i++)
    ttt_session_switch (session, i % 2 == 0 ? TTT_RULES_ULTIMATE : TTT_RULES_CLASSIC);
  ck_assert_int_eq (ttt_session_get_pairing (session).level, TTT_LEVEL_EXPERT);
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, tear_down);
  tcase_add_test (tests, a_game_counts_once);
  add_table_test (tests, by_message_the_player_has_the_mark_that_is_not_pasted, exchanges);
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
  tcase_add_test (tests, a_level_that_is_set_while_the_game_is_closed_makes_its_own_opening_move);
  tcase_add_loop_test (tests, points_follow_the_person, TTT_MARK_X, TTT_MARK_O + 1);
  add_table_test (tests, a_star_takes_a_win_without_help, feats);
  tcase_add_test (tests, an_undo_costs_the_star_even_after_a_restart);
  tcase_add_test (tests, a_star_outlasts_undo_reset_and_restart);
  tcase_add_test (tests, ultimates_own_levels_mean_hard_on_one_board_and_are_not_forgotten);
}
