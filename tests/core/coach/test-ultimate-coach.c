/* What the coach says about Ultimate must be true too. A claim about the board is checked by
 * playing it out, a claim of a result by the oracle, and only what is proven may go without a
 * hedge. */

#include "support.h"

#include "oracle.h"
#include "ttt-hint-text.h"
#include "ttt-review-text.h"
#include "ttt-text.h"

enum
{
  /* The oracle is too slow to look further. Longer proofs are taken from the search. */
  HORIZON = 7,
};

typedef struct
{
  const TttStep *step;
  TttRating rating;
  TttPosition after;
  TttMark mover;
  TttMark other;
} Facts;

static int n_checked_by_oracle;

static gboolean
is_proven (const TttStep *step, TttRating rating, TttResult result)
{
  if (!rating.exact || rating.result != result)
    return FALSE;
  if (rating.distance > HORIZON)
    return TRUE;
  n_checked_by_oracle++;
  return ttt_rating_rank (oracle_rate (&step->before, rating.move, HORIZON)) ==
         ttt_rating_rank (rating);
}

static int
count_proven_losses (const TttStep *step)
{
  int count = 0;

  for (int i = 0; i < step->ratings.n_moves; i++)
    count += step->ratings.moves[i].exact && step->ratings.moves[i].result == TTT_RESULT_LOSS;
  return count;
}

static gboolean
can_win_a_board (const TttPosition *position)
{
  TttMove moves[TTT_MAX_MOVES];

  for (int n = ttt_position_list_moves (position, moves); n > 0; n--)
    if (ttt_position_after (position, moves[n - 1]).lined[position->turn] !=
        position->lined[position->turn])
      return TRUE;
  return FALSE;
}

static int
count_threats (const TttPosition *position, TttMark mark, int board)
{
  int count = 0;

  for (int square = 0; square < TTT_N_SQUARES; square++)
    count += ttt_grid_contains (ttt_position_get_free (position, board), square) &&
             ttt_grid_has_line (position->marks[mark][board] | 1 << square);
  return count;
}

/* Writes the move's name as “@”, the mover as “M”, the other player as “T”, its distance as “N” and
 * its chances as “P”. */
static char *
generalize (const char *sentence, const Facts *f)
{
  g_autofree char *name = ttt_text_name_move (&f->step->before, f->rating.move);
  g_autofree char *distance = g_strdup_printf (" %d moves", f->rating.distance);
  g_autofree char *percent = g_strdup_printf (" %d%%", f->rating.percent);
  GString *text = g_string_new (sentence);

  g_string_replace (text, name, "@", 0);
  g_string_replace (text, ttt_mark_letter (f->mover), "M", 0);
  g_string_replace (text, ttt_mark_letter (f->other), "T", 0);
  g_string_replace (text, distance, " N moves", 0);
  g_string_replace (text, percent, " P", 0);
  return g_string_free (text, FALSE);
}

/* A sentence that is not listed here fails, so a new one cannot go unchecked. */
static gboolean
is_true (const char *sentence, const Facts *f)
{
  g_autofree char *claim = generalize (sentence, f);
  const TttPosition *before = &f->step->before;
  int board = ttt_move_board (f->rating.move);
  int shortfall = f->step->best.rating.percent - f->rating.percent;
  gboolean wins = is_proven (f->step, f->rating, TTT_RESULT_WIN);
  gboolean draws = is_proven (f->step, f->rating, TTT_RESULT_DRAW);
  gboolean loses = is_proven (f->step, f->rating, TTT_RESULT_LOSS);
  gboolean was_lost = loses && count_proven_losses (f->step) == f->step->ratings.n_moves;
  gboolean wins_board = ttt_position_get_board_owner (&f->after, board) == f->mover;
  gboolean blocks =
      ttt_grid_has_line (before->marks[f->other][board] | 1 << ttt_move_square (f->rating.move));
  const struct
  {
    const char *claim;
    gboolean holds;
  } claims[] = {
    { "@ wins the game!", ttt_position_get_winner (&f->after) == f->mover },
    { "@ would have won.", ttt_position_get_winner (&f->after) == f->mover },
    { "@ ends the game in a draw.", f->after.outcome == TTT_OUTCOME_DRAW },
    { "@ forces a win in N moves, counting both players.", wins },
    { "@ would have forced a win.", wins },
    { "@ would have drawn.", draws },
    { "@ is safe: T cannot force a win.", draws },
    { "@ is the only safe move.", draws },
    { "Any other lets T force a win.",
      count_proven_losses (f->step) == f->step->ratings.n_moves - 1 },
    { "@ is the only move left.", f->step->ratings.n_moves == 1 },
    { "T can force a win.", was_lost },
    { "@ holds out as long as possible.", f->rating.distance == f->step->best.rating.distance },
    { "@ cannot save the game: T can already force a win.", was_lost },
    { "@ lets T force a win.", loses },
    { "This lets T force a win.", loses },
    { "This probably lets T win.", !f->rating.exact && f->rating.percent < 50 },
    { "This lets a win slip away.",
      draws && is_proven (f->step, f->step->best.rating, TTT_RESULT_WIN) },
    { "This may let a win slip away.",
      !wins && f->step->best.rating.percent > 50 && shortfall > 0 },
    { "@ looks best.", !f->rating.exact && f->rating.move == f->step->best.rating.move },
    { "@ looks better.", !f->rating.exact && f->rating.percent > f->step->played.percent },
    { "@ looks good.", shortfall <= 5 },
    { "@ looks a little risky.", shortfall > 5 },
    { "M’s chances: about P.", !f->rating.exact },
    { "It wins that board.", wins_board },
    { "@ wins that board.", wins_board },
    { "It blocks T’s line there.", blocks },
    { "@ blocks T’s line.", blocks },
    { "@ makes a threat there.", count_threats (&f->after, f->mover, board) > 0 },
    { "T cannot win a board next.", !can_win_a_board (&f->after) },
    { "@ lets T win a board.", can_win_a_board (&f->after) },
    { "@ lets T choose any open board.",
      ttt_grid_contains (f->after.closed, ttt_move_square (f->rating.move)) },
  };

  for (guint i = 0; i < G_N_ELEMENTS (claims); i++)
    if (g_str_equal (claim, claims[i].claim))
      return claims[i].holds;
  return FALSE;
}

/* The first sentence is about @first, and the rest about @rest. */
static void
check_text_take (char *text, const TttStep *step, TttRating first, TttRating rest)
{
  g_auto (GStrv) sentences = g_regex_split_simple ("(?<=\\.) ", text, 0, 0);

  for (int i = 0; sentences[i] != NULL; i++)
    {
      TttRating rating = i == 0 ? first : rest;
      Facts facts = { step, rating, ttt_position_after (&step->before, rating.move),
                      step->before.turn, ttt_mark_other (step->before.turn) };

      if (!is_true (sentences[i], &facts))
        ck_abort_msg ("False: “%s” in “%s”", sentences[i], text);
    }
  g_free (text);
}

static void
check_position (const TttPosition *position)
{
  TttRatings ratings;
  TttStep step;

  ttt_coach_rate (position, 5000, (TttStop){ 0 }, &ratings);
  for (int i = 0; i < ratings.n_moves; i++)
    {
      step = ttt_review_judge (position, &ratings, ratings.moves[i].move);
      check_text_take (ttt_review_text_for_step (&step), &step, step.played,
                       step.verdict == TTT_VERDICT_OK ? step.played : step.best.rating);
      if (step.played.move == step.best.rating.move)
        check_text_take (ttt_hint_text (position, step.best), &step, step.best.rating,
                         step.best.rating);
    }
}

START_TEST (every_sentence_about_every_move_is_true)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int n_games = 0; n_games < 20; n_games++)
    for (TttPosition position = ttt_position_start (TTT_RULES_ULTIMATE, TTT_MARK_X);
         !ttt_position_is_over (&position);
         ttt_position_apply (&position, pick_any_move (&position, rand)))
      check_position (&position);
  ck_assert_int_gt (n_checked_by_oracle, 300);
}
END_TEST

static const char *const games[] = { ULTIMATE_WIN, ULTIMATE_DRAW };

START_TEST (a_summary_is_hedged_unless_it_is_proven)
{
  g_autoptr (TttHistory) history = read_game (games[_i]);
  int n_done = 0;
  g_autoptr (TttReview) review = ttt_review_new (history, (TttStop){ 0 }, &n_done);
  g_autofree char *summary = ttt_review_text_for_game (review, TRUE);
  int index = ttt_review_get_deciding_move (review);

  ck_assert_int_eq (
      g_regex_match_simple ("^(Move \\d+ (probably|may)|No single move seems) ", summary, 0, 0),
      index < 0 || !ttt_review_get_step (review, index).proven);
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_test (tests, every_sentence_about_every_move_is_true);
  add_table_test (tests, a_summary_is_hedged_unless_it_is_proven, games);
}
