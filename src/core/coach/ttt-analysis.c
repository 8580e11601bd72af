#include "ttt-analysis.h"

#include "ttt-advisor.h"
#include "ttt-search.h"

enum
{
  FIRST_SEARCH_POSITIONS = 40000,
  PROOF_POSITIONS = 5000000, /* For the whole game */
  KNOWN_PROOF_POSITIONS = 2000000,
  FIRST_TRY_POSITIONS = 1000,
  /* The second search must itself prefer another move by this many percentage points. */
  CLEAR_LEAD = 4,
};

typedef struct
{
  TttStop stop;
  TttProver *prover;
  gint64 proof_budget;
} Run;

static TttRating *
get_played (TttAnalyzedMove *self)
{
  return &self->ratings.moves[ttt_ratings_find (&self->ratings, self->move) - self->ratings.moves];
}

static TttRating
get_best (const TttAnalyzedMove *self)
{
  return self->ratings.moves[self->ratings.best];
}

static void
find_best (TttAnalyzedMove *self)
{
  TttRatings *ratings = &self->ratings;

  ratings->best = (int) (get_played (self) - ratings->moves);
  for (int i = 0; i < ratings->n_moves; i++)
    if (ttt_rating_rank (ratings->moves[i]) > ttt_rating_rank (get_best (self)))
      ratings->best = i;
}

/* The estimate that looks best, or NULL when every rating is exact. */
static TttRating *
find_best_estimate (TttRatings *ratings)
{
  TttRating *best = NULL;

  for (int i = 0; i < ratings->n_moves; i++)
    if (!ratings->moves[i].exact && (best == NULL || ratings->moves[i].percent > best->percent))
      best = &ratings->moves[i];
  return best;
}

static gboolean
is_decided (TttAnalyzedMove *self)
{
  return ttt_ratings_count (&self->ratings, TTT_RESULT_WIN) > 0 ||
         find_best_estimate (&self->ratings) == NULL;
}

/* They fall in proportion, so that they keep their order. */
static void
lower_other_estimates (TttAnalyzedMove *self, int ceiling)
{
  int highest = ceiling;

  for (int i = 0; i < self->ratings.n_moves; i++)
    if (!self->ratings.moves[i].exact)
      highest = MAX (highest, self->ratings.moves[i].percent);
  for (int i = 0; i < self->ratings.n_moves; i++)
    {
      TttRating *rating = &self->ratings.moves[i];

      if (!rating->exact && rating->move != self->move)
        *rating = ttt_rating_estimate (rating->move, rating->percent * ceiling / MAX (highest, 1));
    }
}

static void
extend_variation (TttAnalyzedMove *self, const TttAnalyzedMove *next)
{
  const TttVariation *answer = &next->ratings.variations[next->ratings.best];
  TttVariation *own = &self->ratings.variations[get_played (self) - self->ratings.moves];

  *own = (TttVariation){ { self->move, get_best (next).move }, 2 };
  for (int i = 1; i < answer->n_moves && own->n_moves < TTT_VARIATION_LENGTH; i++)
    own->moves[own->n_moves++] = answer->moves[i];
}

/* A move is worth to its player what the best answer leaves. */
static void
rate_by_answer (TttAnalyzedMove *self, TttAnalyzedMove *next)
{
  TttRating *played = get_played (self);

  if (next != NULL && !played->exact)
    {
      TttRating answer = get_best (next);

      *played = is_decided (next) ? ttt_rating_exact (self->move, TTT_RESULT_WIN - answer.result,
                                                      answer.distance + 1)
                                  : ttt_rating_estimate (self->move, 100 - answer.percent);
    }
  find_best (self);
}

/* Each position may use half of what is left, so the effort dies away where proofs stop coming. */
static void
prove (Run *run, TttAnalyzedMove *self)
{
  gint64 allowance = run->proof_budget / 2;
  gint64 left = allowance;

  while (left > 0 && !is_decided (self) && !ttt_stop_is_requested (run->stop))
    ttt_prover_prove (run->prover, &self->before, find_best_estimate (&self->ratings), &left);
  /* Another move may have decided the position, which leaves open whether this one was as good. */
  ttt_prover_prove (run->prover, &self->before, get_played (self), &left);
  run->proof_budget -= allowance - left;
  find_best (self);
}

/* The move played keeps its estimate, which has the benefit of hindsight. */
static void
search_as_for_hint (Run *run, TttAnalyzedMove *self)
{
  TttRatings deeper;
  int lead;

  ttt_advisor_rate_for_hint (&self->before, run->stop, &deeper);
  self->hint = ttt_advisor_advise (&self->before, &deeper).rating.move;
  for (int i = 0; i < deeper.n_moves; i++)
    if (deeper.moves[i].exact ||
        (!self->ratings.moves[i].exact && deeper.moves[i].move != self->move))
      {
        self->ratings.moves[i] = deeper.moves[i];
        self->ratings.variations[i] = deeper.variations[i];
      }

  /* Hindsight lowers the moves that the same search thought no better of, along with this one. */
  lead = deeper.moves[deeper.best].percent - ttt_ratings_find (&deeper, self->move)->percent;
  if (lead < CLEAR_LEAD && !(ttt_rating_is (*get_played (self), TTT_RESULT_LOSS) &&
                             deeper.moves[deeper.best].percent >= TTT_MISTAKE_FALL))
    lower_other_estimates (self, get_played (self)->percent + TTT_SMALL_FALL);
  find_best (self);
}

static gboolean
needs_second_search (TttAnalyzedMove *self)
{
  return ttt_verdict_judge (*get_played (self), get_best (self)) != TTT_VERDICT_OK;
}

static void
analyze (Run *run, TttAnalyzedMove *self, TttAnalyzedMove *next)
{
  ttt_search_rate (&self->before, FIRST_SEARCH_POSITIONS, run->stop, &self->ratings);
  rate_by_answer (self, next);
  prove (run, self);
  if (needs_second_search (self))
    search_as_for_hint (run, self);
}

/* The proof is known to exist, and the prover probably remembers it, but not for which move. */
static void
find_known_proof (Run *run, TttAnalyzedMove *self)
{
  gint64 left = KNOWN_PROOF_POSITIONS;

  for (gint64 each = FIRST_TRY_POSITIONS;
       left > 0 && !is_decided (self) && !ttt_stop_is_requested (run->stop); each *= 4)
    for (int i = 0; i < self->ratings.n_moves && !is_decided (self); i++)
      {
        gint64 allowance = MIN (each, left);

        left -= allowance;
        ttt_prover_prove (run->prover, &self->before, &self->ratings.moves[i], &allowance);
        left += allowance;
      }
  left = MIN (left, KNOWN_PROOF_POSITIONS / 2);
  ttt_prover_prove (run->prover, &self->before, get_played (self), &left);
}

/* A move may be proven after its answers were given up on, and that must not be forgotten. Returns
 * whether there was anything to pass on. */
static gboolean
carry_proof_forward (Run *run, TttRating previous, TttAnalyzedMove *self)
{
  if (!previous.exact || is_decided (self))
    return FALSE;

  if (previous.result == TTT_RESULT_WIN)
    for (TttRating *open; (open = find_best_estimate (&self->ratings)) != NULL;)
      *open = ttt_rating_exact (open->move, TTT_RESULT_LOSS, previous.distance - 1);
  else
    find_known_proof (run, self);
  find_best (self);
  return TRUE;
}

static GArray *
list_moves (const TttHistory *history)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (TttAnalyzedMove));
  TttAnalyzedMove entry = { .before = ttt_history_replay (history, 0), .hint = TTT_NO_MOVE };

  for (int i = 0; i < ttt_history_get_cursor (history); i++)
    {
      entry.move = ttt_history_get_move (history, i);
      g_array_append_val (moves, entry);
      ttt_position_apply (&entry.before, entry.move);
    }
  return moves;
}

GArray *
ttt_analysis_run (const TttHistory *history, TttStop stop, int *n_done)
{
  g_autoptr (GArray) array = list_moves (history);
  g_autoptr (TttProver) prover = ttt_prover_new (stop);
  TttAnalyzedMove *moves = (TttAnalyzedMove *) (gpointer) array->data;
  int length = (int) array->len;
  Run run = { stop, prover, PROOF_POSITIONS };

  for (int i = length - 1; i >= 0; i--)
    {
      analyze (&run, &moves[i], i + 1 < length ? &moves[i + 1] : NULL);
      for (int j = i + 1; j < length; j++)
        if (!carry_proof_forward (&run, *get_played (&moves[j - 1]), &moves[j]))
          break;
      if (ttt_stop_is_requested (stop))
        return NULL;
      g_atomic_int_inc (n_done);
    }
  for (int i = length - 2; i >= 0; i--)
    extend_variation (&moves[i], &moves[i + 1]);
  return g_steal_pointer (&array);
}

gboolean
ttt_analyzed_move_can_be_faulted (const TttAnalyzedMove *self)
{
  TttRating played = *ttt_ratings_find (&self->ratings, self->move);

  if (self->hint != self->move)
    return self->hint != TTT_NO_MOVE;
  return played.exact && (played.result == TTT_RESULT_LOSS || get_best (self).exact);
}
