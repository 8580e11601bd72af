#include "ttt-review.h"

enum
{
  EVEN = 50,
  LIKELY_WIN = 60,
  /* Chances may not go from the one to the other without a marked move. */
  SLIDE_FROM = 45,
  SLIDE_TO = 15,
};

typedef struct
{
  TttPosition before;
  TttRating played;
  guint8 best_percent;
  guint8 verdict;
  guint8 is_blamed; /* It counts as losing only because it is the turning point */
} Turn;

struct _TttReview
{
  GArray *turns;
  GArray *analysis; /* Only Ultimate has one. The solver is asked again, as its games can be very
                       long. */
  TttPosition final;
  TttMark person;
  int turning_point;
};

static Turn *
get_turn (const TttReview *self, int index)
{
  return &g_array_index (self->turns, Turn, index);
}

static int
get_fall (const Turn *turn)
{
  return turn->best_percent - turn->played.percent;
}

static TttAnalyzedMove *
get_analyzed (const TttReview *self, int index)
{
  return self->analysis != NULL ? &g_array_index (self->analysis, TttAnalyzedMove, index) : NULL;
}

static void
get_ratings (const TttReview *self, int index, const TttPosition *before, TttRatings *ratings)
{
  if (self->analysis != NULL)
    *ratings = get_analyzed (self, index)->ratings;
  else
    ttt_search_rate (before, 0, (TttStop){ 0 }, ratings);
}

static void
add_turn (TttReview *self, TttMove move)
{
  int index = ttt_review_get_length (self);
  Turn turn = { self->final };
  TttRatings ratings;

  get_ratings (self, index, &turn.before, &ratings);
  turn.played = *ttt_ratings_find (&ratings, move);
  turn.best_percent = ratings.moves[ratings.best].percent;
  if (self->analysis == NULL || ttt_analyzed_move_can_be_faulted (get_analyzed (self, index)))
    turn.verdict = ttt_verdict_judge (turn.played, ratings.moves[ratings.best]);
  g_array_append_val (self->turns, turn);
  ttt_position_apply (&self->final, move);
}

/* Passes over the moves that are known to be the hint and are not proven wrong. */
static int
find_greatest_fall (const TttReview *self, TttMark loser)
{
  int found = -1;
  int greatest = 0;

  for (int i = ttt_review_get_length (self) - 1; i >= 0; i--)
    {
      const Turn *turn = get_turn (self, i);
      const TttAnalyzedMove *analyzed = get_analyzed (self, i);
      int fall = get_fall (turn);

      if (turn->before.turn != loser)
        continue;
      if (ttt_rating_is (turn->played, TTT_RESULT_DRAW))
        break;
      if (fall > greatest && (analyzed == NULL || analyzed->hint == TTT_NO_MOVE ||
                              ttt_analyzed_move_can_be_faulted (analyzed)))
        {
          found = i;
          greatest = fall;
        }
      if (turn->best_percent >= EVEN && found >= 0)
        break;
    }
  return found;
}

/* A game can slip away by falls too small to be mistakes. The greatest is still the turning point.
 */
static int
blame_greatest_fall (TttReview *self, TttMark loser, TttStop stop)
{
  int index;

  while ((index = find_greatest_fall (self, loser)) >= 0 && self->analysis != NULL &&
         get_analyzed (self, index)->hint == TTT_NO_MOVE)
    get_analyzed (self, index)->hint =
        ttt_advisor_hint (&get_turn (self, index)->before, stop).rating.move;
  if (index < 0)
    return index;
  get_turn (self, index)->is_blamed = get_turn (self, index)->verdict <= TTT_VERDICT_SLIP;
  get_turn (self, index)->verdict = TTT_VERDICT_LOSING;
  return index;
}

/* Finds the mover's greatest fall from @first to @last. It prefers a move that is not the hint. */
static int
find_steepest (TttReview *self, int first, int last, TttStop stop)
{
  int found = last;
  int greatest = G_MININT;

  for (int i = first; i <= last; i += 2)
    {
      TttAnalyzedMove *analyzed = get_analyzed (self, i);
      int fall = get_fall (get_turn (self, i));

      if (fall <= MAX (greatest, 0))
        continue;
      if (analyzed->hint == TTT_NO_MOVE)
        analyzed->hint = ttt_advisor_hint (&analyzed->before, stop).rating.move;
      fall -= analyzed->hint == analyzed->move ? 100 : 0;
      found = fall > greatest ? i : found;
      greatest = MAX (greatest, fall);
    }
  return found;
}

/* Marks a slip in each slide of the player who makes the move at @first. */
static void
mark_slides (TttReview *self, int first, TttStop stop)
{
  int start = -1;

  for (int i = first; i < ttt_review_get_length (self); i += 2)
    {
      const Turn *turn = get_turn (self, i);

      if (turn->best_percent >= SLIDE_FROM)
        start = i;
      if (start >= 0 && turn->verdict == TTT_VERDICT_OK && turn->played.percent <= SLIDE_TO)
        get_turn (self, find_steepest (self, start, i, stop))->verdict = TTT_VERDICT_SLIP;
      if (turn->verdict != TTT_VERDICT_OK || turn->played.percent <= SLIDE_TO)
        start = -1;
    }
}

/* The marked move of @mover's, or anyone's for TTT_MARK_NONE, that fell furthest. */
static int
find_worst_move (const TttReview *self, TttMark mover)
{
  int worst = -1;

  for (int i = -1; (i = ttt_review_find_mistake (self, i, 1)) >= 0;)
    if ((mover == TTT_MARK_NONE || get_turn (self, i)->before.turn == mover) &&
        (worst < 0 || get_fall (get_turn (self, i)) > get_fall (get_turn (self, worst))))
      worst = i;
  return worst;
}

/* The last mistake that @mover, or anyone for TTT_MARK_NONE, made with chances of @percent. */
static int
find_last_mistake (const TttReview *self, TttMark mover, int percent)
{
  int index = ttt_review_get_length (self);

  while ((index = ttt_review_find_mistake (self, index, -1)) >= 0)
    if (get_turn (self, index)->best_percent >= percent &&
        (mover == TTT_MARK_NONE || get_turn (self, index)->before.turn == mover))
      break;
  return index;
}

static int
find_turning_point (TttReview *self, TttStop stop)
{
  TttMark winner = ttt_position_get_winner (&self->final);
  int missed_win;

  if (winner != TTT_MARK_NONE)
    return blame_greatest_fall (self, ttt_mark_other (winner), stop);
  if (self->analysis != NULL)
    return find_worst_move (self, self->person);
  missed_win = find_last_mistake (self, self->person, LIKELY_WIN);
  return missed_win >= 0 ? missed_win : find_last_mistake (self, self->person, 0);
}

TttReview *
ttt_review_new (const TttHistory *history, TttMark person, TttStop stop, int *n_done)
{
  g_autoptr (TttReview) self = g_new0 (TttReview, 1);

  self->turns = g_array_new (FALSE, FALSE, sizeof (Turn));
  self->final = ttt_history_replay (history, 0);
  self->person = person;
  if (!ttt_position_has_solver (&self->final))
    {
      self->analysis = ttt_analysis_run (history, stop, n_done);
      if (self->analysis == NULL)
        return NULL;
    }
  for (int i = 0; i < ttt_history_get_cursor (history) && !ttt_stop_is_requested (stop); i++)
    {
      add_turn (self, ttt_history_get_move (history, i));
      if (self->analysis == NULL)
        g_atomic_int_inc (n_done);
    }
  for (int first = 0; first < 2 && self->analysis != NULL; first++)
    mark_slides (self, first, stop);
  self->turning_point = find_turning_point (self, stop);
  return ttt_stop_is_requested (stop) ? NULL : g_steal_pointer (&self);
}

void
ttt_review_free (TttReview *self)
{
  g_array_unref (self->turns);
  g_clear_pointer (&self->analysis, g_array_unref);
  g_free (self);
}

int
ttt_review_get_length (const TttReview *self)
{
  return (int) self->turns->len;
}

TttReviewedMove
ttt_review_get_move (const TttReview *self, int index)
{
  const Turn *turn = get_turn (self, index);
  const TttAnalyzedMove *analyzed = get_analyzed (self, index);
  TttRatings ratings;

  get_ratings (self, index, &turn->before, &ratings);
  return ttt_reviewed_move_new (&turn->before, &ratings, turn->played.move, turn->verdict,
                                analyzed != NULL && analyzed->hint == analyzed->move);
}

static int
as_seen (const TttReview *self, const Turn *turn, int movers_percent)
{
  return turn->before.turn == ttt_review_get_viewpoint (self) ? movers_percent
                                                              : 100 - movers_percent;
}

TttMoveSummary
ttt_review_get_summary (const TttReview *self, int index)
{
  const Turn *turn = get_turn (self, index);

  return (TttMoveSummary){ turn->played.move, turn->before.turn, turn->verdict,
                           turn->verdict == TTT_VERDICT_SLIP || turn->is_blamed,
                           as_seen (self, turn, turn->played.percent) };
}

const TttPosition *
ttt_review_get_final_position (const TttReview *self)
{
  return &self->final;
}

TttMark
ttt_review_get_person (const TttReview *self)
{
  return self->person;
}

TttMark
ttt_review_choose_viewpoint (const TttPosition *final, TttMark person)
{
  if (person != TTT_MARK_NONE)
    return person;
  return ttt_position_get_winner (final) == TTT_MARK_X ? TTT_MARK_O : TTT_MARK_X;
}

TttMark
ttt_review_get_viewpoint (const TttReview *self)
{
  return ttt_review_choose_viewpoint (&self->final, self->person);
}

int
ttt_review_get_start_percent (const TttReview *self)
{
  g_return_val_if_fail (self->turns->len > 0, EVEN);

  return as_seen (self, get_turn (self, 0), get_turn (self, 0)->best_percent);
}

int
ttt_review_get_turning_point (const TttReview *self)
{
  return self->turning_point;
}

int
ttt_review_find_mistake (const TttReview *self, int index, int direction)
{
  for (int i = index + direction; i >= 0 && i < ttt_review_get_length (self); i += direction)
    if (get_turn (self, i)->verdict != TTT_VERDICT_OK)
      return i;
  return -1;
}
