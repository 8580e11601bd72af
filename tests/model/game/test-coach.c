#include "support.h"

#include "ttt-coach-text.h"
#include "ttt-coach.h"

static TttCoach *coach;
static const TttCoachView *view;

static void
set_up (void)
{
  coach = ttt_coach_new (0);
  view = ttt_coach_get_view (coach);
}

static void
tear_down (void)
{
  g_clear_object (&coach);
}

static void
set_game (const char *text, TttMark person)
{
  g_autoptr (TttHistory) history = read_game (text);

  ttt_coach_set_game (coach, history, person, FALSE);
}

static void
assert_says (const char *expected)
{
  g_autofree char *said = NULL;

  wait_until (!view->is_busy);
  said = ttt_coach_text (view, (TttSides){ 0 });
  ck_assert_pstr_eq (said, expected);
}

static void
open_review (const char *text, TttMark person)
{
  set_game (text, person);
  ttt_coach_open_review (coach);
  wait_until (view->mode == TTT_COACH_REVIEW);
}

static void
show_me_to_the_end (void)
{
  ttt_coach_show_me (coach, TTT_LINE_SEQUEL);
  wait_until (!view->is_playing);
  ck_assert_int_eq (view->mode, TTT_COACH_LINE);
}

static void
assert_heading (const char *expected)
{
  assert_text (ttt_coach_text_for_heading (view, (TttSides){ 0 }), expected);
}

START_TEST (a_hint_nudges_before_it_gives_the_square)
{
  set_game ("1 5 2", TTT_MARK_O);
  ttt_coach_request_hint (coach);
  assert_says ("Your opponent has a threat. Can you block it?");
  ck_assert_int_eq (view->hint->rating.move, TTT_NO_MOVE);
  ck_assert_ptr_null (ttt_coach_text_for_place (view));

  ttt_coach_request_hint (coach);
  assert_says ("Here you block your opponent’s line.");
  assert_text (ttt_coach_text_for_place (view), "Hint: Top right.");

  set_game ("1", TTT_MARK_O);
  ttt_coach_request_hint (coach);
  assert_says ("Here you take the center, the square with the most ways to win.");
}
END_TEST

START_TEST (a_hint_lasts_until_the_next_game)
{
  set_game ("1 5 2", TTT_MARK_O);
  ttt_coach_request_hint (coach);
  wait_until (view->hint != NULL);
  set_game ("1 5 2 3", TTT_MARK_O);
  ck_assert_ptr_null (view->hint);

  ttt_coach_request_hint (coach);
  set_game ("1 5 2", TTT_MARK_O);
  assert_says (NULL);
}
END_TEST

START_TEST (a_game_is_browsed_from_its_turning_point)
{
  set_game ("1 2 5 9 7 3 4", TTT_MARK_O);
  assert_says ("Next time, take the center first.");
  ttt_coach_open_review (coach);
  assert_says ("The center was safe. Your move gives your opponent a sure way to win.");
  assert_heading ("You needed a safer square");
  ttt_coach_step (coach, -1);
  ttt_coach_step (coach, -1);
  assert_says (NULL);
  assert_heading ("Move 1 of 7");
  ttt_coach_go_to (coach, G_MAXINT);
  assert_says ("Your opponent finishes a line and wins.");
  ck_assert (!ttt_coach_can_step (coach, 1));
}
END_TEST

START_TEST (mistakes_are_visited_in_turn)
{
  open_review ("misere: 1 4 2 5 3", TTT_MARK_NONE);
  ck_assert_int_eq (view->viewpoint, TTT_MARK_X);
  ck_assert_int_eq (view->index, 4);
  ck_assert_int_eq (ttt_coach_find_mistake (coach, 1), -1);
  ttt_coach_go_to (coach, ttt_coach_find_mistake (coach, -1));
  ck_assert_int_eq (ttt_coach_find_mistake (coach, -1), 0);
  ttt_coach_go_to (coach, 0);
  ck_assert_int_eq (ttt_coach_find_mistake (coach, 1), 3);
}
END_TEST

START_TEST (show_me_punishes_a_mistake_and_leaves_the_end_on_the_board)
{
  open_review ("9 5 1 3 7 8 4", TTT_MARK_O);
  show_me_to_the_end ();
  ck_assert_int_eq (ttt_position_get_mark (&view->position, 2), TTT_MARK_O);
  ck_assert_int_eq (view->position.outcome, TTT_OUTCOME_X_WINS);
  ck_assert (!ttt_coach_can_step (coach, 1));
  ttt_coach_stop_exploring (coach);
  ck_assert (view->mode == TTT_COACH_REVIEW && view->index == 3);
  ttt_coach_step (coach, -1);
  ck_assert (!ttt_coach_can_show_me (coach, TTT_LINE_SEQUEL));
}
END_TEST

static int
count_shown_moves (void)
{
  g_autoptr (TttHistory) shown = ttt_coach_copy_shown_game (coach);

  return ttt_history_get_cursor (shown);
}

START_TEST (a_line_is_paused_stepped_and_played_again)
{
  open_review ("9 5 1 3 7 8 4", TTT_MARK_O);
  ttt_coach_show_me (coach, TTT_LINE_SEQUEL);
  ttt_coach_show_me (coach, TTT_LINE_SEQUEL);
  wait_until (ttt_coach_can_step (coach, 1));
  ck_assert (!view->is_playing && count_shown_moves () == 3);
  ttt_coach_step (coach, 1);
  ttt_coach_step (coach, 1);
  ttt_coach_step (coach, -1);
  ck_assert (!view->is_playing && count_shown_moves () == 4);
  show_me_to_the_end ();
  ck_assert (ttt_position_is_over (&view->position) && count_shown_moves () == 3);
  ttt_coach_show_me (coach, TTT_LINE_SEQUEL);
  ck_assert (view->is_playing && count_shown_moves () == 3);
  ttt_coach_step (coach, -1);
  ck_assert (view->mode == TTT_COACH_REVIEW && view->index == 3);
}
END_TEST

START_TEST (a_move_pauses_a_line_and_the_next_explores_from_there)
{
  open_review ("9 5 1 3 7 8 4", TTT_MARK_O);
  show_me_to_the_end ();
  ttt_coach_show_me (coach, TTT_LINE_SEQUEL);
  ck_assert (!ttt_coach_explore (coach, 1) && !view->is_playing);
  ttt_coach_step (coach, 1);
  ck_assert (ttt_coach_explore (coach, 1));
  wait_until (view->move != NULL);
  assert_heading ("What if…? Now move for O");
  ck_assert_int_eq (view->move->verdict, TTT_VERDICT_LOSING);
  ck_assert_int_eq (count_shown_moves (), 5);
}
END_TEST

START_TEST (show_me_wins_once_the_square_is_given)
{
  set_game ("1 2 5 9", TTT_MARK_X);
  ttt_coach_request_hint (coach);
  wait_until (!view->is_busy);
  ck_assert (!ttt_coach_can_show_me (coach, TTT_LINE_SEQUEL));
  ttt_coach_request_hint (coach);
  show_me_to_the_end ();
  ck_assert_int_eq (view->position.outcome, TTT_OUTCOME_X_WINS);
  ck_assert (!ttt_coach_explore (coach, 2));
  ck_assert_int_eq (view->mode, TTT_COACH_HINT);
  assert_says ("Here you make a fork: two ways to win, and only one can be blocked.");
}
END_TEST

START_TEST (a_long_review_shows_its_progress_and_then_opens)
{
  g_autofree char *progress = NULL;

  set_game (ULTIMATE_WIN, TTT_MARK_X);
  ttt_coach_open_review (coach);
  progress = ttt_coach_text (view, (TttSides){ 0 });
  ck_assert_str_eq (progress, "Looking at your game… 0%");
  ttt_coach_go_to (coach, 0);
  ck_assert_int_eq (view->mode, TTT_COACH_AWAITING_REVIEW);

  wait_until (view->mode == TTT_COACH_REVIEW);
  ck_assert_int_eq (view->index, MAX (view->review->turning_point, 0));
  ttt_coach_close (coach);
  assert_says ("You won three boards in a row. Well done!");
}
END_TEST

START_TEST (a_search_can_be_cancelled)
{
  set_game (ULTIMATE_WIN, TTT_MARK_X);
  ttt_coach_open_review (coach);
  ttt_coach_close (coach);
  ck_assert (!view->is_busy);
  assert_says (NULL);

  ttt_coach_open_review (coach);
  ck_assert (view->is_busy);
  set_game ("ultimate:", TTT_MARK_X);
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
  tcase_add_test (tests, show_me_punishes_a_mistake_and_leaves_the_end_on_the_board);
  tcase_add_test (tests, a_line_is_paused_stepped_and_played_again);
  tcase_add_test (tests, a_move_pauses_a_line_and_the_next_explores_from_there);
  tcase_add_test (tests, show_me_wins_once_the_square_is_given);
  tcase_add_test (tests, a_long_review_shows_its_progress_and_then_opens);
  tcase_add_test (tests, a_search_can_be_cancelled);
}
