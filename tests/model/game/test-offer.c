#include "profile-fixture.h"

#include "ttt-offer.h"
#include "ttt-solver.h"

static TttMove
pick_move (gboolean is_best)
{
  TttRatings ratings;
  int worst = 0;

  ttt_solver_rate (ttt_session_get_position (session), &ratings);
  for (int i = 0; i < ratings.n_moves; i++)
    if (ttt_rating_rank (ratings.moves[i]) < ttt_rating_rank (ratings.moves[worst]))
      worst = i;
  return ratings.moves[is_best ? ratings.best : worst].move;
}

/* Plays a game that ends so. A try that ends otherwise is undone. */
static void
finish_game (TttEnding ending)
{
  do
    {
      if (ttt_session_get_ending (session) != TTT_ENDING_NONE &&
          ttt_session_get_ending (session) != ending)
        ttt_session_undo (session);
      ttt_session_start (session, ttt_session_get_pairing (session).rules);
      for (; ttt_session_is_persons_turn (session); wait_for_reply ())
        ttt_session_play (session, pick_move (ending != TTT_ENDING_DEFEAT));
    }
  while (ttt_session_get_ending (session) != ending);
}

static void
assert_offer (const char *expected)
{
  g_autofree char *offer = ttt_offer_describe (session);

  ck_assert_pstr_eq (offer, expected);
}

static const struct
{
  TttRulesId rules;
  TttLevel level;
  TttEnding ending;
  const char *offer;
} streaks[] = {
  { TTT_RULES_CLASSIC, TTT_LEVEL_EASY, TTT_ENDING_TRIUMPH, "3 wins in a row! Try Medium?" },
  { TTT_RULES_VANISHING, TTT_LEVEL_PERFECT, TTT_ENDING_TRIUMPH, "3 wins in a row! Try Ultimate?" },
  { TTT_RULES_CLASSIC, TTT_LEVEL_PERFECT, TTT_ENDING_DRAW,
    "3 draws in a row! Try Misère (lines lose)?" },
  { TTT_RULES_CLASSIC, TTT_LEVEL_HARD, TTT_ENDING_DRAW, NULL },
  { TTT_RULES_CLASSIC, TTT_LEVEL_HARD, TTT_ENDING_DEFEAT, "Play Medium for a while?" },
  { TTT_RULES_MISERE, TTT_LEVEL_EASY, TTT_ENDING_DEFEAT, NULL },
};

START_TEST (the_third_result_in_a_row_brings_an_offer)
{
  g_object_set (session, "level", streaks[_i].level, NULL);
  ttt_session_start (session, streaks[_i].rules);
  for (int i = 0; i < 3; i++)
    {
      assert_offer (NULL);
      finish_game (streaks[_i].ending);
    }
  assert_offer (streaks[_i].offer);
  ttt_session_start (session, streaks[_i].rules);
  assert_offer (NULL);
}
END_TEST

START_TEST (a_streak_outlasts_an_undone_loss_and_a_restart)
{
  tear_down_game ();
  make_folder ();
  launch_with_settings (FALSE, TRUE, TTT_LEVEL_MEDIUM);
  g_object_set (session, "level", TTT_LEVEL_PERFECT, NULL);
  for (int i = 0; i < 3; i++)
    finish_game (TTT_ENDING_DRAW);
  ttt_session_start (session, TTT_RULES_CLASSIC);
  finish_game (TTT_ENDING_DEFEAT);
  assert_offer (NULL);

  restart ();
  finish_game (TTT_ENDING_DRAW);
  assert_offer ("4 draws in a row! Try Misère (lines lose)?");
  ttt_household_close (household);
  remove_folder ();
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up_game, tear_down_game);
  add_table_test (tests, the_third_result_in_a_row_brings_an_offer, streaks);
  tcase_add_test (tests, a_streak_outlasts_an_undone_loss_and_a_restart);
}
