#include "ttt-search.h"

#include <math.h>

#include "ttt-alpha-beta.h"

enum
{
  MIN_DEPTH = 2,
  TYPICAL_POSITIONS_PER_MILLISECOND = 10000,
};

typedef struct
{
  TttMove move;
  int score;
  gboolean exact;
} Candidate;

typedef struct
{
  const TttSearch *search;
  TttAlphaBeta *alpha_beta;
  gint64 start_time;
  int depth;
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

  return run->depth > MIN_DEPTH &&
         (has_spent (run, n_positions, 100) || ttt_stop_is_requested (run->search->stop));
}

/* Stable, so that a move whose score is only capped by the best one's stays behind it. */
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

/* Returns how many candidates it searched, which is all of them unless it was stopped. */
static int
score_candidates (Run *run, Candidate *candidates, gboolean rate_all)
{
  int floor = -TTT_SCORE_WIN;

  for (int i = 0; i < run->n_candidates; i++)
    {
      Candidate *candidate = &candidates[i];

      if (!candidate->exact)
        {
          TttMoveScore result =
              ttt_alpha_beta_score (run->alpha_beta, candidate->move, run->depth, floor);

          if (result.stopped)
            return i;
          candidate->score =
              result.score > floor ? result.score : MIN (candidate->score, result.score);
          candidate->exact = result.exact;
        }
      if (!rate_all)
        floor = MAX (floor, candidate->score);
    }
  return run->n_candidates;
}

/* Returns whether the depth was finished. What an unfinished one found still counts. */
static gboolean
deepen (Run *run, gboolean rate_all)
{
  Candidate *candidates = run->candidates;
  int n_scored = score_candidates (run, candidates, rate_all);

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
is_settled (const Run *run)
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
  return run->depth <= MIN_DEPTH || run->candidates[0].exact ||
         !has_spent (run, ttt_alpha_beta_count_positions (run->alpha_beta),
                     run->search->rating_share);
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
      if (i == 0)
        ratings->best = index;
    }
}

TttSearchReport
ttt_search_run (const TttSearch *search, const TttPosition *position, TttRatings *ratings)
{
  Run run = { .search = search, .start_time = g_get_monotonic_time (), .depth = 1 };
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
  run.n_candidates = ttt_position_list_moves (position, moves);
  for (int i = 0; i < run.n_candidates; i++)
    run.candidates[i].move = moves[i];

  while (!is_settled (&run) && !should_stop (ttt_alpha_beta_count_positions (alpha_beta), &run) &&
         deepen (&run, should_rate_all (&run)))
    run.depth++;

  write_ratings (&run, ratings);
  return (TttSearchReport){ ttt_alpha_beta_count_positions (alpha_beta), run.depth - 1,
                            run.candidates[0].score };
}
