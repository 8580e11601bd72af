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
} Facts;

static int n_checked_by_oracle;
static int n_comparisons;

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

static int
count_threats (const TttPosition *position, TttMark mark, int board)
{
  return ttt_grid_contains (position->closed, board)
             ? 0
             : ttt_grid_count (ttt_grid_find_completions (position->marks[mark][board]) &
                               ttt_position_get_free (position, board));
}

static gboolean
has_threat (const TttPosition *position, TttMark mark, int board)
{
  return count_threats (position, mark, board) > 0;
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

static gboolean
is_second_in_line (const TttPosition *position, int board)
{
  for (int i = 0; i < TTT_N_LINES; i++)
    if (ttt_grid_contains (ttt_grid_lines[i], board) &&
        ttt_grid_count (ttt_grid_lines[i] & position->closed) == 1 &&
        (ttt_grid_lines[i] & position->lined[position->turn]) != 0)
      return TRUE;
  return FALSE;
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
  gboolean enters = ttt_grid_contains (ttt_position_get_boards_in_play (&f->after), f->drawn.board);
  gboolean threatens = here && has_threat (&f->after, f->mover, board);
  const Claim claims[] = {
    { "Here you finish your line and win!", "Your opponent finishes a line and wins.",
      wins_board && ttt_position_get_winner (&f->after) == f->mover },
    { "You can win right now. Can you see where?", NULL,
      wins_board && ttt_position_get_winner (&f->after) == f->mover },
    { "You had two in a line, and could have finished it!",
      "Your opponent could have won at once, but did not.", missed },
    { "You are still winning, but you could have won at once.", NULL,
      missed && ttt_rating_is (f->rating, TTT_RESULT_WIN) },
    { "This move ends the game in a draw.", "This move ends the game in a draw.",
      f->after.outcome == TTT_OUTCOME_DRAW },
    { "Here you win the named board.", "Your opponent wins the named board.", wins_board },
    { "You can win a board. Can you see where?", NULL, wins_board },
    { "Here you block their line in the named board.",
      "Your opponent blocks your line in the named board.", blocks },
    { "Your opponent has a threat. Can you block it?", NULL, blocks },
    { "Here you get two in a line in the named board.", NULL,
      threatens && shows (f, &f->after, f->mover, 2, 0) && !shows (f, f->before, f->mover, 2, 0) },
    { "You can get two in a line. Can you see where?", NULL, threatens },
    { "You send them to the named board, which they cannot win yet.", NULL,
      sends_safely && sent_to == f->drawn.board },
    { "Watch where you send your opponent. Most moves give something away.", NULL, sends_safely },
    { "Before you play, look at where each square sends your opponent.", NULL, TRUE },
    { "You let your opponent win the named board.", "Your opponent lets you win the named board.",
      offers },
    { "You let them win the named board, their second in a line.",
      "They let you win the named board, your second in a line.",
      offers && is_second_in_line (&f->after, f->drawn.board) },
    { "It gives up the named board instead, which hurts less.", NULL,
      enters && has_threat (&f->after, f->other, f->drawn.board) },
    { "It keeps the named board safe for now.", NULL,
      !enters || !has_threat (&f->after, f->other, f->drawn.board) },
    { "You let your opponent win the game in the named board.",
      "Your opponent lets you win the game in the named board.",
      offers && oracle_wins_within (&f->after, f->other, 1) },
    { "They cannot win the game with their next move.", NULL,
      !oracle_wins_within (&f->after, f->other, 1) },
    { "The named board is closed, so your opponent may play anywhere.",
      "The named board is closed, so you may play anywhere.",
      has_choice (&f->after) && f->drawn.board == ttt_move_square (f->rating.move) },
    { "You give your opponent no free choice.", NULL, !has_choice (&f->after) },
    { "You let your opponent block your line in the named board.",
      "Your opponent lets you block their line in the named board.",
      enters && shows (f, &f->after, f->mover, 2, 0) },
    { "They get no line of yours to block in the named board.", NULL,
      !enters || !has_threat (&f->after, f->mover, f->drawn.board) },
    { "You let your opponent into the named board, which is in the most lines.",
      "Your opponent lets you into the named board, which is in the most lines.",
      enters && f->drawn.board == TTT_CENTER },
    { "You give them no useful move in the named board.", NULL,
      !enters || is_in_no_line (&f->after, f->other, TTT_CENTER) },
  };

  memcpy (list, claims, sizeof claims);
  return G_N_ELEMENTS (claims);
}

static const char *const places[] = { "top left",    "top middle",    "top right",
                                      "middle left", "center",        "middle right",
                                      "bottom left", "bottom middle", "bottom right" };

/* What Show Me would play for the move being checked. It takes a search, so it is found once. */
static TttPlayout variation;

/* The position after its first @n_moves. */
static TttPosition
look_ahead (const Facts *f, int n_moves)
{
  TttPosition position = *f->before;

  for (int i = 0; i < MIN (n_moves, variation.n_moves); i++)
    ttt_position_apply (&position, variation.moves[i]);
  return position;
}

/* Whether the player to move must play in @board, and each move there gives a board or a choice. */
static gboolean
is_bad_board (const TttPosition *position, int board)
{
  TttMove moves[TTT_MAX_MOVES];

  for (int n = ttt_position_list_moves (position, moves); n > 0; n--)
    {
      TttPosition next = ttt_position_after (position, moves[n - 1]);

      if (!can_win_a_board (&next) && !has_choice (&next))
        return FALSE;
    }
  return ttt_position_get_forced_board (position) == board && !can_win_a_board (position);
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
  int replied_in = ttt_move_board (ttt_position_get_last_move (&replied));
  int sent_back = ttt_position_get_forced_board (&replied);
  const Claim claims[] = {
    { "You will probably get a free choice next.", NULL, has_choice (&replied) },
    { "Each move in the named board then gives you a board or a free choice.", NULL,
      is_bad_board (&f->after, board) },
    { "Can you send your opponent where each move gives something away?", NULL,
      is_bad_board (&f->after, board) },
    { "You send them to the named board, which is in no line of theirs.", NULL,
      ttt_position_get_forced_board (&f->after) == board &&
          is_in_no_line (&f->after, f->other, board) },
    { "You will probably win the named board soon.", NULL, wins },
    { "A board is within your reach. How could you get sent there?", NULL, wins },
    { "You will probably get two in a line in the named board next.", NULL,
      count_threats (&continued, f->mover, board) > count_threats (&replied, f->mover, board) },
    { "You will probably be sent to the named board, where each move gives something away.",
      "You can send your opponent to the named board, where each move gives something away.",
      is_bad_board (&replied, board) },
    { "You probably stay out of that trap.", NULL,
      sent_back < 0 || !is_bad_board (&replied, sent_back) },
    { "Your opponent will probably win the named board soon.",
      "You will probably win the named board soon.", loses },
    { "It probably keeps the named board safe for now.", NULL, !loses },
    { "You let your opponent get two in a line in the named board.",
      "Your opponent lets you get two in a line in the named board.",
      count_threats (&replied, f->other, board) > count_threats (&f->after, f->other, board) },
    { "Their next move will probably make no threat.", NULL,
      count_threats (&replied, f->other, replied_in) <=
          count_threats (&f->after, f->other, replied_in) },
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
  const Claim claims[] = {
    { "This way you can win within # moves, whatever your opponent does.", NULL,
      wins && number == (f->rating.distance + 1) / 2 },
    { NULL, "Your opponent can win, whatever you do.", wins },
    { "You have a sure way to win. Can you see how it begins?", NULL, wins },
    { "This looks best.", NULL, !f->rating.exact && f->rating.move == best.move },
    { "This move keeps you safe: your opponent has no sure way to win.", NULL, draws },
    { "This is your only safe move. Any other gives your opponent a sure way to win.",
      "Your opponent finds the only safe move.", draws && n_losing == ratings->n_moves - 1 },
    { "There is no other move.", "There is no other move.", ratings->n_moves == 1 },
    { "Your opponent has a sure way to win, but this move makes it take longest.", NULL,
      n_losing == ratings->n_moves && f->rating.distance == best.distance },
    { "Your opponent can win, whatever you do.", "You can win, whatever your opponent does.",
      n_losing == ratings->n_moves },
    { "Your move gives your opponent a sure way to win.",
      "Your opponent’s move gives you a sure way to win.",
      loses && !ttt_rating_is (best, TTT_RESULT_LOSS) },
    { "You had a sure way to win here.", "Your opponent had a sure way to win, and missed it.",
      could_win && !wins },
  };

  memcpy (list, claims, sizeof claims);
  return G_N_ELEMENTS (claims);
}

/* Whether @text, with the lines that are @drawn for it, holds for the move of @rating. */
static gboolean
holds (const char *text,
       const TttReviewedMove *reviewed,
       TttRating rating,
       TttAdvice drawn,
       gboolean is_yours)
{
  const TttPosition *before = &reviewed->before;
  Facts f = { reviewed,
              before,
              ttt_position_after (before, rating.move),
              rating,
              drawn,
              before->turn,
              ttt_mark_other (before->turn) };
  g_autoptr (GString) general = g_string_new (text);
  Claim claims[64];
  gsize n_claims;

  variation = ttt_variation_find (before, &reviewed->ratings, rating.move);
  g_string_replace (general, places[drawn.board], "named", 1);
  n_claims = list_board_claims (&f, claims);
  n_claims += list_strategy_claims (&f, claims + n_claims);
  n_claims += list_result_claims (&f, claims_get_number (text, 0), claims + n_claims);
  return claims_support (claims, n_claims, general->str, is_yours);
}

/* @text is true of the move of @advice, and not of @other, unless that is NULL. */
static void
check_text_take (char *text,
                 const TttReviewedMove *reviewed,
                 TttAdvice advice,
                 const TttRating *other,
                 gboolean is_yours)
{
  if (text == NULL)
    return;
  if (!holds (text, reviewed, advice.rating, advice, is_yours) ||
      g_utf8_strlen (text, -1) > MAX_REMARK_CHARACTERS)
    ck_abort_msg ("False or too long: “%s”", text);
  if (other != NULL && holds (text, reviewed, *other, advice, is_yours))
    ck_abort_msg ("True of both moves: “%s”", text);
  n_comparisons += other != NULL;
  g_free (text);
}

static void
check_reviewed_move (const TttReviewedMove *reviewed)
{
  TttMark mover = reviewed->before.turn;
  gboolean is_marked = reviewed->verdict != TTT_VERDICT_OK;
  const TttRating *best = is_marked && ttt_reason_is_about_boards (reviewed->remark.reason)
                              ? &reviewed->best.rating
                              : NULL;

  check_text_take (ttt_review_text_for_move (reviewed, mover), reviewed, reviewed->remark, best,
                   TRUE);
  check_text_take (ttt_review_text_for_move (reviewed, ttt_mark_other (mover)), reviewed,
                   reviewed->remark, best, FALSE);
  check_text_take (ttt_review_text_for_better_move (reviewed, mover), reviewed, reviewed->best,
                   is_marked ? &reviewed->played : NULL, TRUE);
}

static void
check_hint (const TttReviewedMove *reviewed)
{
  TttAdvice nudge = ttt_advisor_nudge (&reviewed->before, reviewed->best);
  char *clue = ttt_hint_text (&reviewed->before, nudge);

  require (nudge.rating.move == TTT_NO_MOVE || reviewed->ratings.n_moves == 1);
  nudge.rating = reviewed->best.rating;
  check_text_take (clue, reviewed, nudge, NULL, TRUE);
  check_text_take (ttt_hint_text (&reviewed->before, reviewed->best), reviewed, reviewed->best,
                   NULL, TRUE);
}

/* Explaining a move takes several searches, so that is done for the best and a fifth of the rest.
 */
static void
check_position (const TttPosition *position, GRand *rand)
{
  TttRatings ratings;

  ttt_search_rate (position, 5000, (TttStop){ 0 }, &ratings);
  for (int i = 0; i < ratings.n_moves; i++)
    {
      TttReviewedMove reviewed;

      check_proof (position, ratings.moves[i]);
      if (i != ratings.best && g_rand_int_range (rand, 0, 5) > 0)
        continue;
      reviewed = ttt_reviewed_move_judge (position, &ratings, ratings.moves[i].move);
      check_reviewed_move (&reviewed);
      if (reviewed.played.move == reviewed.best.rating.move)
        check_hint (&reviewed);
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
  ck_assert_int_gt (n_comparisons, 300);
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
  ttt_alpha_beta_prove (prover, position, &rating, &budget);
  budget = 100000;
  ttt_alpha_beta_prove (prover, position, &rating, &budget);
  require (rating.exact ? rating.result == known.result && rating.distance >= known.distance
                        : budget <= 0);
  return rating.exact;
}

START_TEST (the_prover_agrees_with_the_search)
{
  g_autoptr (TttAlphaBeta) prover = ttt_alpha_beta_new (&(TttSearch){ .positions = 4000000 });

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
