#include "support.h"

#include "claims.h"
#include "oracle.h"
#include "ttt-review-text.h"
#include "ttt-review.h"

static TttReview *
review_history (const TttHistory *history, TttMark person)
{
  int n_done = 0;
  TttReview *review = ttt_review_new (history, person, (TttStop){ 0 }, &n_done);

  require (n_done == ttt_history_get_cursor (history));
  return review;
}

static TttReview *
review_game (const char *game, TttMark person)
{
  g_autoptr (TttHistory) history = read_game (game);

  return review_history (history, person);
}

static const struct
{
  const char *game;
  TttMark person;
  const char *summary;
} summaries[] = {
  { "1 2 5 9 7 3 4", TTT_MARK_X, "You made a fork: two ways to win!" },
  { "1 4 2 5 3", TTT_MARK_X, "You saw your chance and finished your line!" },
  { "misere: 1 4 2 5 3", TTT_MARK_O, "You never made a line. Well done!" },
  { "vanishing: 2 5 9 1 7 8 3 6 5", TTT_MARK_X, "You aimed at the mark that was leaving. Clever!" },
  { "1 2 5 9 7 3 4", TTT_MARK_O, "Next time, take the center first." },
  { "5 2 1 9 7 3 4", TTT_MARK_O, "Next time, answer the center with a corner." },
  { "9 5 1 3 7 8 4", TTT_MARK_O, "Next time, watch out for a fork." },
  { "1 2 3 4 7 6 9 8 5", TTT_MARK_O, "Next time, look for your own win first." },
  { "1 5 2 4 3", TTT_MARK_O, "Next time, block your opponent’s line." },
  /* X was lost a move earlier, to a fork that never came. */
  { "X4 O1 X7 O2 X6 O3", TTT_MARK_X, "Next time, block your opponent’s line." },
  { "1 2 5 9 7 3 4", TTT_MARK_NONE, "X made a fork: two ways to win!" },
  { "1 2 3 5 4 6 8 7 9", TTT_MARK_X, "You could have won! Review shows where." },
  /* X went wrong, and then O missed the win. */
  { "misere: 1 5 9 2 8 7 3 6 4", TTT_MARK_X,
    "A lucky escape! Review shows how you could have lost." },
  { "9 5 1 2 8 7 3 6 4", TTT_MARK_X, "Nobody went wrong. Well played!" },
  { "vanishing: 2 5 1 9 3", TTT_MARK_O, "Next time, block your opponent’s line." },
  { "vanishing: 2 5 9 1 7 8 3 6 5", TTT_MARK_O, "You had a better move. Review shows it." },
};

START_TEST (the_summary_is_for_the_person)
{
  g_autoptr (TttReview) review = review_game (summaries[_i].game, summaries[_i].person);

  assert_text (ttt_summary_text (review, (TttSides){ 0 }, FALSE), summaries[_i].summary);
}
END_TEST

START_TEST (a_draw_against_perfect_is_praised)
{
  g_autoptr (TttReview) review = review_game ("9 5 1 2 8 7 3 6 4", TTT_MARK_X);

  assert_text (ttt_summary_text (review, (TttSides){ 0 }, TRUE),
               "A draw is the best that anyone can do against Perfect!");
}
END_TEST

typedef struct
{
  TttPosition before;
  TttPosition after;
  TttRating played;
  TttRating best;
} Move;

static Move
ask_oracle (const TttHistory *history, int index)
{
  Move m = { ttt_history_replay (history, index), ttt_history_replay (history, index + 1) };
  TttMove moves[TTT_MAX_MOVES];

  m.best = m.played =
      oracle_rate (&m.before, ttt_history_get_move (history, index), ORACLE_FOREVER);
  for (int n = ttt_position_list_moves (&m.before, moves); n > 0; n--)
    {
      TttRating value = oracle_rate (&m.before, moves[n - 1], ORACLE_FOREVER);

      if (ttt_rating_rank (value) > ttt_rating_rank (m.best))
        m.best = value;
    }
  return m;
}

/* To lose at once is a mistake even in a lost game, if that could have been put off. */
static gboolean
is_mistake (Move m)
{
  return m.played.result < m.best.result ||
         (m.best.result == TTT_RESULT_LOSS && m.played.distance <= 2 && m.best.distance > 2);
}

/* The last mistake by @mover, or by anyone for TTT_MARK_NONE, or -1. */
static int
find_last_mistake (const TttHistory *history, TttMark mover)
{
  for (int i = ttt_history_get_cursor (history) - 1; i >= 0; i--)
    {
      Move m = ask_oracle (history, i);

      if (is_mistake (m) && (mover == TTT_MARK_NONE || m.before.turn == mover))
        return i;
    }
  return -1;
}

static gboolean
is_safe (const TttPosition *position, TttMove move)
{
  return ttt_position_check (position, move) == TTT_MOVE_ALLOWED &&
         oracle_rate (position, move, ORACLE_FOREVER).result != TTT_RESULT_LOSS;
}

/* A win in three moves that cannot be stopped is a fork in Classic, and in Vanishing, where only
 * two marks last, a line through the one that leaves. */
static gboolean
is_true_lesson (const char *text, const TttHistory *history, int index)
{
  Move m = ask_oracle (history, index);
  TttRulesId rules = m.before.rules;
  int to_win = m.best.result == TTT_RESULT_WIN ? m.best.distance : 0;
  const Claim claims[] = {
    { "Next time, look for your own win first.", NULL, to_win == 1 },
    { "Next time, block your opponent’s line.", NULL, m.played.distance == 2 },
    { "Next time, look for a fork of your own.", NULL, rules == TTT_RULES_CLASSIC && to_win == 3 },
    { "Next time, watch out for a fork.", NULL,
      rules == TTT_RULES_CLASSIC && m.played.distance >= 4 &&
          ask_oracle (history, ttt_history_get_cursor (history) - 3).played.distance == 3 },
    { "Next time, take the center first.", NULL, index < 2 && is_safe (&m.before, 4) },
    { "Next time, answer the center with a corner.", NULL,
      m.before.recent[0] == 4 && is_safe (&m.before, 0) },
    { "Next time, play opposite the last move.", NULL,
      is_safe (&m.before, 8 - m.before.recent[0]) },
    { "Next time, check that your move makes no line.", NULL, m.played.distance == 1 },
    { "Next time, watch which of your marks will leave.", NULL,
      rules == TTT_RULES_VANISHING && m.played.distance == 4 },
    { "You had a better move. Review shows it.", NULL, is_mistake (m) },
  };

  return claims_support (claims, G_N_ELEMENTS (claims), text, TRUE);
}

static gboolean
is_true_summary (const char *text, const TttHistory *history, TttMark person, int turning_point)
{
  const TttPosition *final = ttt_history_get_position (history);
  TttMark winner = ttt_position_get_winner (final);
  gboolean won = winner != TTT_MARK_NONE && winner == person;
  gboolean drawn = winner == TTT_MARK_NONE;
  gboolean faultless = find_last_mistake (history, TTT_MARK_NONE) < 0;
  TttRating idea = ask_oracle (history, ttt_history_get_cursor (history) - 3).played;
  gboolean unstoppable = !drawn && idea.result == TTT_RESULT_WIN && idea.distance == 3;
  gboolean forked = unstoppable && final->rules == TTT_RULES_CLASSIC;
  Move named = ask_oracle (history, MAX (turning_point, 0));
  gboolean is_own = is_mistake (named) && named.before.turn == person;
  const Claim claims[] = {
    { "You made a fork: two ways to win!", NULL, won && forked },
    { "You aimed at the mark that was leaving. Clever!", NULL,
      won && unstoppable && final->rules == TTT_RULES_VANISHING },
    { "You never made a line. Well done!", NULL,
      won && !ttt_grid_has_line (final->marks[person][0]) },
    { "You saw your chance and finished your line!", NULL,
      won && ttt_grid_has_line (final->marks[person][0]) },
    { "You could have won! Review shows where.", NULL,
      is_own && named.best.result == TTT_RESULT_WIN },
    { "A lucky escape! Review shows how you could have lost.", NULL,
      drawn && is_own && named.played.result == TTT_RESULT_LOSS },
    { "Winner made a fork: two ways to win!", NULL, forked },
    { "Winner aimed at the mark that was leaving. Clever!", NULL,
      unstoppable && final->rules == TTT_RULES_VANISHING },
    { "Winner never made a line. Well done!", NULL,
      !drawn && !ttt_grid_has_line (final->marks[winner][0]) },
    { "Winner saw the chance and finished a line!", NULL,
      !drawn && ttt_grid_has_line (final->marks[winner][0]) },
    { named.before.turn == TTT_MARK_X ? "X could have won! Review shows where."
                                      : "O could have won! Review shows where.",
      NULL, is_mistake (named) && named.best.result == TTT_RESULT_WIN },
    { "Nobody went wrong. Well played!", NULL, faultless },
    { "Nobody went wrong. Whoever starts has a sure way to win.", NULL,
      faultless && ask_oracle (history, 0).best.result == TTT_RESULT_WIN },
  };

  if (g_str_has_prefix (text, "Next time") || g_str_has_prefix (text, "You had"))
    return !won && !drawn && turning_point == find_last_mistake (history, person) &&
           is_true_lesson (text, history, turning_point);
  return claims_support (claims, G_N_ELEMENTS (claims), text, TRUE);
}

START_TEST (every_summary_is_true)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int n_games = 0; n_games < 3000; n_games++)
    {
      g_autoptr (TttHistory) history = play_random_game (_i, 1000, rand);
      TttMark person = (TttMark[]){ TTT_MARK_X, TTT_MARK_O, TTT_MARK_NONE }[n_games % 3];
      g_autoptr (TttReview) review = review_history (history, person);
      TttMark winner = ttt_position_get_winner (ttt_history_get_position (history));
      TttSides sides = {
        person, { winner == TTT_MARK_X ? "Winner" : NULL, winner == TTT_MARK_O ? "Winner" : NULL }
      };
      g_autofree char *text = ttt_summary_text (review, sides, FALSE);

      if (!is_true_summary (text, history, person, review->turning_point))
        ck_abort_msg ("False of game %d: %s", n_games, text);
      require (g_utf8_strlen (text, -1) <= MAX_SUMMARY_CHARACTERS);
    }
}
END_TEST

START_TEST (the_point_of_view_never_changes_sides)
{
  static const int for_o[] = { 50, 0, 50, 50 };
  g_autoptr (TttReview) as_o = review_game ("1 2 3 5", TTT_MARK_O);
  g_autoptr (TttReview) as_x = review_game ("1 2 3 5", TTT_MARK_X);

  for (int i = 0; i < 4; i++)
    {
      ck_assert_int_eq (as_o->summaries[i].after, for_o[i]);
      ck_assert_int_eq (as_x->summaries[i].after, 100 - for_o[i]);
    }
}
END_TEST

START_TEST (places_and_values_are_put_into_words)
{
  g_autoptr (TttReview) review = review_game ("5 2", TTT_MARK_O);
  TttReviewedMove first = ttt_review_get_move (review, 0);
  TttReviewedMove reviewed = ttt_review_get_move (review, 1);

  assert_text (ttt_review_text_in_full (&first, TTT_MARK_O),
               "Move by X: Center. Your opponent takes the center.");
  assert_text (ttt_review_text_in_full (&reviewed, TTT_MARK_X),
               "Move by O: Top middle. Your opponent’s move gives you a sure way to win. The "
               "coach’s choice: Top left.");
  assert_text (ttt_review_text_for_ratings (&reviewed),
               "Safe squares: Top left, Top right, Bottom left, Bottom right. "
               "Losing squares: Top middle, Middle left, Middle right, Bottom middle.");
}
END_TEST

START_TEST (a_very_long_game_is_reviewed)
{
  static const TttMove round[] = { 0, 1, 2, 3, 5, 6, 7, 8 };
  g_autoptr (TttHistory) history = read_game ("vanishing:");
  g_autoptr (TttReview) review = NULL;

  for (int i = 0; i < 500000; i++)
    require (ttt_history_play (history, round[i % 8]) == TTT_MOVE_ALLOWED);
  review = review_history (history, TTT_MARK_O);
  ck_assert_int_eq (ttt_review_get_move (review, 499999).played.move, 8);
  ck_assert_int_eq (review->summaries[0].before, 0);
}
END_TEST

static gboolean
has_begun (gpointer n_done)
{
  return *(int *) n_done > 0;
}

static const char *const games_to_stop[] = { "1 2 5 9 7 3 4", ULTIMATE_WIN };

START_TEST (a_review_can_be_stopped)
{
  g_autoptr (TttHistory) history = read_game (games_to_stop[_i]);
  int n_done = 0;

  ck_assert_ptr_null (
      ttt_review_new (history, TTT_MARK_X, (TttStop){ has_begun, &n_done }, &n_done));
  ck_assert_int_eq (n_done, 1);
}
END_TEST

void
add_tests (TCase *tests)
{
  add_table_test (tests, the_summary_is_for_the_person, summaries);
  tcase_add_test (tests, a_draw_against_perfect_is_praised);
  tcase_add_loop_test (tests, every_summary_is_true, 0, TTT_RULES_ULTIMATE);
  tcase_add_test (tests, the_point_of_view_never_changes_sides);
  tcase_add_test (tests, places_and_values_are_put_into_words);
  tcase_add_test (tests, a_very_long_game_is_reviewed);
  add_table_test (tests, a_review_can_be_stopped, games_to_stop);
}
