#include "support.h"

#include "oracle.h"
#include "ttt-solver.h"

static char *
describe_openings (const char *game)
{
  TttPosition position = read_position (game);
  GString *text = g_string_new (NULL);
  TttRatings ratings;

  ttt_solver_rate (&position, &ratings);
  for (int i = 0; i < ratings.n_moves; i++)
    g_string_append_c (text, "LDW"[ratings.moves[i].result]);
  g_string_append_printf (text, " %d", ratings.moves[ratings.best].distance);
  return g_string_free (text, FALSE);
}

START_TEST (openings_have_their_known_values)
{
  assert_text (describe_openings (""), "DDDDDDDDD 0");
  assert_text (describe_openings ("misere:"), "LLLLDLLLL 0");
  assert_text (describe_openings ("vanishing:"), "DWDWDWDWD 13");
  assert_text (describe_openings ("vanishing: O"), "DWDWDWDWD 13");
}
END_TEST

START_TEST (vanishing_has_the_known_undecided_positions)
{
  g_autoptr (GArray) positions = list_positions (TTT_RULES_VANISHING, TTT_MARK_X);
  int n_undecided = 0;

  for (guint i = 0; i < positions->len; i++)
    {
      TttRatings ratings;

      ttt_solver_rate (&g_array_index (positions, TttPosition, i), &ratings);
      n_undecided += ratings.n_moves > 0 && ratings.moves[ratings.best].result == TTT_RESULT_DRAW;
    }
  ck_assert_int_eq (n_undecided, 13193);
}
END_TEST

START_TEST (every_value_agrees_with_forward_search)
{
  g_autoptr (GArray) positions = list_positions (_i, TTT_MARK_O);

  for (guint i = 0; i < positions->len; i++)
    {
      const TttPosition *position = &g_array_index (positions, TttPosition, i);
      TttRatings ratings;

      ttt_solver_rate (position, &ratings);
      for (int j = 0; j < ratings.n_moves; j++)
        {
          TttRating expected = oracle_rate (position, ratings.moves[j].move, ORACLE_FOREVER);

          require (memcmp (&ratings.moves[j], &expected, sizeof expected) == 0);
        }
    }
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_test (tests, openings_have_their_known_values);
  tcase_add_test (tests, vanishing_has_the_known_undecided_positions);
  tcase_add_loop_test (tests, every_value_agrees_with_forward_search, 0, TTT_RULES_ULTIMATE);
}
