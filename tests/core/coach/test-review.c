#include "support.h"

#include "ttt-review-text.h"

static TttReview *
review_game (const char *game)
{
  g_autoptr (TttHistory) history = read_game (game);
  int n_done = 0;
  TttReview *review = ttt_review_new (history, (TttStop){ 0 }, &n_done);

  ck_assert_int_eq (n_done, ttt_history_get_cursor (history));
  return review;
}

static const struct
{
  const char *game;
  gboolean against_perfect;
  const char *summary;
} summaries[] = {
  { "1 2 5 9 7 3 4", FALSE, "Move 2 lost the game. The center would have drawn." },
  { "5 2 1 9 7 3 4", FALSE, "Move 2 lost the game. A corner would have drawn." },
  { "9 5 1 3 7 8 4", FALSE, "Move 4 lost the game. An edge would have drawn." },
  { "1 2 3 4 7 6 9 8 5", FALSE, "Move 8 lost the game. Center would have won." },
  { "1 2 3 5 4 6 8 7 9", FALSE, "Move 7 missed a win. Bottom left would have won." },
  { "9 5 1 2 8 7 3 6 4", FALSE, "Nobody went wrong. Well played!" },
  { "9 5 1 2 8 7 3 6 4", TRUE,
    "A draw against Perfect is the best that anyone can do. Well played!" },
  { "vanishing: 2 5 1 9 3", FALSE,
    "Nobody went wrong. X could force a win from the very first move." },
};

START_TEST (the_deciding_move_is_named)
{
  g_autoptr (TttReview) review = review_game (summaries[_i].game);

  assert_text (ttt_review_text_for_game (review, summaries[_i].against_perfect),
               summaries[_i].summary);
}
END_TEST

START_TEST (values_are_put_into_words)
{
  g_autoptr (TttReview) review = review_game ("5 2");
  TttStep step = ttt_review_get_step (review, 1);

  assert_text (ttt_review_text_for_ratings (&step),
               "Safe squares: Top left, Top right, Bottom left, Bottom right. "
               "Losing squares: Top middle, Middle left, Middle right, Bottom middle.");
}
END_TEST

static gboolean
has_begun (gpointer n_done)
{
  return *(int *) n_done > 0;
}

START_TEST (a_review_can_be_stopped)
{
  g_autoptr (TttHistory) history = read_game (ULTIMATE_WIN);
  int n_done = 0;

  ck_assert_ptr_null (ttt_review_new (history, (TttStop){ has_begun, &n_done }, &n_done));
  ck_assert_int_eq (n_done, 1);
}
END_TEST

void
add_tests (TCase *tests)
{
  add_table_test (tests, the_deciding_move_is_named, summaries);
  tcase_add_test (tests, values_are_put_into_words);
  tcase_add_test (tests, a_review_can_be_stopped);
}
