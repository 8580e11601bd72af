/* What the coach says about Ultimate must be true too. A claim about the board is checked by
 * playing it out, a claim of a result by the oracle, and only what is proven may go without a
 * hedge. */

#include "support.h"

#include "claims.h"
#include "oracle.h"
#include "ttt-advice-text.h"
#include "ttt-advisor.h"
#include "ttt-review-text.h"
#include "ttt-review.h"
#include "ttt-search.h"

enum
{
  /* The oracle is too slow to look further. Longer proofs are taken from the search. */
  HORIZON = 7,
};

typedef struct
{
  const TttReviewedMove *reviewed;
  const TttPosition *before;
  TttPosition after;
  TttRating rating;
  TttAdvice drawn;
  TttMark mover;
  TttMark other;
  gboolean was_hint;
} Facts;

static int n_checked_by_oracle;

static void
check_proof (const TttPosition *position, TttRating rating)
{
  if (!rating.exact || rating.distance > HORIZON)
    return;
  n_checked_by_oracle++;
  require (ttt_rating_rank (oracle_rate (position, rating.move, HORIZON)) ==
           ttt_rating_rank (rating));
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

static gboolean
has_choice (const TttPosition *position)
{
  return ttt_grid_count (ttt_position_get_boards_in_play (position)) > 1;
}

static gboolean
most_moves_give_something (const TttPosition *position)
{
  TttMove moves[TTT_MAX_MOVES];
  int balance = 0;

  for (int n = ttt_position_list_moves (position, moves); n > 0; n--)
    {
      TttPosition next = ttt_position_after (position, moves[n - 1]);

      balance += can_win_a_board (&next) || has_choice (&next) ? 1 : -1;
    }
  return balance > 0;
}

/* Whether lines are drawn for @mark, and each has @n_own of its marks and @n_others of the other's.
 */
static gboolean
shows (const Facts *f, const TttPosition *position, TttMark mark, int n_own, int n_others)
{
  for (int i = 0; i < TTT_N_LINES; i++)
    if (f->drawn.lines[mark] >> i & 1 &&
        (ttt_grid_count (ttt_grid_lines[i] & position->marks[mark][f->drawn.board]) != n_own ||
         ttt_grid_count (ttt_grid_lines[i] &
                         position->marks[ttt_mark_other (mark)][f->drawn.board]) != n_others))
      return FALSE;
  return f->drawn.lines[mark] != 0;
}

static gsize
list_board_claims (const Facts *f, Claim *list)
{
  int board = ttt_move_board (f->rating.move);
  int sent_to = ttt_position_get_forced_board (&f->after);
  gboolean here = f->drawn.board == board;
  gboolean blocks =
      here && shows (f, f->before, f->other, 2, 0) && shows (f, &f->after, f->other, 2, 1);
  gboolean wins_board = here && shows (f, &f->after, f->mover, 3, 0);
  gboolean offers = shows (f, &f->after, f->other, 2, 0) &&
                    ttt_grid_contains (ttt_position_get_boards_in_play (&f->after), f->drawn.board);
  gboolean missed = oracle_wins_within (f->before, f->mover, 1) &&
                    ttt_position_get_winner (&f->after) != f->mover &&
                    shows (f, f->before, f->mover, 2, 0);
  gboolean sends_safely = !can_win_a_board (&f->after) && most_moves_give_something (f->before);
  const Claim claims[] = {
    { "Here you finish your line and win!", "Your opponent finishes a line and wins.",
      wins_board && ttt_position_get_winner (&f->after) == f->mover },
    { "You can win right now. Can you see where?", NULL,
      wins_board && ttt_position_get_winner (&f->after) == f->mover },
    { "You could have finished your line and won at once!",
      "Your opponent could have won at once, but did not.", missed },
    { "You are still winning, but you could have won at once.", NULL,
      missed && ttt_rating_is (f->rating, TTT_RESULT_WIN) },
    { "This move ends the game in a draw.", "This move ends the game in a draw.",
      f->after.outcome == TTT_OUTCOME_DRAW },
    { "Here you win a board.", "Your opponent wins a board.", wins_board },
    { "You can win a board. Can you see where?", NULL, wins_board },
    { "Here you block your opponent’s line.", "Your opponent blocks your line.", blocks },
    { "Your opponent has a threat. Can you block it?", NULL, blocks },
    { "Here you make a threat on this board.", "Your opponent makes a threat on this board.",
      here && shows (f, &f->after, f->mover, 2, 0) && !shows (f, f->before, f->mover, 2, 0) },
    { "You send your opponent where no board can be won yet.",
      "Your opponent sends you where no board can be won yet.", sends_safely },
    { "Watch where you send your opponent. Most moves give something away.", NULL, sends_safely },
    { "You send your opponent to a board that they can win.",
      "Your opponent sends you to a board that you can win.", offers && sent_to >= 0 },
    { "You send your opponent where they can win the game.",
      "Your opponent sends you where you can win the game.",
      offers && oracle_wins_within (&f->after, f->other, 1) },
    { "You give your opponent a free choice: any open board.",
      "Your opponent gives you a free choice: any open board.", has_choice (&f->after) },
    { "You keep your opponent on the same board.", "Your opponent keeps you on the same board.",
      sent_to == board },
    { "You send your opponent to an empty board.", "Your opponent sends you to an empty board.",
      sent_to >= 0 && ttt_position_get_free (&f->after, sent_to) == TTT_ALL_SQUARES },
  };

  memcpy (list, claims, sizeof claims);
  return G_N_ELEMENTS (claims);
}

static const char *const places[] = { "top left",    "top middle",    "top right",
                                      "middle left", "center",        "middle right",
                                      "bottom left", "bottom middle", "bottom right" };

/* What Show Me would play for the move being checked. It takes a search, so it is found once. */
static TttVariation variation;

/* The position after its first @n_moves. */
static TttPosition
look_ahead (const Facts *f, int n_moves)
{
  TttPosition position = *f->before;

  for (int i = 0; i < MIN (n_moves, variation.n_moves); i++)
    ttt_position_apply (&position, variation.moves[i]);
  return position;
}

static gboolean
has_threat (const TttPosition *position, TttMark mark, int board)
{
  return !ttt_grid_contains (position->closed, board) &&
         (ttt_grid_find_completions (position->marks[mark][board]) &
          ttt_position_get_free (position, board)) != 0;
}

/* Of the legal moves: how many give neither a board nor a choice, and how many leave a threat in
 * their board. */
static void
survey (const TttPosition *position, int *n_harmless, int *n_threats)
{
  TttMove moves[TTT_MAX_MOVES];

  for (int n = ttt_position_list_moves (position, moves); n > 0; n--)
    {
      TttPosition next = ttt_position_after (position, moves[n - 1]);

      *n_harmless += !can_win_a_board (&next) && !has_choice (&next);
      *n_threats += has_threat (&next, position->turn, ttt_move_board (moves[n - 1]));
    }
}

static gboolean
is_bad_board (const TttPosition *position, int board)
{
  int n_harmless = 0;

  survey (position, &n_harmless, &(int){ 0 });
  return ttt_position_get_forced_board (position) == board && n_harmless == 0;
}

static gboolean
is_in_no_line (const TttPosition *position, TttMark mark, int board)
{
  for (int i = 0; i < TTT_N_LINES; i++)
    if (ttt_grid_contains (ttt_grid_lines[i], board) &&
        (ttt_grid_lines[i] & position->closed & ~position->lined[mark]) == 0)
      return FALSE;
  return TRUE;
}

/* Whether the opponent needs one more board, at the moment when they have won @board. */
static gboolean
leaves_one_to_win (const Facts *f, int board)
{
  TttPosition position = f->after;

  for (int i = 2; !ttt_grid_contains (position.closed, board); i++)
    position = look_ahead (f, i);
  return (ttt_grid_find_completions (position.lined[f->other]) & ~position.closed) != 0;
}

/* The board that a sentence names stands in it as “named”. */
static gsize
list_strategy_claims (const Facts *f, Claim *list)
{
  int board = f->drawn.board;
  TttPosition replied = look_ahead (f, 2);
  TttPosition continued = look_ahead (f, 3);
  TttPosition end = look_ahead (f, TTT_VARIATION_LENGTH);
  gboolean is_open = !ttt_grid_contains (f->before->closed, board);
  gboolean wins = is_open && ttt_position_get_board_owner (&end, board) == f->mover;
  gboolean loses = is_open && ttt_position_get_board_owner (&end, board) == f->other;
  int n_threats = 0;
  const Claim claims[] = {
    { "Now you have two boards in a line.", NULL,
      (ttt_grid_find_completions (f->after.lined[f->mover]) & ~f->after.closed) != 0 },
    { "You send your opponent where they cannot make a threat.", NULL,
      (survey (&f->after, &(int){ 0 }, &n_threats), n_threats == 0) },
    { "You will probably get a free choice next.", NULL, has_choice (&replied) },
    { "Each move in the named board then gives you a board or a free choice.", NULL,
      is_bad_board (&f->after, board) },
    { "Your opponent cannot make a line through the named board.", NULL,
      is_in_no_line (&f->after, f->other, board) },
    { "You will probably win the named board soon.", NULL, wins },
    { "You will probably lose a board, but win the named one.", NULL,
      wins && end.lined[f->other] != f->before->lined[f->other] },
    { "You will probably make a threat in the named board next.", NULL,
      has_threat (&continued, f->mover, board) },
    { "Your opponent will probably win the named board, and have two boards in a line.",
      "You will probably win the named board, and have two boards in a line.",
      loses && leaves_one_to_win (f, board) },
    { "You can now be sent to the named board, where each move gives something away.",
      "You can now send your opponent to the named board, where each move gives something away.",
      is_bad_board (&replied, board) },
    { "Your opponent will probably win the named board soon.",
      "You will probably win the named board soon.", loses },
    { "Your opponent can now make a threat in the named board.",
      "You can now make a threat in the named board.", has_threat (&replied, f->other, board) },
  };

  memcpy (list, claims, sizeof claims);
  return G_N_ELEMENTS (claims);
}

static gsize
list_result_claims (const Facts *f, int number, Claim *list)
{
  const TttRatings *ratings = &f->reviewed->ratings;
  TttRating best = f->reviewed->best.rating;
  gboolean wins = ttt_rating_is (f->rating, TTT_RESULT_WIN);
  gboolean draws = ttt_rating_is (f->rating, TTT_RESULT_DRAW);
  gboolean loses = ttt_rating_is (f->rating, TTT_RESULT_LOSS);
  gboolean could_win = ttt_rating_is (best, TTT_RESULT_WIN);
  int n_losing = ttt_ratings_count (ratings, TTT_RESULT_LOSS);
  gboolean in_time = number == f->rating.distance / 2;
  const Claim claims[] = {
    { "This way you can win within # moves, whatever your opponent does.", NULL,
      wins && number == (f->rating.distance + 1) / 2 },
    { NULL, "Your opponent can win, whatever you do.", wins },
    { "You can win within # moves.", "Your opponent can win within # moves.", wins && in_time },
    { "You can win within 1 move.", "Your opponent can win within 1 move.", wins && in_time },
    { "Your opponent can win within # moves.", "You can win within # moves.", loses && in_time },
    { "Your opponent can win within 1 move.", "You can win within 1 move.", loses && in_time },
    { "Nobody has a sure way to win.", "Nobody has a sure way to win.", draws },
    { "This move keeps you safe: your opponent has no sure way to win.",
      "Your opponent plays a safe move.", draws },
    { "This is your only safe move. Any other gives your opponent a sure way to win.",
      "Your opponent finds the only safe move.", draws && n_losing == ratings->n_moves - 1 },
    { "There is no other move.", "There is no other move.", ratings->n_moves == 1 },
    { "Your opponent has a sure way to win, but this move makes it take longest.", NULL,
      n_losing == ratings->n_moves && f->rating.distance == best.distance },
    { "Your opponent can win, whatever you do.", "You can win, whatever your opponent does.",
      n_losing == ratings->n_moves },
    { "Now your opponent has a sure way to win.", "Now you have a sure way to win.", loses },
    { "Your move gives your opponent a sure way to win.",
      "Your opponent’s move gives you a sure way to win.",
      loses && best.exact && best.result != TTT_RESULT_LOSS },
    { "You had a sure way to win here.", "Your opponent had a sure way to win here.",
      could_win && !wins },
    { "Even the hint picks this move. But the coach looked further, and it loses.", NULL,
      f->was_hint && loses },
    { "Even the hint picks this move. But the coach looked further, and it misses a win.", NULL,
      f->was_hint && draws && could_win },
  };

  memcpy (list, claims, sizeof claims);
  return G_N_ELEMENTS (claims);
}

static gsize
list_estimate_claims (const Facts *f, const char *text, gboolean is_yours, Claim *list)
{
  TttRating best = f->reviewed->best.rating;
  int from = is_yours ? best.percent : 100 - best.percent;
  int to = is_yours ? f->rating.percent : 100 - f->rating.percent;
  gboolean changes = claims_get_number (text, 0) == from && claims_get_number (text, 1) == to;
  const Claim claims[] = {
    { "This looks best.", NULL, !f->rating.exact && f->rating.move == best.move },
    { "This move looks as good as any.", "This move looks as good as any.",
      best.percent - f->rating.percent <= 5 },
    { "You probably had a better move.", "Your opponent probably had a better move.",
      best.percent - f->rating.percent > 5 },
    { "Your chances are about #%.", "Your chances are about #%.",
      !f->rating.exact && claims_get_number (text, 0) == to },
    { "Your chances fall from about #% to #%.", NULL, changes && to < from },
    { NULL, "Your chances rise from about #% to #%.", changes && to > from },
  };

  memcpy (list, claims, sizeof claims);
  return G_N_ELEMENTS (claims);
}

static void
check_text_take (char *text,
                 const TttReviewedMove *reviewed,
                 TttAdvice drawn,
                 gboolean is_yours,
                 gboolean was_hint)
{
  const TttPosition *before = &reviewed->before;
  Facts f = { reviewed,
              before,
              ttt_position_after (before, reviewed->played.move),
              reviewed->played,
              drawn,
              before->turn,
              ttt_mark_other (before->turn),
              was_hint };
  g_autoptr (GString) general = g_string_new (text);
  Claim claims[64];
  gsize n_claims = list_board_claims (&f, claims);

  g_string_replace (general, places[drawn.board], "named", 1);
  n_claims += list_strategy_claims (&f, claims + n_claims);
  n_claims += list_result_claims (&f, claims_get_number (text, 0), claims + n_claims);
  n_claims += list_estimate_claims (&f, text, is_yours, claims + n_claims);
  if (!claims_support (claims, n_claims, general->str, is_yours) ||
      g_utf8_strlen (text, -1) > MAX_REMARK_CHARACTERS)
    ck_abort_msg ("False or too long: “%s”", text);
  g_free (text);
}

static void
check_reviewed_move (const TttReviewedMove *reviewed, gboolean was_hint)
{
  TttMark mover = reviewed->before.turn;
  char *chances = ttt_review_text_for_chances (reviewed, mover);

  if (chances != NULL)
    check_text_take (chances, reviewed, reviewed->remark, TRUE, was_hint);
  check_text_take (ttt_review_text_for_move (reviewed, mover), reviewed, reviewed->remark, TRUE,
                   was_hint);
  check_text_take (ttt_review_text_for_move (reviewed, ttt_mark_other (mover)), reviewed,
                   reviewed->remark, FALSE, was_hint);
}

static void
check_hint (const TttReviewedMove *reviewed)
{
  TttAdvice nudge = ttt_advisor_nudge (&reviewed->before, reviewed->best);

  check_text_take (ttt_hint_text (&reviewed->before, reviewed->best), reviewed, reviewed->best,
                   TRUE, FALSE);
  if (nudge.rating.move == TTT_NO_MOVE)
    check_text_take (ttt_hint_text (&reviewed->before, nudge), reviewed, nudge, TRUE, FALSE);
}

/* Explaining a move takes several searches, so that is done for the best and a third of the rest.
 */
static void
check_position (const TttPosition *position, GRand *rand)
{
  TttRatings ratings;

  ttt_search_rate (position, 5000, (TttStop){ 0 }, &ratings);
  for (int i = 0; i < ratings.n_moves; i++)
    {
      TttAnalyzedMove as_hint = { *position, ratings.moves[i].move, ratings,
                                  ratings.moves[i].move };
      TttVerdict verdict = ttt_verdict_judge (ratings.moves[i], ratings.moves[ratings.best]);
      TttReviewedMove reviewed;

      check_proof (position, ratings.moves[i]);
      if (i != ratings.best && g_rand_int_range (rand, 0, 3) > 0)
        continue;
      reviewed = ttt_reviewed_move_new (position, &ratings, as_hint.move, verdict, FALSE);
      variation = ttt_variation_find (position, &ratings, as_hint.move);
      check_reviewed_move (&reviewed, FALSE);
      if (reviewed.played.move == reviewed.best.rating.move)
        check_hint (&reviewed);
      if (verdict != TTT_VERDICT_OK && ttt_analyzed_move_can_be_faulted (&as_hint))
        {
          reviewed = ttt_reviewed_move_new (position, &ratings, as_hint.move, verdict, TRUE);
          check_reviewed_move (&reviewed, TRUE);
        }
    }
}

START_TEST (every_sentence_about_a_move_is_true)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int n_games = 0; n_games < 20; n_games++)
    for (TttPosition position = ttt_position_start (TTT_RULES_ULTIMATE, TTT_MARK_X);
         !ttt_position_is_over (&position);
         ttt_position_apply (&position, pick_any_move (&position, rand)))
      check_position (&position, rand);
  ck_assert_int_gt (n_checked_by_oracle, 300);
}
END_TEST

/* Positions near the end of a random game, which the search can solve, the latest first. @check
 * returns whether it had anything to check. */
static void
check_endgames (gboolean (*check) (const TttPosition *, TttRating, gpointer), gpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  int n_checked = 0;

  for (int n_games = 0; n_games < 15; n_games++)
    {
      g_autoptr (TttHistory) history = play_random_game (TTT_RULES_ULTIMATE, TTT_MAX_MOVES, rand);

      for (int back = 1; back <= 12; back++)
        {
          TttPosition position =
              ttt_history_replay (history, ttt_history_get_cursor (history) - back);
          TttRatings ratings;

          ttt_search_rate (&position, 20000, (TttStop){ 0 }, &ratings);
          for (int i = 0; i < ratings.n_moves; i++)
            if (ratings.moves[i].exact)
              n_checked += check (&position, ratings.moves[i], data);
        }
    }
  ck_assert_int_gt (n_checked, 300);
}

static gboolean
check_prover (const TttPosition *position, TttRating known, gpointer prover)
{
  TttRating rating = ttt_rating_estimate (known.move, known.move % 2 ? 30 : 70);
  gint64 budget = 50;

  /* Running out must leave nothing false behind for the next try. */
  ttt_prover_prove (prover, position, &rating, &budget);
  budget = 100000;
  ttt_prover_prove (prover, position, &rating, &budget);
  require (rating.exact ? rating.result == known.result && rating.distance >= known.distance
                        : budget <= 0);
  return rating.exact;
}

START_TEST (the_prover_agrees_with_the_search)
{
  g_autoptr (TttProver) prover = ttt_prover_new ((TttStop){ 0 });

  check_endgames (check_prover, prover);
}
END_TEST

static gboolean
check_playout (const TttPosition *start, TttRating first, gpointer unused)
{
  TttPosition position = *start;
  TttPlayout playout;

  if (!ttt_playout_is_possible (start, first))
    return FALSE;
  playout = ttt_playout_find (start, first, (TttStop){ 0 });
  for (int i = 0; i < playout.n_moves; i++)
    {
      require (ttt_position_check (&position, playout.moves[i]) == TTT_MOVE_ALLOWED);
      ttt_position_apply (&position, playout.moves[i]);
    }
  require (ttt_position_get_winner (&position) ==
           (first.result == TTT_RESULT_WIN ? start->turn : ttt_mark_other (start->turn)));
  return TRUE;
}

START_TEST (a_playout_ends_as_proven) { check_endgames (check_playout, NULL); }
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_test (tests, every_sentence_about_a_move_is_true);
  tcase_add_test (tests, the_prover_agrees_with_the_search);
  tcase_add_test (tests, a_playout_ends_as_proven);
}
