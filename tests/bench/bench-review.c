/* Checks Ultimate's reviews against exact results and a longer search, and times them.
 *
 * Usage: bench-review FILE, where FILE is what solve-games has written. */

#include <stdio.h>
#include <string.h>
#include <time.h>

#include "ttt-mistake.h"
#include "ttt-notation.h"
#include "ttt-review-text.h"
#include "ttt-review.h"

enum
{
  /* For each of the two moves alone. The review has 800,000 for all moves together. */
  REFERENCE_POSITIONS = 1500000,
};

typedef struct
{
  int n_solved;
  int n_beyond_review; /* Solved moves of which the review has no proof */
  int n_errors;
  int n_found;
  int n_blamed;
  int n_marked;
  int n_explained;
  int n_estimated;
  int n_confirmed;
  int n_lost;
  int n_slides;
  int n_with_exercise;
  double total_seconds;
  double slowest;
} Tally;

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
check_marked_move (const TttReviewedMove *move, TttMark viewpoint, Tally *tally)
{
  g_autofree char *fault = ttt_review_text_for_move (move, viewpoint);
  g_autofree char *merit = ttt_review_text_for_better_move (move, viewpoint);
  g_autofree char *both = g_strconcat (fault != NULL ? fault : "", merit, NULL);

  tally->n_marked++;
  tally->n_explained += strstr (both, " board") != NULL;
  if (move->played.exact && move->best.rating.exact)
    return;
  tally->n_estimated++;
  tally->n_confirmed += score_move (&move->before, move->best.rating.move) >
                        score_move (&move->before, move->played.move);
}

/* @results has the letters for the positions before and after the move. */
static gboolean
agrees_with_solver (const TttReviewedMove *move, const char *results, Tally *tally)
{
  gboolean is_error = results[0] != results[1];
  gboolean is_blamed = move->verdict > TTT_VERDICT_WORSE;

  tally->n_solved++;
  tally->n_beyond_review += !move->played.exact || !move->best.rating.exact;
  tally->n_errors += is_error;
  tally->n_blamed += is_blamed;
  tally->n_found += is_error && is_blamed;
  return is_error == is_blamed;
}

static void
check_game (const char *game, const char *results, Tally *tally)
{
  g_autoptr (TttHistory) history = ttt_notation_read (game, strlen (game), NULL);
  clock_t start = clock ();
  g_autoptr (TttReview) review =
      ttt_review_new (history, TTT_MARK_NONE, (TttStop){ 0 }, &(int){ 0 });
  double seconds = (double) (clock () - start) / CLOCKS_PER_SEC;
  g_autoptr (GArray) mistakes = NULL;

  tally->total_seconds += seconds;
  tally->slowest = MAX (tally->slowest, seconds);
  for (int i = 0; i < review->length; i++)
    {
      TttReviewedMove move = ttt_review_get_move (review, i);

      if (move.verdict != TTT_VERDICT_OK)
        check_marked_move (&move, review->viewpoint, tally);
      if (results[i] != '?' && !agrees_with_solver (&move, results + i, tally))
        printf ("Move %d goes from %c to %c, and is rated %d%% to %d%%: %s\n", i + 1, results[i],
                results[i + 1], move.best.rating.percent, move.played.percent, game);
    }
  if (review->final.outcome == TTT_OUTCOME_DRAW)
    return;
  mistakes = ttt_mistake_find_all (history, review->viewpoint, (TttStop){ 0 });
  tally->n_lost++;
  tally->n_slides += review->turning_point < 0;
  tally->n_with_exercise += mistakes->len > 0;
}

int
main (int argc, char **argv)
{
  g_autofree char *text = NULL;
  g_auto (GStrv) fields = NULL;
  Tally tally = { 0 };
  int n_games = 0;

  if (argc != 2 || !g_file_get_contents (argv[1], &text, NULL, NULL))
    {
      g_printerr ("Usage: bench-review FILE\n");
      return 2;
    }
  fields = g_strsplit_set (g_strchomp (text), "\t\n", 0);
  for (char **game = fields; game[0] != NULL && game[1] != NULL; game += 2, n_games++)
    check_game (game[0], game[1], &tally);

  printf ("%d games, with %d solved moves. The review has no proof of %d of those.\n", n_games,
          tally.n_solved, tally.n_beyond_review);
  printf ("Called losing or a missed win, with the result unchanged: %d of %d\n",
          tally.n_blamed - tally.n_found, tally.n_blamed);
  printf ("Real errors found: %d of %d\n", tally.n_found, tally.n_errors);
  printf ("Marked by an estimate, where a longer search prefers the suggested move too: %d of %d\n",
          tally.n_confirmed, tally.n_estimated);
  printf ("Marked moves whose reason names a board: %d of %d\n", tally.n_explained, tally.n_marked);
  printf ("Of %d lost games, %d slipped away and %d give an exercise\n", tally.n_lost,
          tally.n_slides, tally.n_with_exercise);
  printf ("Processor time: slowest review %.2f s, mean %.2f s\n", tally.slowest,
          tally.total_seconds / n_games);
  return 0;
}
