#include "game-fixture.h"

static void
count_call (int *n_calls)
{
  ++*n_calls;
}

/* Lets a reply that was started earlier arrive, if it is going to, by waiting out many later ones.
 */
static void
outlast_stale_replies (void)
{
  g_autoptr (TttSession) witness = ttt_session_new (1, 2);

  for (int i = 0; i < 20; i++)
    {
      ttt_session_start (witness, TTT_RULES_CLASSIC);
      ttt_session_play (witness, 0);
      wait_until (!ttt_session_is_thinking (witness));
    }
}

static void
use_two_people (void)
{
  g_object_set (session, "computer", FALSE, NULL);
}

START_TEST (a_move_is_one_transition)
{
  int n_changes = 0;

  use_two_people ();
  g_signal_connect_swapped (session, "changed", G_CALLBACK (count_call), &n_changes);
  play ("14253");
  ck_assert (!ttt_session_play (session, 8));
  use_two_people ();
  ck_assert_int_eq (ttt_session_get_position (session)->outcome, TTT_OUTCOME_X_WINS);
  ck_assert_int_eq (n_changes, 5);
}
END_TEST

START_TEST (fast_clicks_earn_one_mark)
{
  play ("1");
  ck_assert (!ttt_session_play (session, 1));
  ck_assert (!ttt_session_play (session, 2));
  ck_assert_int_eq (count_moves (), 1);
  outlast_stale_replies ();
  wait_for_reply ();
  ck_assert_int_eq (count_moves (), 2);
}
END_TEST

static void
start_again (void)
{
  ttt_session_start (session, TTT_RULES_CLASSIC);
}

static void
undo (void)
{
  ttt_session_undo (session);
}

static void
paste_an_empty_board (void)
{
  ttt_session_paste_take (session, read_game (""));
}

static void
switch_to_misere (void)
{
  ttt_session_switch (session, TTT_RULES_MISERE);
}

static const struct
{
  void (*interrupt) (void);
  const char *left;
} interruptions[] = {
  { start_again, "" },          { undo, "" },
  { paste_an_empty_board, "" }, { switch_to_misere, "misere:" },
  { use_two_people, "X5" },
};

START_TEST (no_reply_outlives_its_position)
{
  play ("5");
  interruptions[_i].interrupt ();
  outlast_stale_replies ();
  assert_game (ttt_session_get_history (session), interruptions[_i].left);
  ck_assert (!ttt_session_is_thinking (session));
}
END_TEST

START_TEST (a_move_after_a_quick_undo_is_answered_once)
{
  play ("5");
  ttt_session_undo (session);
  play ("1");
  use_two_people ();
  g_object_set (session, "computer", TRUE, "level", TTT_LEVEL_PERFECT, NULL);
  outlast_stale_replies ();
  wait_for_reply ();
  assert_game (ttt_session_get_history (session), "X1 O5");
}
END_TEST

START_TEST (the_ninth_move_ends_the_game)
{
  ttt_session_paste_take (session, read_game ("1 2 3 5 4 6 8 7"));
  play ("9");
  ck_assert (!ttt_session_is_thinking (session));
  ck_assert_int_eq (ttt_session_get_position (session)->outcome, TTT_OUTCOME_DRAW);
}
END_TEST

static int n_endless_begun;
static int n_endless_ended;

/* The linker sends the worker's call here, so that Ultimate's top level thinks until it is stopped.
 */
TttMove
__real_ttt_opponent_choose (const TttOpponent *self, const TttPosition *position, GRand *rand);
TttMove
__wrap_ttt_opponent_choose (const TttOpponent *self, const TttPosition *position, GRand *rand);

TttMove
__wrap_ttt_opponent_choose (const TttOpponent *self, const TttPosition *position, GRand *rand)
{
  TttOpponent endless = *self;
  TttMove move;

  if (self->level != TTT_LEVEL_PERFECT || ttt_position_has_solver (position))
    return __real_ttt_opponent_choose (self, position, rand);
  endless.milliseconds = G_MAXINT;
  g_atomic_int_inc (&n_endless_begun);
  g_main_context_wakeup (NULL);
  move = __real_ttt_opponent_choose (&endless, position, rand);
  g_atomic_int_inc (&n_endless_ended);
  return move;
}

START_TEST (a_long_search_is_stopped_and_dropped)
{
  g_object_set (session, "level", TTT_LEVEL_PERFECT, NULL);
  ttt_session_start (session, TTT_RULES_ULTIMATE);
  ck_assert (ttt_session_play (session, 40));
  wait_until (g_atomic_int_get (&n_endless_begun) == 1);
  ttt_session_undo (session);
  wait_until (g_atomic_int_get (&n_endless_ended) == 1);
  outlast_stale_replies ();
  assert_game (ttt_session_get_history (session), "ultimate:");
}
END_TEST

START_TEST (undo_and_redo_go_by_the_persons_turns)
{
  TttPosition answered;

  g_object_set (session, "first-move", TTT_FIRST_MOVE_O, NULL);
  wait_for_reply ();
  ck_assert (!ttt_session_can_undo (session));
  ck_assert (ttt_session_play (
      session, ttt_grid_first (ttt_position_get_free (ttt_session_get_position (session), 0))));
  wait_for_reply ();
  answered = *ttt_session_get_position (session);

  ttt_session_undo (session);
  ck_assert_int_eq (count_moves (), 1);
  ck_assert (!ttt_session_can_undo (session));
  ttt_session_redo (session);
  assert_same_position (ttt_session_get_position (session), &answered);
  ck_assert (!ttt_session_can_redo (session));
}
END_TEST

START_TEST (two_people_undo_one_move)
{
  use_two_people ();
  play ("14253");
  ttt_session_undo (session);
  ttt_session_undo (session);
  ttt_session_redo (session);
  assert_game (ttt_session_get_history (session), "X1 O4 X2 O5");
  play ("9");
  ck_assert (!ttt_session_can_redo (session));
}
END_TEST

START_TEST (undo_brings_back_the_last_game_played_in)
{
  use_two_people ();
  play ("15");
  ttt_session_start (session, TTT_RULES_CLASSIC);
  ttt_session_start (session, TTT_RULES_ULTIMATE);
  ttt_session_paste_take (session, read_game ("misere: 5"));
  ttt_session_undo (session);
  assert_game (ttt_session_get_history (session), "X1 O5");

  ttt_session_start (session, TTT_RULES_CLASSIC);
  play ("9");
  ttt_session_undo (session);
  ck_assert_int_eq (count_moves (), 0);
  ck_assert (!ttt_session_can_undo (session));
}
END_TEST

START_TEST (sides_change_at_once_only_before_a_person_moves)
{
  g_object_set (session, "play-as", TTT_MARK_O, NULL);
  wait_for_reply ();
  ck_assert_int_eq (count_moves (), 1);
  g_object_set (session, "first-move", TTT_FIRST_MOVE_O, NULL);
  assert_game (ttt_session_get_history (session), "O");

  play ("5");
  g_object_set (session, "play-as", TTT_MARK_X, "first-move", TTT_FIRST_MOVE_X, NULL);
  assert_game (ttt_session_get_history (session), "O5");
  ck_assert (ttt_session_is_thinking (session));
  ttt_session_start (session, TTT_RULES_CLASSIC);
  assert_game (ttt_session_get_history (session), "");
  ck_assert (ttt_session_is_persons_turn (session));
}
END_TEST

START_TEST (in_an_unfinished_pasted_game_the_next_move_is_yours)
{
  static const char *const texts[] = { "ultimate: X55", "5 1", "misere: O5", "O5 1" };

  g_object_set (session, "computer", TRUE, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      ttt_session_paste_take (session, read_game (texts[i]));
      ck_assert_msg (ttt_session_is_persons_turn (session), "%s", texts[i]);
    }
  ttt_session_start (session, TTT_RULES_CLASSIC);
  ck_assert_int_eq (ttt_session_get_person (session), TTT_MARK_X);
}
END_TEST

START_TEST (a_change_of_sides_keeps_a_pasted_game)
{
  ttt_session_paste_take (session, read_game ("5 1"));
  g_object_set (session, "first-move", TTT_FIRST_MOVE_O, "play-as", TTT_MARK_O, NULL);
  assert_game (ttt_session_get_history (session), "X5 O1");
  ck_assert (ttt_session_is_thinking (session));
}
END_TEST

START_TEST (only_finished_games_advance_take_turns)
{
  static const char *const games[][2] = {
    { "1", "" }, { "14253", "O" }, { "", "O" }, { "5", "O" }, { "14253", "" }
  };

  g_object_set (session, "computer", FALSE, NULL);
  g_object_set (session, "first-move", TTT_FIRST_MOVE_TAKE_TURNS, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      play (games[i][0]);
      ttt_session_start (session, TTT_RULES_CLASSIC);
      assert_game (ttt_session_get_history (session), games[i][1]);
    }
  ttt_session_paste_take (session, read_game ("O1 4 2 5 3"));
  ttt_session_start (session, TTT_RULES_CLASSIC);
  assert_game (ttt_session_get_history (session), "");
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up_game, tear_down_game);
  tcase_add_test (tests, a_move_is_one_transition);
  tcase_add_test (tests, fast_clicks_earn_one_mark);
  add_table_test (tests, no_reply_outlives_its_position, interruptions);
  tcase_add_test (tests, a_move_after_a_quick_undo_is_answered_once);
  tcase_add_test (tests, the_ninth_move_ends_the_game);
  tcase_add_test (tests, a_long_search_is_stopped_and_dropped);
  tcase_add_test (tests, undo_and_redo_go_by_the_persons_turns);
  tcase_add_test (tests, two_people_undo_one_move);
  tcase_add_test (tests, undo_brings_back_the_last_game_played_in);
  tcase_add_test (tests, sides_change_at_once_only_before_a_person_moves);
  tcase_add_test (tests, in_an_unfinished_pasted_game_the_next_move_is_yours);
  tcase_add_test (tests, a_change_of_sides_keeps_a_pasted_game);
  tcase_add_test (tests, only_finished_games_advance_take_turns);
}
