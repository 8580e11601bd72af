#include "ttt-reviewed-move.h"

#include "ttt-strategy.h"
#include "ttt-threats.h"

static TttAdvice
remark (const TttReviewedMove *self, TttReason reason)
{
  return ttt_advice_new (self->played, reason);
}

static TttAdvice
remark_with_lines_of (const TttReviewedMove *self, TttReason reason, TttAdvice source)
{
  source.rating = self->played;
  source.reason = reason;
  return source;
}

static TttAdvice
remark_on_line_made (const TttReviewedMove *self)
{
  TttMark mover = self->before.turn;

  return ttt_advice_with_lines (remark (self, TTT_REASON_MAKES_LINE), mover,
                                ttt_threats_find_lines (&self->before, mover, self->played.move));
}

/* The other player's best answer. Ultimate's is only sure when it ends the game. */
static TttAdvice
find_reply (const TttReviewedMove *self)
{
  TttPosition after = ttt_position_after (&self->before, self->played.move);
  TttRatings ratings;

  ttt_search_rate (&after, 0, (TttStop){ 0 }, &ratings);
  return ttt_advisor_advise (&after, &ratings);
}

static TttAdvice
explain_proven_loss (const TttReviewedMove *self)
{
  TttAdvice reply;

  if (self->played.distance == 1)
    return remark_on_line_made (self);

  reply = find_reply (self);
  reply.lines[self->before.turn] = 0;
  if (reply.reason == TTT_REASON_WINS_NOW)
    return remark_with_lines_of (self,
                                 ttt_position_is_nested (&self->before) ? TTT_REASON_SENDS_TO_WIN
                                                                        : TTT_REASON_MISSES_BLOCK,
                                 reply);
  if (ttt_reason_is_fork (reply.reason))
    return remark_with_lines_of (self, TTT_REASON_ALLOWS_FORK, reply);
  if (reply.reason == TTT_REASON_AIMS_AT_LEAVING)
    return remark_with_lines_of (self, TTT_REASON_ALLOWS_AIM_AT_LEAVING, reply);

  switch (self->best.reason)
    {
    case TTT_REASON_TAKES_CENTER:
    case TTT_REASON_STARTS_MIRROR:
      return remark (self, TTT_REASON_MISSES_CENTER);
    case TTT_REASON_ANSWERS_WITH_CORNER:
      return remark (self, TTT_REASON_MISSES_CORNER);
    case TTT_REASON_MIRRORS:
      return remark (self, TTT_REASON_MISSES_MIRROR);
    default:
      return reply.reason == TTT_REASON_PREPARES_FORK
                 ? remark_with_lines_of (self, TTT_REASON_ALLOWS_TRAP, reply)
                 : remark (self, TTT_REASON_ALLOWS_FORCED_WIN);
    }
}

static TttAdvice
explain_mistake (const TttReviewedMove *self, gboolean was_hint)
{
  gboolean loses = ttt_rating_is (self->played, TTT_RESULT_LOSS);
  TttAdvice fault = remark (self, TTT_REASON_LOOKS_GOOD);

  if (was_hint && self->played.exact)
    return remark (self, loses ? TTT_REASON_HINT_LOSES : TTT_REASON_HINT_MISSES_WIN);
  if (self->best.reason == TTT_REASON_WINS_NOW)
    return remark_with_lines_of (self, TTT_REASON_MISSES_WIN_NOW, self->best);
  if (self->best.reason == TTT_REASON_FORKS)
    return remark_with_lines_of (self, TTT_REASON_MISSES_FORK, self->best);
  if (ttt_position_is_nested (&self->before) && !(loses && self->played.distance == 2))
    fault =
        ttt_strategy_find_fault (&self->before, &self->ratings, self->played, self->best.rating);
  if (fault.reason != TTT_REASON_LOOKS_GOOD)
    return fault;
  if (loses && (self->best.rating.exact || self->played.distance == 2))
    return explain_proven_loss (self);
  if (ttt_rating_is (self->best.rating, TTT_RESULT_WIN))
    return remark (self, TTT_REASON_MISSES_FORCED_WIN);
  return remark (self, loses ? TTT_REASON_LOSES : TTT_REASON_LOOKS_WORSE);
}

static TttReason
describe_quiet_move (const TttReviewedMove *self)
{
  int sent_to = ttt_move_square (self->played.move);

  if (self->best.rating.percent - self->played.percent > TTT_SMALL_FALL)
    return TTT_REASON_LOOKS_WORSE;
  if (sent_to == ttt_move_board (self->played.move))
    return TTT_REASON_STAYS_ON_BOARD;
  if (ttt_position_get_free (&self->before, sent_to) == TTT_ALL_SQUARES)
    return TTT_REASON_SENDS_TO_EMPTY_BOARD;
  return TTT_REASON_LOOKS_GOOD;
}

/* What happens on the small boards differs at every move, while the likely result does not. */
static TttAdvice
describe_nested_move (const TttReviewedMove *self, TttAdvice worth)
{
  TttAdvice merit = ttt_strategy_find_immediate_merit (&self->before, self->played);
  TttAdvice gift = ttt_strategy_find_gift (&self->before, self->played);
  gboolean is_decided = self->played.exact && self->played.result != TTT_RESULT_DRAW;

  /* Care over where to send the other player is no merit once the game is decided. */
  if (merit.reason != TTT_REASON_LOOKS_GOOD &&
      !(is_decided && merit.reason == TTT_REASON_SENDS_SAFELY))
    return merit;
  if (gift.reason != TTT_REASON_LOOKS_GOOD)
    return gift;
  if (worth.reason < TTT_REASON_WINS_BOARD)
    return worth;
  return remark (self, self->played.exact ? TTT_REASON_LOSES : describe_quiet_move (self));
}

static TttAdvice
explain_sound_move (const TttReviewedMove *self)
{
  TttAdvice advice = ttt_advisor_explain (&self->before, &self->ratings, self->played.move);
  TttPosition after = ttt_position_after (&self->before, self->played.move);

  if (self->best.reason == TTT_REASON_WINS_NOW && advice.reason != TTT_REASON_WINS_NOW)
    return remark_with_lines_of (self,
                                 ttt_rating_is (self->played, TTT_RESULT_WIN)
                                     ? TTT_REASON_DELAYS_WIN
                                     : TTT_REASON_MISSES_WIN_NOW,
                                 self->best);
  if (advice.reason == TTT_REASON_HOLDS_OUT && ttt_position_is_over (&after))
    return remark_on_line_made (self);
  if (advice.reason == TTT_REASON_HOLDS_OUT)
    advice.reason = TTT_REASON_ALREADY_LOST;
  if (ttt_position_is_nested (&after) && !ttt_position_is_over (&after))
    return describe_nested_move (self, advice);
  return advice;
}

TttReviewedMove
ttt_reviewed_move_new (const TttPosition *before,
                       const TttRatings *ratings,
                       TttMove move,
                       TttVerdict verdict,
                       gboolean was_hint)
{
  TttReviewedMove self = {
    .before = *before,
    .ratings = *ratings,
    .played = *ttt_ratings_find (ratings, move),
    .best = ttt_advisor_advise (before, ratings),
    .verdict = verdict,
  };

  self.remark =
      verdict == TTT_VERDICT_OK ? explain_sound_move (&self) : explain_mistake (&self, was_hint);
  return self;
}

TttGrade
ttt_reviewed_move_get_grade (const TttReviewedMove *self)
{
  if (ttt_verdict_judge (self->played, self->best.rating) > TTT_VERDICT_SLIP &&
      self->verdict > TTT_VERDICT_SLIP)
    return TTT_GRADE_MISTAKE;
  if (self->verdict != TTT_VERDICT_OK)
    return TTT_GRADE_SLIP;
  return ttt_rating_rank (self->played) >= ttt_rating_rank (self->best.rating) ? TTT_GRADE_BEST
                                                                               : TTT_GRADE_GOOD;
}

gboolean
ttt_reviewed_move_has_better_move (const TttReviewedMove *self)
{
  return self->verdict != TTT_VERDICT_OK || self->remark.reason == TTT_REASON_DELAYS_WIN ||
         self->remark.reason == TTT_REASON_LOOKS_WORSE ||
         self->remark.reason == TTT_REASON_MISSES_WIN_NOW;
}

gboolean
ttt_reviewed_move_find_proof (const TttReviewedMove *self, TttRating *first)
{
  TttReason reason = self->remark.reason;
  gboolean missed_win = reason == TTT_REASON_DELAYS_WIN || reason == TTT_REASON_MISSES_WIN_NOW ||
                        reason == TTT_REASON_MISSES_FORK ||
                        reason == TTT_REASON_MISSES_FORCED_WIN ||
                        reason == TTT_REASON_HINT_MISSES_WIN;

  *first = missed_win ? self->best.rating : self->played;
  return first->exact && first->result != TTT_RESULT_DRAW;
}
