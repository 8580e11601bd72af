#include "ttt-analysis.h"

#include "ttt-advisor.h"

enum
{
  FIRST_SEARCH_POSITIONS = 40000,
  PROOF_POSITIONS = 32000000, /* For the whole game */
  PROOF_SHARE_PERCENT = 75,
  LAST_MOVE_POSITIONS = 2000000, /* An unfinished game has no later position to prove it */
};

typedef struct
{
  TttStop stop;
  TttProver *prover;
  gint64 proof_budget;
} Run;

static gboolean
is_solved (const TttRatings *ratings)
{
  int n_wins = ttt_ratings_count (ratings, TTT_RESULT_WIN);

  return n_wins > 0 || ttt_ratings_count (ratings, TTT_RESULT_DRAW) +
                               ttt_ratings_count (ratings, TTT_RESULT_LOSS) ==
                           ratings->n_moves;
}

/* The estimate that looks best, or NULL. The move @played is proven only through the position after
 * it, or the review would know less there than a move earlier. */
static TttRating *
find_open_move (TttRatings *ratings, TttMove played)
{
  TttRating *best = NULL;

  for (TttRating *each = ratings->moves; each < ratings->moves + ratings->n_moves; each++)
    if (!each->exact && each->move != played && (best == NULL || each->percent > best->percent))
      best = each;
  return best;
}

/* Each position may use a share of what is left, so the effort dies away where proofs stop coming.
 */
static void
prove (Run *run, const TttPosition *position, TttMove played, TttRatings *ratings)
{
  gint64 allowance = run->proof_budget * PROOF_SHARE_PERCENT / 100;
  gint64 left = allowance;
  TttRating *open;

  while (left > 0 && !is_solved (ratings) && !ttt_stop_is_requested (run->stop) &&
         (open = find_open_move (ratings, played)) != NULL)
    ttt_prover_prove (run->prover, position, open, &left);
  run->proof_budget -= allowance - left;
}

/* The best answer to a move is better known from the @next position than from this one. */
static void
extend_variation (TttVariation *own, TttMove move, const TttRatings *next)
{
  const TttVariation *answer = &next->variations[next->best];

  *own = (TttVariation){ { move, next->moves[next->best].move }, 2 };
  for (int i = 1; i < answer->n_moves && own->n_moves < TTT_VARIATION_LENGTH; i++)
    own->moves[own->n_moves++] = answer->moves[i];
}

/* @next is NULL for the last move. */
static TttRatings
analyze (Run *run, const TttPosition *position, TttMove move, const TttRatings *next)
{
  int hindsight = next != NULL ? 100 - next->moves[next->best].percent : 100;
  TttRatings searched;
  TttRatings proven;
  int played;
  gboolean is_best_proven;

  /* 1. Prove what can be proven. */
  ttt_search_rate (position, FIRST_SEARCH_POSITIONS, run->stop, &searched);
  proven = searched;
  played = (int) (ttt_ratings_find (&searched, move) - searched.moves);
  if (next != NULL && is_solved (next) && !proven.moves[played].exact)
    proven.moves[played] = ttt_rating_exact (move, TTT_RESULT_WIN - next->moves[next->best].result,
                                             next->moves[next->best].distance + 1);
  if (next == NULL)
    ttt_prover_prove (run->prover, position, &proven.moves[played],
                      &(gint64){ LAST_MOVE_POSITIONS });
  prove (run, position, move, &proven);
  ttt_ratings_choose_best (&proven);
  is_best_proven = proven.moves[proven.best].exact;

  /* 2. Where an estimate or hindsight speaks against the move, ask the search that a hint uses. */
  if (!(is_best_proven && proven.moves[played].exact) &&
      searched.moves[searched.best].percent - MIN (searched.moves[played].percent, hindsight) >=
          TTT_SLIP_FALL)
    ttt_advisor_rate_for_hint (position, run->stop, &searched);

  /* 3. A proof counts against the move only if the best move has one too. Otherwise the blame would
   * fall wherever proofs begin. */
  for (int i = 0; i < proven.n_moves; i++)
    if (proven.moves[i].exact && (i != played || is_best_proven))
      searched.moves[i] = proven.moves[i];
  ttt_ratings_choose_best (&searched);
  if (next != NULL)
    extend_variation (&searched.variations[played], move, next);
  return searched;
}

GArray *
ttt_analysis_run (const TttHistory *history, TttStop stop, int *n_done)
{
  int length = ttt_history_get_cursor (history);
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (TttRatings));
  g_autoptr (TttProver) prover = ttt_prover_new (stop);
  Run run = { stop, prover, PROOF_POSITIONS };

  for (int i = length - 1; i >= 0; i--)
    {
      TttPosition position = ttt_history_replay (history, i);
      TttRatings ratings = analyze (&run, &position, ttt_history_get_move (history, i),
                                    all->len > 0 ? &g_array_index (all, TttRatings, 0) : NULL);

      if (ttt_stop_is_requested (stop))
        return NULL;
      g_array_prepend_val (all, ratings);
      g_atomic_int_inc (n_done);
    }
  return g_steal_pointer (&all);
}
