#include "game-fixture.h"

#include "ttt-tutor.h"

static TttTutor *tutor;

static void
set_up (void)
{
  set_up_game ();
  g_object_set (game, "computer", FALSE, NULL);
  tutor = ttt_tutor_new (game);
}

static void
tear_down (void)
{
  g_clear_object (&tutor);
  tear_down_game ();
}

static void
assert_says (const char *expected)
{
  wait_until (!ttt_tutor_is_busy (tutor));
  assert_text (ttt_tutor_describe (tutor), expected);
}

START_TEST (a_hint_lasts_until_the_next_transition)
{
  play ("152");
  ttt_tutor_request_hint (tutor);
  assert_says ("Top right blocks X’s line.");
  play ("3");
  ck_assert_ptr_null (ttt_tutor_get_hint (tutor));

  ttt_tutor_request_hint (tutor);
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
  ttt_tutor_open_review (tutor);
  assert_says ("Top middle lets X force a win. The center would have drawn.");
  ttt_tutor_step (tutor, -1);
  ttt_tutor_step (tutor, -1);
  assert_says ("X takes a corner.");
  for (int i = 0; i < 10; i++)
    ttt_tutor_step (tutor, 1);
  assert_says ("Middle left wins the game!");
  ttt_tutor_close (tutor);
  assert_text (ttt_state_write (ttt_game_get_state (game)), before);
}
END_TEST

START_TEST (a_pasted_game_is_tried_from_the_side_shown)
{
  g_object_set (game, "computer", TRUE, NULL);
  ttt_game_paste (game, read_game ("1 2 5 9 7 3 4"));
  ttt_tutor_open_review (tutor);
  wait_until (ttt_tutor_get_step (tutor) != NULL);
  ttt_game_try_from (game, ttt_tutor_get_index (tutor));
  ck_assert (!ttt_tutor_is_reviewing (tutor));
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

  ttt_game_paste (game, read_game (ULTIMATE_WIN));
  progress = ttt_tutor_describe (tutor);
  ck_assert (g_pattern_match_simple ("Looking for the deciding move… *%", progress));
  ttt_tutor_close (tutor);
  ck_assert (!ttt_tutor_is_busy (tutor));

  ttt_tutor_open_review (tutor);
  ck_assert (ttt_tutor_is_busy (tutor));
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
