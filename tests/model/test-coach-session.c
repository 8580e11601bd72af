#include "support.h"

#include "ttt-coach-session.h"

static TttCoachSession *coach;

static void
set_up (void)
{
  coach = ttt_coach_session_new ();
}

static void
tear_down (void)
{
  g_clear_object (&coach);
}

static void
study (const char *text)
{
  g_autoptr (TttHistory) history = read_game (text);

  ttt_coach_session_study (coach, history, FALSE);
}

static void
assert_says (const char *expected)
{
  g_autofree char *said = NULL;

  wait_until (!ttt_coach_session_is_busy (coach));
  said = ttt_coach_session_describe (coach);
  ck_assert_pstr_eq (said, expected);
}

START_TEST (a_hint_lasts_until_the_next_game)
{
  study ("1 5 2");
  ttt_coach_session_request_hint (coach);
  assert_says ("Top right blocks X’s line.");
  study ("1 5 2 3");
  ck_assert_ptr_null (ttt_coach_session_get_hint (coach));

  ttt_coach_session_request_hint (coach);
  study ("1 5 2");
  assert_says (NULL);
}
END_TEST

START_TEST (a_game_is_browsed_from_its_deciding_move)
{
  study ("1 2 5 9 7 3 4");
  assert_says ("Move 2 lost the game. The center would have drawn.");
  ttt_coach_session_open_review (coach);
  assert_says ("Top middle lets X force a win. The center would have drawn.");
  ttt_coach_session_step (coach, -1);
  ttt_coach_session_step (coach, -1);
  assert_says ("X takes a corner.");
  for (int i = 0; i < 10; i++)
    ttt_coach_session_step (coach, 1);
  assert_says ("Middle left wins the game!");
}
END_TEST

START_TEST (a_search_shows_progress_and_can_be_cancelled)
{
  g_autofree char *progress = NULL;

  study (ULTIMATE_WIN);
  progress = ttt_coach_session_describe (coach);
  ck_assert (g_pattern_match_simple ("Looking for the deciding move… *%", progress));
  ttt_coach_session_close (coach);
  ck_assert (!ttt_coach_session_is_busy (coach));

  ttt_coach_session_open_review (coach);
  ck_assert (ttt_coach_session_is_busy (coach));
  study ("ultimate:");
  assert_says (NULL);
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, tear_down);
  tcase_add_test (tests, a_hint_lasts_until_the_next_game);
  tcase_add_test (tests, a_game_is_browsed_from_its_deciding_move);
  tcase_add_test (tests, a_search_shows_progress_and_can_be_cancelled);
}
