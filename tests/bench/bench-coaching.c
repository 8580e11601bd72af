/* Checks what the coach marks in Ultimate against a longer search, over games at all levels.
 *
 * Usage: bench-coaching [GAMES] */

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "ttt-advisor.h"
#include "ttt-mistake.h"
#include "ttt-opponent.h"
#include "ttt-review.h"

enum
{
  TOP_LEVEL_MILLISECONDS = 20,
  /* For each of the two moves alone. The review has 800,000 for all moves together. */
  REFERENCE_POSITIONS = 1500000,
};

typedef struct
{
  int n_marked[2]; /* Mistakes, and slips */
  int n_confirmed[2];
  int n_own;
  int n_explained;
  int n_hints;
  int n_hints_explained;
  int n_unmarked_slides;
  int n_lost;
  int n_with_exercise;
  double slowest;
} Tally;

/* Every 36 games have each pairing of levels once. */
static TttHistory *
play_game (int number)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (number);
  TttHistory *history = ttt_history_new (TTT_RULES_ULTIMATE, TTT_MARK_X);
  const TttPosition *position = ttt_history_get_position (history);
  const TttOpponent players[] = { { number % TTT_N_LEVELS, TOP_LEVEL_MILLISECONDS },
                                  { (number + number / TTT_N_LEVELS) % TTT_N_LEVELS,
                                    TOP_LEVEL_MILLISECONDS } };

  while (!ttt_position_is_over (position))
    ttt_history_play (history, ttt_opponent_choose (&players[position->turn], position, rand));
  return history;
}

static int
score_move (const TttPosition *position, TttMove move)
{
  TttPosition after = ttt_position_after (position, move);
  TttSearch search = { .positions = REFERENCE_POSITIONS, .is_selective = TRUE };
  TttRatings ratings;

  if (ttt_position_is_over (&after))
    return after.outcome == TTT_OUTCOME_DRAW ? 0 : G_MAXINT;
  return -ttt_search_run (&search, &after, &ratings).score;
}

static void
check_move (const TttReviewedMove *move, int index, TttMark viewpoint, Tally *tally)
{
  gboolean is_slip = ttt_reviewed_move_get_grade (move) == TTT_GRADE_SLIP;

  if (index >= 15 && index < 40 && index % 5 == 0)
    {
      tally->n_hints++;
      tally->n_hints_explained +=
          ttt_advisor_hint (&move->before, (TttStop){ 0 }).reason != TTT_REASON_LOOKS_GOOD;
    }
  if (move->verdict == TTT_VERDICT_OK)
    return;
  tally->n_marked[is_slip]++;
  tally->n_confirmed[is_slip] += score_move (&move->before, move->best.rating.move) >
                                 score_move (&move->before, move->played.move);
  tally->n_own += move->before.turn == viewpoint;
  tally->n_explained +=
      move->before.turn == viewpoint &&
      (move->remark.reason != TTT_REASON_LOOKS_WORSE || move->best.reason != TTT_REASON_LOOKS_GOOD);
}

static void
check_game (const TttHistory *history, Tally *tally)
{
  clock_t start = clock ();
  int n_done = 0;
  g_autoptr (TttReview) review = ttt_review_new (history, TTT_MARK_NONE, (TttStop){ 0 }, &n_done);
  gboolean was_even[2] = { FALSE, FALSE };

  tally->slowest = MAX (tally->slowest, (double) (clock () - start) / CLOCKS_PER_SEC);
  for (int i = 0; i < ttt_review_get_length (review); i++)
    {
      TttReviewedMove move = ttt_review_get_move (review, i);
      gboolean *is_unmarked = &was_even[move.before.turn];

      check_move (&move, i, ttt_review_get_viewpoint (review), tally);
      *is_unmarked =
          (*is_unmarked || move.best.rating.percent >= 45) && move.verdict == TTT_VERDICT_OK;
      if (*is_unmarked && move.played.percent <= 15)
        tally->n_unmarked_slides++;
    }
  if (ttt_position_get_winner (ttt_history_get_position (history)) != TTT_MARK_NONE)
    {
      g_autoptr (GArray) mistakes = ttt_mistake_find_all (history, (TttStop){ 0 });

      tally->n_lost++;
      tally->n_with_exercise += mistakes->len > 0;
    }
}

int
main (int argc, char **argv)
{
  int n_games = argc > 1 ? (int) strtol (argv[1], NULL, 10) : 100;
  Tally tally = { 0 };

  for (int number = 0; number < n_games; number++)
    {
      g_autoptr (TttHistory) history = play_game (number);

      check_game (history, &tally);
    }
  printf ("A longer search prefers the suggested move: %d of %d mistakes, %d of %d slips\n",
          tally.n_confirmed[0], tally.n_marked[0], tally.n_confirmed[1], tally.n_marked[1]);
  printf ("The player's marked moves that have a reason: %d of %d\n", tally.n_explained,
          tally.n_own);
  printf ("Hints in the middle game that have a reason: %d of %d\n", tally.n_hints_explained,
          tally.n_hints);
  printf ("Unmarked slides from 45%% to 15%%: %d\n", tally.n_unmarked_slides);
  printf ("Lost games that give an exercise: %d of %d\n", tally.n_with_exercise, tally.n_lost);
  printf ("Slowest full review: %.2f s of processor time\n", tally.slowest);
  return 0;
}
