#include "support.h"

#include "ttt-coach.h"

static TttCoach *coach;

static void
set_up (void)
{
  coach = ttt_coach_new (0);
}

static void
tear_down (void)
{
  g_clear_object (&coach);
}

static void
study (const char *text, TttMark person)
{
  g_autoptr (TttHistory) history = read_game (text);

  ttt_coach_study (coach, history, person, FALSE);
}

static void
assert_says (const char *expected)
{
  g_autofree char *said = NULL;

  wait_until (!ttt_coach_is_busy (coach));
  said = ttt_coach_describe (coach, (TttSides){ 0 });
  ck_assert_pstr_eq (said, expected);
}

static void
open_review (const char *text, TttMark person)
{
  study (text, person);
  ttt_coach_open_review (coach);
  wait_until (ttt_coach_get_step (coach) != NULL);
}

static void
note_shown (TttPosition *last)
{
  if (ttt_coach_get_shown_position (coach) != NULL)
    *last = *ttt_coach_get_shown_position (coach);
}

/* Runs Show Me to its end, and returns the last position that it showed. */
static TttPosition
show_me (void)
{
  TttPosition last = { 0 };

  g_signal_connect_swapped (coach, "changed", G_CALLBACK (note_shown), &last);
  ttt_coach_start_show_me (coach, TTT_SHOW_SEQUEL);
  wait_until (ttt_coach_get_shown_position (coach) == NULL);
  g_signal_handlers_disconnect_by_data (coach, &last);
  return last;
}

START_TEST (a_hint_nudges_before_it_gives_the_square)
{
  study ("1 5 2", TTT_MARK_O);
  ttt_coach_request_hint (coach);
  assert_says ("Your opponent has a threat. Can you block it?");
  ck_assert_int_eq (ttt_coach_get_hint (coach)->rating.move, TTT_NO_MOVE);
  ck_assert_ptr_null (ttt_coach_describe_place (coach));

  ttt_coach_request_hint (coach);
  assert_says ("Here you block your opponent’s line.");
  assert_text (ttt_coach_describe_place (coach), "Hint: Top right.");

  study ("1", TTT_MARK_O);
  ttt_coach_request_hint (coach);
  assert_says ("Here you take the center, the square with the most ways to win.");
}
END_TEST

START_TEST (a_hint_lasts_until_the_next_game)
{
  study ("1 5 2", TTT_MARK_O);
  ttt_coach_request_hint (coach);
  wait_until (ttt_coach_get_hint (coach) != NULL);
  study ("1 5 2 3", TTT_MARK_O);
  ck_assert_ptr_null (ttt_coach_get_hint (coach));

  ttt_coach_request_hint (coach);
  study ("1 5 2", TTT_MARK_O);
  assert_says (NULL);
}
END_TEST

START_TEST (a_game_is_browsed_from_its_turning_point)
{
  study ("1 2 5 9 7 3 4", TTT_MARK_O);
  assert_says ("Next time, take the center first.");
  ttt_coach_open_review (coach);
  assert_says ("The center was safe. Your move gives your opponent a sure way to win.");
  assert_text (ttt_coach_describe_heading (coach), "Your main mistake");
  ttt_coach_step (coach, -1);
  ttt_coach_step (coach, -1);
  assert_says ("Your opponent plays a safe move.");
  ck_assert_ptr_null (ttt_coach_describe_heading (coach));
  ttt_coach_go_to (coach, G_MAXINT);
  assert_says ("Your opponent finishes a line and wins.");
  ck_assert (!ttt_coach_can_step (coach, 1));
}
END_TEST

START_TEST (mistakes_are_visited_in_turn)
{
  open_review ("misere: 1 4 2 5 3", TTT_MARK_NONE);
  ck_assert_int_eq (ttt_coach_get_viewpoint (coach), TTT_MARK_X);
  ck_assert_int_eq (ttt_coach_get_index (coach), 4);
  ck_assert (!ttt_coach_can_go_to_mistake (coach, 1));
  ttt_coach_go_to_mistake (coach, -1);
  ttt_coach_go_to_mistake (coach, -1);
  ck_assert_int_eq (ttt_coach_get_index (coach), 0);
  ttt_coach_go_to_mistake (coach, 1);
  ck_assert_int_eq (ttt_coach_get_index (coach), 3);
}
END_TEST

START_TEST (show_me_punishes_a_mistake_and_returns)
{
  TttPosition last;

  open_review ("9 5 1 3 7 8 4", TTT_MARK_O);
  last = show_me ();
  ck_assert_int_eq (ttt_position_get_mark (&last, 2), TTT_MARK_O);
  ck_assert_int_eq (last.outcome, TTT_OUTCOME_X_WINS);
  ck_assert_int_eq (ttt_coach_get_index (coach), 3);

  ttt_coach_start_show_me (coach, TTT_SHOW_SEQUEL);
  ttt_coach_step (coach, -1);
  ck_assert_ptr_null (ttt_coach_get_shown_position (coach));
  ck_assert (!ttt_coach_can_show_me (coach, TTT_SHOW_SEQUEL));
}
END_TEST

START_TEST (show_me_wins_once_the_square_is_given)
{
  study ("1 2 5 9", TTT_MARK_X);
  ttt_coach_request_hint (coach);
  wait_until (!ttt_coach_is_busy (coach));
  ck_assert (!ttt_coach_can_show_me (coach, TTT_SHOW_SEQUEL));
  ttt_coach_request_hint (coach);
  ck_assert_int_eq (show_me ().outcome, TTT_OUTCOME_X_WINS);

  ttt_coach_start_show_me (coach, TTT_SHOW_SEQUEL);
  ttt_coach_stop_show_me (coach);
  ck_assert_ptr_null (ttt_coach_get_shown_position (coach));
  assert_says ("Here you make a fork: two ways to win, and only one can be blocked.");
}
END_TEST

START_TEST (a_draft_is_browsed_until_the_review_is_ready)
{
  g_autofree char *progress = NULL;

  open_review (ULTIMATE_WIN, TTT_MARK_X);
  progress = ttt_coach_describe_progress (coach);
  ck_assert (g_pattern_match_simple ("Looking at your game… *%", progress));
  ttt_coach_go_to (coach, 0);
  ck_assert (!ttt_coach_can_go_to_mistake (coach, 1));

  wait_until (!ttt_coach_is_busy (coach));
  ck_assert_int_eq (ttt_coach_get_index (coach), 0);
  ck_assert (ttt_coach_can_go_to_mistake (coach, 1));
  ttt_coach_close (coach);
  assert_says ("You won three boards in a row. Well done!");
}
END_TEST

START_TEST (a_search_can_be_cancelled)
{
  open_review (ULTIMATE_WIN, TTT_MARK_X);
  ttt_coach_close (coach);
  ck_assert (!ttt_coach_is_busy (coach));
  assert_says (NULL);

  ttt_coach_open_review (coach);
  ck_assert (ttt_coach_is_busy (coach));
  study ("ultimate:", TTT_MARK_X);
  assert_says (NULL);
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, tear_down);
  tcase_add_test (tests, a_hint_nudges_before_it_gives_the_square);
  tcase_add_test (tests, a_hint_lasts_until_the_next_game);
  tcase_add_test (tests, a_game_is_browsed_from_its_turning_point);
  tcase_add_test (tests, mistakes_are_visited_in_turn);
  tcase_add_test (tests, show_me_punishes_a_mistake_and_returns);
  tcase_add_test (tests, show_me_wins_once_the_square_is_given);
  tcase_add_test (tests, a_draft_is_browsed_until_the_review_is_ready);
  tcase_add_test (tests, a_search_can_be_cancelled);
}
