#include "game-fixture.h"

#include "ttt-coach-session.h"

static TttCoachSession *coach;

static void
set_up (void)
{
  set_up_game ();
  g_object_set (game, "computer", FALSE, NULL);
  coach = ttt_coach_session_new (game);
}

static void
tear_down (void)
{
  g_clear_object (&coach);
  tear_down_game ();
}

static void
assert_says (const char *expected)
{
  wait_until (!ttt_coach_session_is_busy (coach));
  assert_text (ttt_coach_session_describe (coach), expected);
}

START_TEST (a_hint_lasts_until_the_next_transition)
{
  play ("152");
  ttt_coach_session_request_hint (coach);
  assert_says ("Top right blocks X’s line.");
  play ("3");
  ck_assert_ptr_null (ttt_coach_session_get_hint (coach));

  ttt_coach_session_request_hint (coach);
  ttt_game_undo (game);
  assert_says ("");
}
END_TEST

START_TEST (browsing_changes_nothing)
{
  g_autofree char *before = NULL;

  play ("1259734");
  before = ttt_state_write (ttt_game_get_state (game));
  assert_says ("Move 2 lost the game. The center would have drawn.");
  ttt_coach_session_open_review (coach);
  assert_says ("Top middle lets X force a win. The center would have drawn.");
  ttt_coach_session_step (coach, -1);
  ttt_coach_session_step (coach, -1);
  assert_says ("X takes a corner.");
  for (int i = 0; i < 10; i++)
    ttt_coach_session_step (coach, 1);
  assert_says ("Middle left wins the game!");
  ttt_coach_session_close (coach);
  assert_text (ttt_state_write (ttt_game_get_state (game)), before);
}
END_TEST

START_TEST (a_pasted_game_is_tried_from_the_side_shown)
{
  g_object_set (game, "computer", TRUE, NULL);
  ttt_game_paste_take (game, read_game ("1 2 5 9 7 3 4"));
  ttt_coach_session_open_review (coach);
  wait_until (ttt_coach_session_get_step (coach) != NULL);
  ttt_game_try_from (game, ttt_coach_session_get_index (coach));
  ck_assert (!ttt_coach_session_is_reviewing (coach));
  assert_game (ttt_game_get_history (game), "X1");
  ck_assert (ttt_game_is_persons_turn (game));
}
END_TEST

START_TEST (a_draw_against_perfect_is_praised)
{
  g_object_set (game, "computer", TRUE, "level", TTT_LEVEL_PERFECT, NULL);
  for (; ttt_game_is_persons_turn (game); wait_for_reply ())
    ttt_game_play (game, ttt_coach_hint (ttt_game_get_position (game), (TttStop){ 0 }).rating.move);
  assert_says ("A draw against Perfect is the best that anyone can do. Well played!");
}
END_TEST

START_TEST (a_search_shows_progress_and_can_be_cancelled)
{
  g_autofree char *progress = NULL;

  ttt_game_paste_take (game, read_game (ULTIMATE_WIN));
  progress = ttt_coach_session_describe (coach);
  ck_assert (g_pattern_match_simple ("Looking for the deciding move… *%", progress));
  ttt_coach_session_close (coach);
  ck_assert (!ttt_coach_session_is_busy (coach));

  ttt_coach_session_open_review (coach);
  ck_assert (ttt_coach_session_is_busy (coach));
  ttt_game_start (game, TTT_RULES_ULTIMATE);
  assert_says ("Play in any open board.");
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, tear_down);
  tcase_add_test (tests, a_hint_lasts_until_the_next_transition);
  tcase_add_test (tests, browsing_changes_nothing);
  tcase_add_test (tests, a_pasted_game_is_tried_from_the_side_shown);
  tcase_add_test (tests, a_draw_against_perfect_is_praised);
  tcase_add_test (tests, a_search_shows_progress_and_can_be_cancelled);
}
