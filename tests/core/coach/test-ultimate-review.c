/* Whole Ultimate games. Each review takes seconds, so each game is checked for everything at once.
 */

#include "support.h"

#include "ttt-review-text.h"
#include "ttt-review.h"
#include "ttt-search.h"

static void
check_consistency (const TttReviewedMove *previous, const TttReviewedMove *reviewed)
{
  /* A proof is never forgotten, and never contradicted. */
  if (previous->played.exact)
    require (ttt_rating_is (reviewed->best.rating, TTT_RESULT_WIN - previous->played.result));
  /* It reaches the move before. */
  if (ttt_rating_is (reviewed->best.rating, TTT_RESULT_WIN))
    require (ttt_rating_is (previous->played, TTT_RESULT_LOSS));
}

static void
check_variation (const TttReviewedMove *reviewed, TttMove move)
{
  TttVariation variation = ttt_variation_find (&reviewed->before, &reviewed->ratings, move);
  TttPosition position = reviewed->before;

  for (int i = 0; i < variation.n_moves; i++)
    {
      require (ttt_position_check (&position, variation.moves[i]) == TTT_MOVE_ALLOWED);
      ttt_position_apply (&position, variation.moves[i]);
    }
  require (variation.moves[0] == move &&
           (variation.n_moves >= 3 || ttt_position_is_over (&position)));
}

/* The coach faults its own advice only with a proof, and then says so. */
static void
check_against_hint (const TttReviewedMove *reviewed)
{
  g_autofree char *text = ttt_review_text_for_move (reviewed, reviewed->before.turn);
  gboolean was_hint =
      ttt_advisor_hint (&reviewed->before, (TttStop){ 0 }).rating.move == reviewed->played.move;

  require (was_hint == g_str_has_prefix (text, "Even the hint picks this move"));
  require (!was_hint || reviewed->played.exact);
}

static TttReview *
review_and_check (const char *game, TttMark person)
{
  g_autoptr (TttHistory) history = read_game (game);
  int n_done = 0;
  TttReview *review = ttt_review_new (history, person, (TttStop){ 0 }, &n_done);

  for (int i = 1; i < ttt_review_get_length (review); i++)
    {
      TttReviewedMove previous = ttt_review_get_move (review, i - 1);
      TttReviewedMove reviewed = ttt_review_get_move (review, i);

      check_consistency (&previous, &reviewed);
      check_variation (&reviewed, reviewed.played.move);
      check_variation (&reviewed, reviewed.best.rating.move);
      if (reviewed.verdict != TTT_VERDICT_OK)
        check_against_hint (&reviewed);
    }
  return review;
}

START_TEST (a_quicker_win_is_pointed_out)
{
  g_autoptr (TttReview) review =
      review_and_check ("ultimate: 74 42 24 49 95 52 25 53 36 67 71 19 98 88 84 41 18 86 66 63 33 "
                        "32 26 61 15 51 14 45 "
                        "31 16 64 37",
                        TTT_MARK_O);
  TttReviewedMove reviewed = ttt_review_get_move (review, 31);

  ck_assert (ttt_rating_is (reviewed.played, TTT_RESULT_WIN));
  ck_assert_int_eq (reviewed.verdict, TTT_VERDICT_OK);
  assert_text (ttt_review_text_for_move (&reviewed, TTT_MARK_O),
               "You are still winning, but you could have won at once.");
  ck_assert (ttt_reviewed_move_has_better_move (&reviewed));
  ck_assert_int_eq (reviewed.best.rating.distance, 1);
}
END_TEST

START_TEST (the_hint_is_not_faulted)
{
  g_autoptr (TttReview) review =
      review_and_check ("ultimate: 55 54 42 22 26 67 72 23 33 31 11 13 36 68 86 69 91 17 71 15 52 "
                        "27 79 99 92 29 98 89 "
                        "95 57 77 74 44 47 78",
                        TTT_MARK_X);
  TttReviewedMove reviewed = ttt_review_get_move (review, 34);

  ck_assert_int_eq (reviewed.verdict, TTT_VERDICT_OK);
}
END_TEST

START_TEST (a_game_that_slips_away_has_a_turning_point)
{
  g_autoptr (TttReview) review =
      review_and_check ("ultimate: 14 44 49 99 91 13 38 88 83 33 36 66 69 98 86 68 89 97 76 64 46 "
                        "65 52 24 43 31 12 21 "
                        "15 55 51 11 17 71 19 32",
                        TTT_MARK_X);
  int index = ttt_review_get_turning_point (review);
  g_autofree char *summary = ttt_summary_text (review, (TttSides){ 0 }, FALSE);
  g_autofree char *heading = NULL;
  TttReviewedMove reviewed;

  ck_assert_int_ge (index, 0);
  reviewed = ttt_review_get_move (review, index);
  ck_assert_int_eq (reviewed.before.turn, TTT_MARK_X);
  ck_assert_int_eq (reviewed.verdict, TTT_VERDICT_LOSING);
  heading = ttt_review_text_for_heading (&reviewed, TTT_MARK_X, TRUE);
  ck_assert (g_pattern_match_simple ("Your main *: *% → *%", heading));
  ck_assert_str_eq (summary, "You probably had a better move. Review shows it.");
}
END_TEST

START_TEST (a_slide_is_marked_even_if_the_game_is_drawn)
{
  g_autoptr (TttReview) review = review_and_check (ULTIMATE_SLIDE, TTT_MARK_X);
  TttReviewedMove reviewed = ttt_review_get_move (review, 26);
  g_autofree char *better = ttt_review_text_for_better_move (&reviewed, TTT_MARK_X);
  g_autofree char *summary = ttt_summary_text (review, (TttSides){ 0 }, FALSE);

  ck_assert_int_ne (ttt_review_get_summary (review, 24).verdict, TTT_VERDICT_OK);
  ck_assert (ttt_reviewed_move_get_grade (&reviewed) >= TTT_GRADE_SLIP &&
             ttt_reviewed_move_has_better_move (&reviewed));
  ck_assert_ptr_nonnull (better);
  ck_assert_ptr_null (strstr (summary, "Well played"));
}
END_TEST

START_TEST (a_lost_position_is_not_lost_again)
{
  g_autoptr (TttReview) review =
      review_and_check ("ultimate: 57 72 22 21 11 12 28 87 77 78 88 82 25 59 98 89 99 95 54 49 97 "
                        "75 56 65 51 18 86 68 "
                        "84 43 33 36 61 14 44 41 15 34 48 83 38 81 19",
                        TTT_MARK_NONE);
  TttReviewedMove reviewed = ttt_review_get_move (review, 33);
  g_autofree char *summary = ttt_summary_text (review, (TttSides){ 0 }, FALSE);

  assert_text (ttt_review_text_for_move (&reviewed, ttt_review_get_viewpoint (review)),
               "Your opponent can win, whatever you do.");
  ck_assert_str_eq (summary, "X won three boards in a row. Well done!");
}
END_TEST

static const struct
{
  int before;
  int after;
  TttVerdict verdict;
} falls[] = {
  { 70, 34, TTT_VERDICT_LOSING },     { 75, 68, TTT_VERDICT_OK },   { 75, 67, TTT_VERDICT_SLIP },
  { 85, 55, TTT_VERDICT_MISSED_WIN }, { 30, 15, TTT_VERDICT_SLIP },
};

START_TEST (an_estimate_is_judged_by_the_size_of_the_fall)
{
  ck_assert_int_eq (ttt_verdict_judge (ttt_rating_estimate (0, falls[_i].after),
                                       ttt_rating_estimate (1, falls[_i].before)),
                    falls[_i].verdict);
}
END_TEST

START_TEST (only_a_proven_win_makes_up_for_not_winning_at_once)
{
  TttRating at_once = ttt_rating_exact (1, TTT_RESULT_WIN, 1);

  ck_assert_int_eq (ttt_verdict_judge (ttt_rating_estimate (0, 99), at_once),
                    TTT_VERDICT_MISSED_WIN);
  ck_assert_int_eq (ttt_verdict_judge (ttt_rating_exact (0, TTT_RESULT_WIN, 9), at_once),
                    TTT_VERDICT_OK);
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_test (tests, a_quicker_win_is_pointed_out);
  tcase_add_test (tests, the_hint_is_not_faulted);
  tcase_add_test (tests, a_game_that_slips_away_has_a_turning_point);
  tcase_add_test (tests, a_slide_is_marked_even_if_the_game_is_drawn);
  tcase_add_test (tests, a_lost_position_is_not_lost_again);
  add_table_test (tests, an_estimate_is_judged_by_the_size_of_the_fall, falls);
  tcase_add_test (tests, only_a_proven_win_makes_up_for_not_winning_at_once);
}
