#include "support.h"

#include "ttt-attempt.h"
#include "ttt-lessons.h"
#include "ttt-puzzles.h"

static TttAttempt *attempt;
static const TttAttemptState *state;
static GString *events;

static void
note_event (TttAttempt *source, TttAttemptEvent event)
{
  g_string_append_c (events, "MJTHR"[event]);
}

static void
start_exercise (TttExercise exercise, int pause)
{
  attempt = ttt_attempt_new (pause);
  state = ttt_attempt_get_state (attempt);
  events = g_string_new (NULL);
  g_signal_connect (attempt, "changed", G_CALLBACK (note_event), NULL);
  ttt_attempt_start (attempt, &exercise, NULL);
}

static void
start (const char *lesson, int index, int pause)
{
  start_exercise (ttt_lesson_get_exercise (ttt_lesson_find (lesson), index), pause);
}

static void
start_daily (GDateDay day_of_january)
{
  GDate date = { 0 };

  g_date_set_dmy (&date, day_of_january, G_DATE_JANUARY, 2027);
  start_exercise (ttt_puzzles_get_daily (g_date_get_julian (&date)), 0);
}

static void
tear_down (void)
{
  g_object_unref (attempt);
  g_string_free (events, TRUE);
}

static void
play (TttMove move)
{
  ttt_attempt_play (attempt, move);
  wait_until (state->stage == TTT_STAGE_ASKING || state->stage == TTT_STAGE_SOLVED);
}

START_TEST (a_wrong_move_is_punished_explained_and_taken_back)
{
  start ("stop-fork", 3, 0);
  ttt_attempt_play (attempt, 2);
  wait_until (ttt_position_is_over (&state->shown));
  ck_assert_int_eq (state->shown.outcome, TTT_OUTCOME_O_WINS);
  ck_assert_str_eq (state->heading, "Watch how it goes");
  wait_until (state->stage == TTT_STAGE_ASKING);
  assert_same_position (&state->shown, &state->exercise.position);
  ck_assert_str_eq (state->comment,
                    "Your move lets your opponent make a fork: two ways to win. Try again.");
  ck_assert_int_eq (state->advice.lines[TTT_MARK_O], 0);
  play (1);
  ck_assert_int_eq (state->stage, TTT_STAGE_SOLVED);
  ck_assert_str_eq (events->str, "MJMMMTMJ");
}
END_TEST

START_TEST (a_click_cuts_a_punishment_short_and_plays_nothing)
{
  start ("block", 0, 1000000);
  ttt_attempt_play (attempt, 0);
  wait_until (state->stage == TTT_STAGE_PUNISHING);
  ttt_attempt_play (attempt, 6);
  ck_assert_int_eq (state->stage, TTT_STAGE_ASKING);
  assert_same_position (&state->shown, &state->exercise.position);
}
END_TEST

START_TEST (a_later_wrong_move_takes_back_only_itself)
{
  TttPosition after_fork = read_position ("X7 O8 X9 O6 X5 O1");

  start ("fork", 0, 0);
  play (4);
  play (1);
  assert_same_position (&state->shown, &after_fork);
  play (2);
  ck_assert_int_eq (state->stage, TTT_STAGE_SOLVED);
}
END_TEST

START_TEST (a_slower_win_is_not_called_wrong)
{
  start ("finish", 2, 0);
  play (0);
  ck_assert (state->judgement.is_right);
  ck_assert_int_eq (state->stage, TTT_STAGE_ASKING);
}
END_TEST

START_TEST (a_slower_win_in_a_puzzle_is_called_slower)
{
  TttExercise exercise = ttt_lesson_get_exercise (ttt_lesson_find ("finish"), 2);

  exercise.length = 1;
  start_exercise (exercise, 0);
  play (0);
  ck_assert_str_eq (state->comment, "That still wins, but there was a quicker way.");
}
END_TEST

START_TEST (a_mark_that_has_left_is_not_about_to_leave)
{
  start_daily (5);
  play (8);
  ck_assert_str_eq (state->comment, "The mark in your way has left. Finish your line!");
}
END_TEST

START_TEST (a_clue_does_not_lead_to_a_wrong_way_to_win_a_board)
{
  start_daily (10);
  ttt_attempt_request_hint (attempt);
  wait_until (events->len > 0);
  ck_assert (g_str_has_prefix (state->comment, "More than one square wins a board."));
}
END_TEST

START_TEST (a_hint_gives_the_idea_then_the_place_then_the_square)
{
  start ("block", 0, 0);
  ttt_attempt_request_hint (attempt);
  wait_until (events->len > 0);
  ck_assert_str_eq (state->comment, "Your opponent has a threat. Can you block it?");
  ck_assert_int_eq (state->advice.rating.move, TTT_NO_MOVE);
  ttt_attempt_request_hint (attempt);
  ck_assert_str_eq (state->comment, "Look in the left-hand column.");
  ck_assert_int_eq (state->clue.squares, 0111);
  ck_assert_int_eq (state->advice.rating.move, TTT_NO_MOVE);
  ttt_attempt_request_hint (attempt);
  ck_assert_int_eq (state->advice.rating.move, 6);
}
END_TEST

/* None of these fits “X7 O8 X9 O6”: a taken square, a finished game, and squares off the board. */
static const char *const misfits[] = { "cc 0 1 6 0", "ccc 0 1 4 0 2 1", "cc 0 1 80 79" };

START_TEST (moves_that_do_not_fit_are_not_resumed)
{
  TttExercise exercise = ttt_lesson_get_exercise (ttt_lesson_find ("fork"), 0);
  TttPuzzleProgress puzzle;

  start ("fork", 0, 0);
  ck_assert_str_eq (state->heading, "Find the fork");
  ck_assert (ttt_puzzle_progress_read (&puzzle, misfits[_i]));
  ttt_attempt_start (attempt, &exercise, &puzzle);
  assert_same_position (&state->shown, &exercise.position);
}
END_TEST

START_TEST (a_new_exercise_gets_no_reply_from_the_last)
{
  TttExercise next = ttt_lesson_get_exercise (ttt_lesson_find ("fork"), 1);

  start ("fork", 0, 0);
  ttt_attempt_play (attempt, 4);
  wait_until (state->stage == TTT_STAGE_REPLYING);
  ttt_attempt_start (attempt, &next, NULL);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  ck_assert_str_eq (events->str, "MJ");
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, NULL, tear_down);
  tcase_add_test (tests, a_wrong_move_is_punished_explained_and_taken_back);
  tcase_add_test (tests, a_click_cuts_a_punishment_short_and_plays_nothing);
  tcase_add_test (tests, a_later_wrong_move_takes_back_only_itself);
  tcase_add_test (tests, a_slower_win_is_not_called_wrong);
  tcase_add_test (tests, a_slower_win_in_a_puzzle_is_called_slower);
  tcase_add_test (tests, a_mark_that_has_left_is_not_about_to_leave);
  tcase_add_test (tests, a_clue_does_not_lead_to_a_wrong_way_to_win_a_board);
  tcase_add_test (tests, a_hint_gives_the_idea_then_the_place_then_the_square);
  add_table_test (tests, moves_that_do_not_fit_are_not_resumed, misfits);
  tcase_add_test (tests, a_new_exercise_gets_no_reply_from_the_last);
}
