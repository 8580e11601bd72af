#include "ttt-review.h"

enum
{
  FIRST_SEARCH_POSITIONS = 40000,
  PROOF_POSITIONS = 32000000, /* For the whole game */
  PROOF_SHARE_PERCENT = 75,
  LAST_MOVE_POSITIONS = 2000000, /* An unfinished game has no later position to prove it */
  EVEN = 50,
  /* A slide takes the loser's chances from the one to the other. */
  SLIDE_FROM = 40,
  SLIDE_TO = 10,
};

typedef struct
{
  TttStop stop;
  TttAlphaBeta *prover;
  gint64 proof_budget;
} Analysis;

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
prove (Analysis *analysis, const TttPosition *position, TttMove played, TttRatings *ratings)
{
  gint64 allowance = analysis->proof_budget * PROOF_SHARE_PERCENT / 100;
  gint64 left = allowance;
  TttRating *open;

  while (left > 0 && !is_solved (ratings) && !ttt_stop_is_requested (analysis->stop) &&
         (open = find_open_move (ratings, played)) != NULL)
    ttt_alpha_beta_prove (analysis->prover, position, open, &left);
  analysis->proof_budget -= allowance - left;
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
analyze (Analysis *analysis, const TttPosition *position, TttMove move, const TttRatings *next)
{
  int hindsight = next != NULL ? 100 - next->moves[next->best].percent : 100;
  TttRatings searched;
  TttRatings proven;
  int played;
  gboolean is_best_proven;

  /* 1. Prove what can be proven. */
  ttt_search_rate (position, FIRST_SEARCH_POSITIONS, analysis->stop, &searched);
  proven = searched;
  played = (int) (ttt_ratings_find (&searched, move) - searched.moves);
  if (next != NULL && is_solved (next) && !proven.moves[played].exact)
    proven.moves[played] = ttt_rating_exact (move, TTT_RESULT_WIN - next->moves[next->best].result,
                                             next->moves[next->best].distance + 1);
  if (next == NULL)
    ttt_alpha_beta_prove (analysis->prover, position, &proven.moves[played],
                          &(gint64){ LAST_MOVE_POSITIONS });
  prove (analysis, position, move, &proven);
  ttt_ratings_choose_best (&proven);
  is_best_proven = proven.moves[proven.best].exact;

  /* 2. Where an estimate or hindsight speaks against the move, ask the search that a hint uses. */
  if (!(is_best_proven && proven.moves[played].exact) &&
      searched.moves[searched.best].percent - MIN (searched.moves[played].percent, hindsight) >=
          TTT_SLIP_FALL)
    ttt_advisor_rate_for_hint (position, analysis->stop, &searched);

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

/* Rates Ultimate's moves from the last one back, so that a solved position proves the move that led
 * to it. The move played can then fairly be compared with the best. */
static void
analyze_game (TttReview *self, TttStop stop, int *n_done)
{
  g_autoptr (TttAlphaBeta) prover =
      ttt_alpha_beta_new (&(TttSearch){ .positions = PROOF_POSITIONS, .stop = stop });
  Analysis analysis = { stop, prover, PROOF_POSITIONS };

  self->analysis = g_new (TttRatings, self->length);
  for (int i = self->length - 1; i >= 0 && !ttt_stop_is_requested (stop); i--)
    {
      self->analysis[i] = analyze (&analysis, &self->positions[i],
                                   ttt_position_get_last_move (&self->positions[i + 1]),
                                   i + 1 < self->length ? &self->analysis[i + 1] : NULL);
      g_atomic_int_inc (n_done);
    }
}

static TttRatings
get_ratings (const TttReview *self, int index)
{
  TttRatings ratings;

  if (self->analysis != NULL)
    return self->analysis[index];
  ttt_search_rate (&self->positions[index], 0, (TttStop){ 0 }, &ratings);
  return ratings;
}

static int
as_seen_by (const TttReview *self, TttMark mark, int percent)
{
  return mark == self->viewpoint ? percent : 100 - percent;
}

static int
find_losing_point (const TttReview *self, TttMark loser)
{
  int found = -1;

  for (int i = self->length - 1; i >= 0; i--)
    {
      if (self->positions[i].turn != loser)
        continue;
      if (self->summaries[i].sign != TTT_SIGN_NONE &&
          (found < 0 || ttt_review_get_fall (self, i) > ttt_review_get_fall (self, found)))
        found = i;
      if (as_seen_by (self, loser, self->summaries[i].before) >= EVEN ||
          (found >= 0 && self->analysis == NULL))
        break;
    }
  return found;
}

static int
find_drawing_point (const TttReview *self)
{
  int found = -1;
  int greatest = 0;

  for (int i = -1; (i = ttt_review_find_mistake (self, i, 1)) >= 0;)
    {
      TttMark mover = self->positions[i].turn;
      gboolean had_win = as_seen_by (self, mover, self->summaries[i].before) == 100;
      int weight = ttt_review_get_fall (self, i) + 100 * had_win;

      if (self->person != ttt_mark_other (mover) && weight >= greatest)
        {
          found = i;
          greatest = weight;
        }
    }
  return found;
}

static void
find_slide (TttReview *self, TttMark loser)
{
  int start = self->length - 1;
  int end;

  while (start > 0 && as_seen_by (self, loser, self->summaries[start - 1].after) < SLIDE_FROM)
    start--;
  for (end = start; as_seen_by (self, loser, self->summaries[end].after) > SLIDE_TO;)
    end++;
  self->slide_start = MAX (start - 1, 0);
  self->slide_end = end;
}

TttReview *
ttt_review_new (const TttHistory *history, TttMark person, TttStop stop, int *n_done)
{
  g_autoptr (TttReview) self = g_new (TttReview, 1);
  const TttPosition *final = ttt_history_get_position (history);
  TttMark winner = ttt_position_get_winner (final);
  int length = ttt_history_get_cursor (history);

  *self = (TttReview){
    .final = *final,
    .person = person,
    .viewpoint = ttt_review_choose_viewpoint (final, person),
    .length = length,
    .summaries = g_new0 (TttMoveSummary, length),
    .slide_start = -1,
    .slide_end = -1,
    .positions = g_new (TttPosition, length + 1),
  };
  self->positions[0] = ttt_history_replay (history, 0);
  for (int i = 0; i < length; i++)
    self->positions[i + 1] =
        ttt_position_after (&self->positions[i], ttt_history_get_move (history, i));
  if (!ttt_position_has_solver (final))
    analyze_game (self, stop, n_done);
  for (int i = 0; i < length; i++)
    {
      TttMove move = ttt_history_get_move (history, i);
      TttRatings ratings;

      if (ttt_stop_is_requested (stop))
        return NULL;
      ratings = get_ratings (self, i);
      self->summaries[i] =
          ttt_move_summary_new (self->positions + i, &ratings, move, self->viewpoint);
      if (self->analysis == NULL)
        g_atomic_int_inc (n_done);
    }
  self->turning_point = winner != TTT_MARK_NONE ? find_losing_point (self, ttt_mark_other (winner))
                                                : find_drawing_point (self);
  if (self->turning_point < 0 && winner != TTT_MARK_NONE && self->analysis != NULL)
    find_slide (self, ttt_mark_other (winner));
  return g_steal_pointer (&self);
}

void
ttt_review_free (TttReview *self)
{
  g_free (self->summaries);
  g_free (self->positions);
  g_free (self->analysis);
  g_free (self);
}

TttReviewedMove
ttt_review_get_move (const TttReview *self, int index)
{
  TttRatings ratings = get_ratings (self, index);

  return ttt_reviewed_move_judge (&self->positions[index], &ratings,
                                  ttt_position_get_last_move (&self->positions[index + 1]));
}

TttMark
ttt_review_choose_viewpoint (const TttPosition *final, TttMark person)
{
  if (person != TTT_MARK_NONE)
    return person;
  return ttt_position_get_winner (final) == TTT_MARK_X ? TTT_MARK_O : TTT_MARK_X;
}

int
ttt_review_find_mistake (const TttReview *self, int index, int direction)
{
  for (int i = index + direction; i >= 0 && i < self->length; i += direction)
    if (self->summaries[i].sign != TTT_SIGN_NONE)
      return i;
  return -1;
}
