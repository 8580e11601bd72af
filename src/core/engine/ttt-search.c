#include "ttt-search.h"

#include <math.h>

#include "ttt-alpha-beta.h"
#include "ttt-solver.h"

enum
{
  MIN_DEPTH = 2,
  TYPICAL_POSITIONS_PER_MILLISECOND = 10000,
  /* Each move of a variation that the first search did not keep gets this budget. */
  VARIATION_POSITIONS = 2000,
  /* The prover's table is sized for this many. */
  PROVER_POSITIONS = 4000000,
  EVEN = 50,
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
  const TttPosition *position;
  TttAlphaBeta *alpha_beta;
  gint64 start_time;
  int n_free_squares;
  int depth;
  gboolean rates_all;
  gboolean reduces;
  int deepest; /* The greatest depth that was finished */
  int deepest_in_full;
  Candidate candidates[TTT_MAX_MOVES]; /* The best comes first */
  int n_candidates;
} Run;

static gboolean
has_spent (const Run *run, gint64 n_positions, int percent)
{
  if (run->search->milliseconds > 0)
    return g_get_monotonic_time () - run->start_time >=
           (gint64) run->search->milliseconds * 10 * percent;
  return n_positions >= run->search->positions * percent / 100;
}

static gboolean
should_stop (gint64 n_positions, gpointer data)
{
  const Run *run = data;

  return run->deepest >= MIN_DEPTH &&
         (has_spent (run, n_positions, 100) || ttt_stop_is_requested (run->search->stop));
}

/* The sort is stable, so that a move whose score is only capped by the best one's stays behind it.
 */
static void
sort_candidates (Candidate *candidates, int n_candidates)
{
  for (int i = 1; i < n_candidates; i++)
    for (int j = i; j > 0 && candidates[j].score > candidates[j - 1].score; j--)
      {
        Candidate better = candidates[j];

        candidates[j] = candidates[j - 1];
        candidates[j - 1] = better;
      }
}

static void
revise (Candidate *candidate, TttMoveScore result, int floor)
{
  /* A win or a loss that was found with reductions may lie beyond this depth. */
  if (ttt_score_is_decisive (candidate->score) && !ttt_score_is_decisive (result.score))
    return;
  candidate->score = result.score > floor ? result.score : MIN (candidate->score, result.score);
  candidate->exact = result.exact;
}

/* Returns how many candidates it searched, which is all of them unless it was stopped. */
static int
score_candidates (Run *run, Candidate *candidates)
{
  int floor = -TTT_SCORE_WIN;

  for (int i = 0; i < run->n_candidates; i++)
    {
      Candidate *candidate = &candidates[i];

      if (!candidate->exact)
        {
          TttMoveScore result = ttt_alpha_beta_score (run->alpha_beta, candidate->move, run->depth,
                                                      floor, run->reduces);

          if (result.stopped)
            return i;
          revise (candidate, result, floor);
          if (result.score > floor)
            candidate->variation =
                ttt_alpha_beta_get_variation (run->alpha_beta, run->position, candidate->move);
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
  int n_scored = score_candidates (run, candidates);

  sort_candidates (candidates, n_scored);
  /* Shallower scores must not outrank the best deeper one, unless that is a sure loss. */
  if (candidates[0].score > -TTT_SCORE_DECISIVE)
    for (int i = n_scored; i < run->n_candidates; i++)
      if (!candidates[i].exact)
        candidates[i].score = MIN (candidates[i].score, candidates[0].score);
  sort_candidates (candidates, run->n_candidates);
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

static gboolean
should_rate_all (const Run *run)
{
  return run->deepest < MIN_DEPTH || run->candidates[0].exact ||
         !has_spent (run, ttt_alpha_beta_count_positions (run->alpha_beta),
                     run->search->rating_share);
}

/* Reductions help to choose a move, but stand in the way of a proof. So they end at the depth that
 * covers the rest of the game, or with a win or a loss, whose distance is then sought from the last
 * depth that was searched in full. */
static void
plan_next_depth (Run *run)
{
  gboolean is_decided = ttt_score_is_decisive (run->candidates[0].score);

  run->depth = 1 + (is_decided ? run->deepest_in_full : run->deepest);
  run->rates_all = should_rate_all (run);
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
  Run run = { .search = search, .position = position, .start_time = g_get_monotonic_time () };
  TttAlphaBetaOptions options = {
    .net = search->net != NULL ? search->net : &ttt_neural_net_trained,
    .noise = search->noise,
    .seed = search->seed,
    .expected_size =
        MAX (search->positions, (gint64) search->milliseconds * TYPICAL_POSITIONS_PER_MILLISECOND),
    .should_stop = should_stop,
    .stop_data = &run,
  };
  g_autoptr (TttAlphaBeta) alpha_beta = ttt_alpha_beta_new (position, &options);
  TttMove moves[TTT_MAX_MOVES];

  run.alpha_beta = alpha_beta;
  run.n_free_squares = count_free_squares (position);
  run.n_candidates = ttt_position_list_moves (position, moves);
  for (int i = 0; i < run.n_candidates; i++)
    run.candidates[i].move = moves[i];

  while (!is_solved (&run) && !should_stop (ttt_alpha_beta_count_positions (alpha_beta), &run))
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

TttVariation
ttt_variation_find (const TttPosition *position, const TttRatings *ratings, TttMove move)
{
  TttVariation known = ttt_position_has_solver (position)
                           ? (TttVariation){ { move }, 1 }
                           : ratings->variations[ttt_ratings_find (ratings, move) - ratings->moves];
  TttVariation whole = { 0 };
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

struct _TttProver
{
  TttAlphaBeta *alpha_beta;
  TttStop stop;
  gint64 limit;
};

static gboolean
should_stop_proof (gint64 n_positions, gpointer data)
{
  const TttProver *self = data;

  return n_positions >= self->limit || ttt_stop_is_requested (self->stop);
}

TttProver *
ttt_prover_new (TttStop stop)
{
  TttProver *self = g_new0 (TttProver, 1);
  TttPosition start = ttt_position_start (TTT_RULES_ULTIMATE, TTT_MARK_X);
  TttAlphaBetaOptions options = {
    .net = &ttt_neural_net_trained,
    .expected_size = PROVER_POSITIONS,
    .should_stop = should_stop_proof,
    .stop_data = self,
  };

  self->alpha_beta = ttt_alpha_beta_new (&start, &options);
  self->stop = stop;
  return self;
}

void
ttt_prover_free (TttProver *self)
{
  ttt_alpha_beta_free (self->alpha_beta);
  g_free (self);
}

/* Tries to prove a win or a loss. Returns whether it proved the opposite instead. */
static gboolean
rule_out (TttProver *self, TttRating *rating, TttResult result)
{
  gboolean is_win = result == TTT_RESULT_WIN;
  TttMoveScore bound = ttt_alpha_beta_bound (self->alpha_beta, rating->move, is_win ? 0 : -1);

  if (bound.stopped)
    return FALSE;
  if (bound.score != 0)
    {
      /* A bound on the far side of a draw answers the other question too. */
      *rating = ttt_rating_exact (rating->move, bound.score > 0 ? TTT_RESULT_WIN : TTT_RESULT_LOSS,
                                  TTT_SCORE_WIN - ABS (bound.score));
      return FALSE;
    }
  *rating = ttt_rating_estimate (rating->move, EVEN);
  return TRUE;
}

void
ttt_prover_prove (TttProver *self, const TttPosition *position, TttRating *rating, gint64 *budget)
{
  gboolean looks_won = rating->percent >= EVEN;

  if (rating->exact || *budget <= 0)
    return;
  self->limit = ttt_alpha_beta_count_positions (self->alpha_beta) + *budget;
  ttt_alpha_beta_restart (self->alpha_beta, position);
  if (rule_out (self, rating, looks_won ? TTT_RESULT_WIN : TTT_RESULT_LOSS) &&
      rule_out (self, rating, looks_won ? TTT_RESULT_LOSS : TTT_RESULT_WIN))
    *rating = ttt_rating_exact (rating->move, TTT_RESULT_DRAW, 0);
  *budget = self->limit - ttt_alpha_beta_count_positions (self->alpha_beta);
}
