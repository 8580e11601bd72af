#include "ttt-search.h"

#include <math.h>

#include "ttt-solver.h"

enum
{
  /* Each move of a variation that the first search did not keep gets this budget. */
  VARIATION_POSITIONS = 2000,
};

typedef struct
{
  TttMove move;
  int score;
  gboolean exact;
  TttVariation variation;
} Candidate;

typedef struct
{
  const TttSearch *search;
  TttAlphaBeta *alpha_beta;
  int n_free_squares;
  int depth;
  gboolean rates_all;
  gboolean reduces;
  int deepest; /* The greatest depth that was finished */
  int deepest_in_full;
  Candidate candidates[TTT_MAX_MOVES]; /* The best comes first */
  int n_candidates;
} Run;

/* GLib's sort is stable, so a move whose score is only capped by the best one's stays behind it. */
static int
compare_candidates (gconstpointer a, gconstpointer b, gpointer unused)
{
  return ((const Candidate *) b)->score - ((const Candidate *) a)->score;
}

static void
revise (Candidate *candidate, TttMoveScore result, int floor)
{
  if (result.score > floor)
    candidate->variation = result.variation;
  /* A win or a loss that was found with reductions may lie beyond this depth. */
  if (ttt_score_is_decisive (candidate->score) && !ttt_score_is_decisive (result.score))
    return;
  candidate->score = result.score > floor ? result.score : MIN (candidate->score, result.score);
  candidate->exact = result.exact;
}

/* Returns how many candidates it searched, which is all of them unless it was stopped. */
static int
score_candidates (Run *run)
{
  int floor = -TTT_SCORE_WIN;

  for (int i = 0; i < run->n_candidates; i++)
    {
      Candidate *candidate = &run->candidates[i];

      if (!candidate->exact)
        {
          TttMoveScore result = ttt_alpha_beta_score (run->alpha_beta, candidate->move, run->depth,
                                                      floor, run->reduces);

          if (result.stopped)
            return i;
          revise (candidate, result, floor);
        }
      if (!run->rates_all)
        floor = MAX (floor, candidate->score);
    }
  return run->n_candidates;
}

/* Returns whether the depth was finished. What an unfinished one found still counts. */
static gboolean
deepen (Run *run)
{
  Candidate *candidates = run->candidates;
  int n_scored = score_candidates (run);

  g_qsort_with_data (candidates, n_scored, sizeof *candidates, compare_candidates, NULL);
  /* Shallower scores must not outrank the best deeper one, unless that is a sure loss. */
  if (candidates[0].score > -TTT_SCORE_DECISIVE)
    for (int i = n_scored; i < run->n_candidates; i++)
      if (!candidates[i].exact)
        candidates[i].score = MIN (candidates[i].score, candidates[0].score);
  g_qsort_with_data (candidates, run->n_candidates, sizeof *candidates, compare_candidates, NULL);
  return n_scored == run->n_candidates;
}

static gboolean
is_solved (const Run *run)
{
  const Candidate *best = &run->candidates[0];

  if (run->search->rating_share == 0 && best->exact && best->score > 0)
    return TRUE;
  for (int i = 0; i < run->n_candidates; i++)
    if (!run->candidates[i].exact)
      return FALSE;
  return TRUE;
}

/* Reductions help to choose a move, but stand in the way of a proof. So they end at the depth that
 * covers the rest of the game, or with a win or a loss, whose distance is then sought from the last
 * depth that was searched in full. */
static void
plan_next_depth (Run *run)
{
  gboolean is_decided = ttt_score_is_decisive (run->candidates[0].score);

  run->depth = 1 + (is_decided ? run->deepest_in_full : run->deepest);
  run->rates_all = run->deepest < TTT_MIN_DEPTH || run->candidates[0].exact ||
                   !ttt_alpha_beta_has_spent (run->alpha_beta, run->search->rating_share);
  run->reduces = run->search->is_selective && !run->rates_all && !is_decided &&
                 run->depth < run->n_free_squares;
}

static int
count_free_squares (const TttPosition *position)
{
  int count = 0;

  for (int board = 0; board < TTT_N_SQUARES; board++)
    if (!ttt_grid_contains (position->closed, board))
      count += ttt_grid_count (ttt_position_get_free (position, board));
  return count;
}

static TttRating
rate_candidate (const Candidate *candidate)
{
  int score = candidate->score;

  if (!candidate->exact)
    return ttt_rating_estimate (candidate->move,
                                (int) lround (100 * ttt_neural_net_expect (score)));
  return ttt_rating_exact (candidate->move, TTT_RESULT_DRAW + (score > 0) - (score < 0),
                           TTT_SCORE_WIN - ABS (score));
}

static void
write_ratings (const Run *run, TttRatings *ratings)
{
  ratings->n_moves = run->n_candidates;
  for (int i = 0; i < run->n_candidates; i++)
    {
      int index = 0;

      for (int j = 0; j < run->n_candidates; j++)
        index += run->candidates[j].move < run->candidates[i].move;
      ratings->moves[index] = rate_candidate (&run->candidates[i]);
      ratings->variations[index] = run->candidates[i].variation;
      if (i == 0)
        ratings->best = index;
    }
}

TttSearchReport
ttt_search_run (const TttSearch *search, const TttPosition *position, TttRatings *ratings)
{
  g_autoptr (TttAlphaBeta) alpha_beta = ttt_alpha_beta_new (search);
  Run run = { search, alpha_beta, .n_free_squares = count_free_squares (position) };
  TttMove moves[TTT_MAX_MOVES];

  ttt_alpha_beta_set_root (alpha_beta, position);
  run.n_candidates = ttt_position_list_moves (position, moves);
  for (int i = 0; i < run.n_candidates; i++)
    run.candidates[i].move = moves[i];

  while (!is_solved (&run) &&
         (run.deepest < TTT_MIN_DEPTH || !ttt_alpha_beta_has_spent (alpha_beta, 100)))
    {
      plan_next_depth (&run);
      if (!deepen (&run))
        break;
      run.deepest = MAX (run.deepest, run.depth);
      if (!run.reduces)
        run.deepest_in_full = run.depth;
    }

  write_ratings (&run, ratings);
  return (TttSearchReport){ ttt_alpha_beta_count_positions (alpha_beta), run.deepest,
                            run.candidates[0].score };
}

void
ttt_search_rate (const TttPosition *position, gint64 positions, TttStop stop, TttRatings *ratings)
{
  TttSearch search = { .positions = positions, .rating_share = 100, .stop = stop };

  if (ttt_position_has_solver (position))
    ttt_solver_rate (position, ratings);
  else
    ttt_search_run (&search, position, ratings);
}

static TttMove
find_best (const TttPosition *position)
{
  TttRatings ratings = { 0 };

  ttt_search_rate (position, VARIATION_POSITIONS, (TttStop){ 0 }, &ratings);
  return ratings.moves[ratings.best].move;
}

TttPlayout
ttt_variation_find (const TttPosition *position, const TttRatings *ratings, TttMove move)
{
  TttVariation known = ttt_position_has_solver (position)
                           ? (TttVariation){ { move }, 1 }
                           : ratings->variations[ttt_ratings_find (ratings, move) - ratings->moves];
  TttPlayout whole = { 0 };
  TttPosition now = *position;

  for (int i = 0; i < TTT_VARIATION_LENGTH && !ttt_position_is_over (&now); i++)
    {
      whole.moves[whole.n_moves++] = i == 0              ? move
                                     : i < known.n_moves ? known.moves[i]
                                                         : find_best (&now);
      ttt_position_apply (&now, whole.moves[i]);
    }
  return whole;
}
