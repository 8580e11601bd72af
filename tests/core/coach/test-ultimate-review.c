/* Whole Ultimate games. Each review takes seconds, so each game is checked for everything at once.
 */

#include "support.h"

#include "ttt-exercise-text.h"
#include "ttt-review-text.h"
#include "ttt-review.h"
#include "ttt-search.h"

/* A proof is never forgotten, and never contradicted. */
static void
check_consistency (const TttReviewedMove *previous, const TttReviewedMove *reviewed)
{
  if (previous->played.exact)
    require (ttt_rating_is (reviewed->best.rating, TTT_RESULT_WIN - previous->played.result));
}

static void
check_variation (const TttReviewedMove *reviewed, TttMove move)
{
  TttPlayout variation = ttt_variation_find (&reviewed->before, &reviewed->ratings, move);
  TttPosition position = reviewed->before;

  for (int i = 0; i < variation.n_moves; i++)
    {
      require (ttt_position_check (&position, variation.moves[i]) == TTT_MOVE_ALLOWED);
      ttt_position_apply (&position, variation.moves[i]);
    }
  require (variation.moves[0] == move &&
           (variation.n_moves >= 3 || ttt_position_is_over (&position)));
}

/* A move is blamed by two proofs, or else by one search, which is the hint's. */
static void
check_blame (const TttReviewedMove *reviewed)
{
  TttRatings ratings;

  require (reviewed->best.rating.percent - reviewed->played.percent >= TTT_SLIP_FALL);
  if (reviewed->best.rating.exact)
    return;
  ttt_advisor_rate_for_hint (&reviewed->before, (TttStop){ 0 }, &ratings);
  require (ttt_ratings_find (&ratings, reviewed->played.move)->percent ==
               reviewed->played.percent &&
           ttt_ratings_find (&ratings, reviewed->best.rating.move)->percent ==
               reviewed->best.rating.percent);
}

static TttReview *
review_and_check (const char *game, TttMark person)
{
  g_autoptr (TttHistory) history = read_game (game);
  int n_done = 0;
  TttReview *review = ttt_review_new (history, person, (TttStop){ 0 }, &n_done);

  for (int i = 1; i < review->length; i++)
    {
      TttReviewedMove previous = ttt_review_get_move (review, i - 1);
      TttReviewedMove reviewed = ttt_review_get_move (review, i);

      check_consistency (&previous, &reviewed);
      check_variation (&reviewed, reviewed.played.move);
      check_variation (&reviewed, reviewed.best.rating.move);
      if (reviewed.verdict != TTT_VERDICT_OK)
        check_blame (&reviewed);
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

/* A separate solver shows that every move loses at move 31 of each. */
static const char *const lost_by_move_31[] = {
  "ultimate: X52 O22 X21 O11 X16 O66 X64 O44 X42 O25 X55 O58 X86 O63 X38 O83 X33 O34 X48 O84 "
  "X45 O57 X76 O69 X95 O59 X93 O31 X19 O99 X91 O13 X37 O79 X92 O28 X81 O17 X71 O18 X87 O73 "
  "X39 O77 X75 O74 X88 O82 X72 O78 X85 O89 X15 O12",
  "ultimate: X77 O72 X28 O88 X84 O44 X48 O87 X78 O89 X94 O41 X14 O43 X34 O42 X22 O25 X55 O52 "
  "X29 O99 X97 O71 X11 O19 X92 O26 X62 O24 X56 O63 X33 O31 X13 O39 X91 O17 X76 O67 X73 O35 "
  "X57 O75 X51 O18",
};

START_TEST (a_lost_position_is_not_lost_again)
{
  g_autoptr (TttReview) review = review_and_check (lost_by_move_31[_i], TTT_MARK_X);

  ck_assert_int_eq (review->summaries[30].sign, TTT_SIGN_NONE);
  ck_assert_int_lt (review->turning_point, 30);
}
END_TEST

START_TEST (a_win_that_is_kept_is_not_missed)
{
  g_autoptr (TttReview) review = review_and_check (
      "ultimate: X19 O91 X11 O17 X73 O31 X15 O55 X59 O99 X95 O56 X62 O26 X66 O63 X32 O23 X38 O86 "
      "X64 O43 X35 O54 X49 O98 X89 O94 X46 O68 X84 O44 X48 O88 X85 O29 X93 O74 X47 O76 X65 O97 "
      "X78 O81 X75 O71 X72",
      TTT_MARK_X);

  ck_assert_int_eq (ttt_review_get_move (review, 30).verdict, TTT_VERDICT_OK);
  ck_assert_int_eq (ttt_review_get_move (review, 32).verdict, TTT_VERDICT_MISSED_WIN);
}
END_TEST

START_TEST (a_reason_tells_a_wrong_move_from_every_right_one)
{
  TttExercise exercise =
      ttt_exercise_new ("ultimate: X55 O53 X32 O22 X23 O38 X81 O11 X13 O37 X71 O14 X45 O56 X67 O77",
                        TTT_TASK_FIND_BEST);
  TttJudgement judgement = ttt_exercise_judge (&exercise, &exercise.position,
                                               ttt_move_new (6, TTT_CENTER), (TttStop){ 0 });

  /* A right move lets O win the top right board. */
  ck_assert (ttt_exercise_judge (&exercise, &exercise.position, ttt_move_new (6, 2), (TttStop){ 0 })
                 .is_right);
  assert_text (ttt_exercise_text_for_judgement (&exercise, &exercise.position, &judgement),
               "You let your opponent win the center board. Your chances are about 23%.");
}
END_TEST

START_TEST (a_game_with_no_clear_mistake_slips_away)
{
  g_autoptr (TttReview) review = review_and_check (ULTIMATE_SLIPS_AWAY, TTT_MARK_X);

  ck_assert_int_eq (review->turning_point, -1);
  ck_assert_int_ge (review->summaries[review->slide_start].after, 40);
  ck_assert_int_lt (review->summaries[review->slide_start + 1].after, 40);
  ck_assert_int_le (review->summaries[review->slide_end].after, 10);
  assert_text (ttt_summary_text (review, (TttSides){ 0 }, FALSE),
               "The game slipped away, with no clear mistake.");
}
END_TEST

/* Chances of 0 and 100 stand for proofs. */
static const struct
{
  int best;
  int played;
  TttVerdict verdict;
} falls[] = {
  { 75, 68, TTT_VERDICT_OK },         { 75, 67, TTT_VERDICT_WORSE },
  { 70, 34, TTT_VERDICT_WORSE },      { 70, 25, TTT_VERDICT_LOSING },
  { 85, 55, TTT_VERDICT_MISSED_WIN }, { 30, 0, TTT_VERDICT_WORSE },
  { 100, 60, TTT_VERDICT_OK },        { 100, 50, TTT_VERDICT_MISSED_WIN },
};

static TttRating
rate (TttMove move, int percent)
{
  return percent % 100 == 0 ? ttt_rating_exact (move, percent / 50, 9)
                            : ttt_rating_estimate (move, percent);
}

START_TEST (an_estimate_is_losing_only_if_the_likely_result_changes)
{
  TttPosition position = read_position ("ultimate:");
  TttRatings ratings = { { rate (0, falls[_i].best), rate (1, falls[_i].played) }, .n_moves = 2 };

  ck_assert_int_eq (ttt_ratings_judge (&ratings, &position, 1), falls[_i].verdict);
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_test (tests, a_quicker_win_is_pointed_out);
  add_table_test (tests, a_lost_position_is_not_lost_again, lost_by_move_31);
  tcase_add_test (tests, a_win_that_is_kept_is_not_missed);
  tcase_add_test (tests, a_reason_tells_a_wrong_move_from_every_right_one);
  tcase_add_test (tests, a_game_with_no_clear_mistake_slips_away);
  add_table_test (tests, an_estimate_is_losing_only_if_the_likely_result_changes, falls);
}
