#include "ttt-prover.h"

#include "ttt-alpha-beta.h"

enum
{
  EXPECTED_POSITIONS = 4000000,
  EVEN = 50,
};

struct _TttProver
{
  TttAlphaBeta *alpha_beta;
  TttStop stop;
  gint64 limit;
};

static gboolean
should_stop (gint64 n_positions, gpointer data)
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
    .expected_size = EXPECTED_POSITIONS,
    .should_stop = should_stop,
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
      /* A bound on the far side of a draw settles the other question too. */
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
