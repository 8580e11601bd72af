#include "ttt-review.h"

enum
{
  POSITIONS_PER_MOVE = 300000,
  /* An estimate that merely slips over a threshold is no mistake. */
  MIN_ESTIMATED_DROP = 15,
};

typedef struct
{
  TttPosition before;
  TttMove move;
} Turn;

struct _TttReview
{
  GArray *turns;
  GArray *searched; /* Ultimate's TttRatings. The solver's are looked up again, since a game can be
                       very long. */
  TttPosition final;
  int deciding_move;
};

TttStep
ttt_review_judge (const TttPosition *before, const TttRatings *ratings, TttMove move)
{
  TttStep step = { *before, *ratings, *ttt_ratings_find (ratings, move),
                   ttt_coach_advise (before, ratings) };
  TttRating best = step.best.rating;

  step.proven = step.played.exact && best.exact;
  if (step.played.result < best.result &&
      (step.proven || best.percent - step.played.percent >= MIN_ESTIMATED_DROP))
    step.verdict =
        step.played.result == TTT_RESULT_LOSS ? TTT_VERDICT_LOSING : TTT_VERDICT_MISSED_WIN;
  return step;
}

static int
find_deciding_move (const TttReview *self)
{
  TttMark winner = ttt_position_get_winner (&self->final);

  for (int i = ttt_review_get_length (self) - 1; i >= 0; i--)
    {
      TttStep step = ttt_review_get_step (self, i);

      if (winner == TTT_MARK_NONE
              ? step.verdict != TTT_VERDICT_OK && step.best.rating.result == TTT_RESULT_WIN
              : step.verdict == TTT_VERDICT_LOSING && step.before.turn != winner)
        return i;
    }
  return -1;
}

static void
add_turn (TttReview *self, TttMove move, TttStop stop)
{
  Turn turn = { self->final, move };
  TttRatings ratings;

  g_array_append_val (self->turns, turn);
  if (!ttt_position_is_solved (&turn.before))
    {
      ttt_coach_rate (&turn.before, POSITIONS_PER_MOVE, stop, &ratings);
      g_array_append_val (self->searched, ratings);
    }
  ttt_position_apply (&self->final, move);
}

TttReview *
ttt_review_new (const TttHistory *history, TttStop stop, int *n_done)
{
  g_autoptr (TttReview) self = g_new0 (TttReview, 1);

  self->turns = g_array_new (FALSE, FALSE, sizeof (Turn));
  self->searched = g_array_new (FALSE, FALSE, sizeof (TttRatings));
  self->final = ttt_history_replay (history, 0);
  for (int i = 0; i < ttt_history_get_cursor (history); i++)
    {
      add_turn (self, ttt_history_get_move (history, i), stop);
      if (ttt_stop_is_requested (stop))
        return NULL;
      g_atomic_int_inc (n_done);
    }
  self->deciding_move = find_deciding_move (self);
  return g_steal_pointer (&self);
}

void
ttt_review_free (TttReview *self)
{
  g_array_unref (self->turns);
  g_array_unref (self->searched);
  g_free (self);
}

int
ttt_review_get_length (const TttReview *self)
{
  return (int) self->turns->len;
}

TttStep
ttt_review_get_step (const TttReview *self, int index)
{
  const Turn *turn = &g_array_index (self->turns, Turn, index);
  TttRatings ratings;

  if (self->searched->len > 0)
    ratings = g_array_index (self->searched, TttRatings, index);
  else
    ttt_coach_rate (&turn->before, 0, (TttStop){ 0 }, &ratings);
  return ttt_review_judge (&turn->before, &ratings, turn->move);
}

const TttPosition *
ttt_review_get_final_position (const TttReview *self)
{
  return &self->final;
}

int
ttt_review_get_deciding_move (const TttReview *self)
{
  return self->deciding_move;
}
