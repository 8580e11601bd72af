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
  TttAdvice advice = remark (self, TTT_REASON_MAKES_LINE);
  TttMark mover = self->before.turn;

  advice.lines[mover] = ttt_threats_find_lines (&self->before, mover, self->played.move);
  return advice;
}

static TttAdvice
explain_proven_loss (const TttReviewedMove *self)
{
  TttPosition after = ttt_position_after (&self->before, self->played.move);
  TttRatings replies;
  TttAdvice reply;

  if (self->played.distance == 1)
    return remark_on_line_made (self);

  /* Ultimate's best reply is only sure when it ends the game. */
  ttt_search_rate (&after, 0, (TttStop){ 0 }, &replies);
  reply = ttt_advisor_advise (&after, &replies);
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
      return remark (self, reply.reason == TTT_REASON_PREPARES_FORK ? TTT_REASON_ALLOWS_TRAP
                                                                    : TTT_REASON_ALLOWS_FORCED_WIN);
    }
}

static TttAdvice
explain_mistake (const TttReviewedMove *self)
{
  gboolean loses = ttt_rating_is (self->played, TTT_RESULT_LOSS);
  TttAdvice fault = remark (self, TTT_REASON_NONE);

  if (self->best.reason == TTT_REASON_WINS_NOW)
    return remark_with_lines_of (self, TTT_REASON_MISSES_WIN_NOW, self->best);
  if (self->best.reason == TTT_REASON_FORKS)
    return remark_with_lines_of (self, TTT_REASON_MISSES_FORK, self->best);
  if (ttt_position_is_nested (&self->before) && !(loses && self->played.distance == 2))
    fault = ttt_strategy_find_fault (&self->before, &self->ratings, self->played);
  if (fault.reason != TTT_REASON_NONE)
    return fault;
  if (loses)
    return explain_proven_loss (self);
  return ttt_rating_is (self->best.rating, TTT_RESULT_WIN)
             ? remark (self, TTT_REASON_MISSES_FORCED_WIN)
             : fault;
}

/* What the best move of Ultimate gains over a marked one, or else what it is spared. */
static TttAdvice
explain_difference (const TttReviewedMove *self)
{
  TttAdvice merit =
      ttt_strategy_find_merit (&self->before, &self->ratings, self->best.rating, self->played.move);
  TttAdvice gift = ttt_strategy_find_gift (&self->before, self->best.rating);
  gboolean is_blamed_for_gift = self->remark.reason == TTT_REASON_GIVES_BOARD ||
                                self->remark.reason == TTT_REASON_GIVES_SECOND_BOARD;

  if (self->best.reason == TTT_REASON_WINS_NOW)
    return self->best;
  /* The player would see for themselves that the better move gives a board away too. */
  if (is_blamed_for_gift && gift.reason == TTT_REASON_GIVES_BOARD &&
      ttt_strategy_find_gift (&self->before, self->played).reason == TTT_REASON_GIVES_BOARD &&
      gift.board != self->remark.board)
    return (TttAdvice){ gift.rating, TTT_REASON_GIVES_LESSER_BOARD, .board = gift.board };
  if (merit.reason == TTT_REASON_NONE && ttt_reason_is_about_boards (self->remark.reason))
    return (TttAdvice){ merit.rating, self->remark.reason, TRUE, self->remark.board };
  return merit.reason == TTT_REASON_NONE && merit.rating.exact ? self->best : merit;
}

static TttAdvice
explain_sound_move (const TttReviewedMove *self)
{
  TttAdvice advice = ttt_advisor_explain (&self->before, &self->ratings, self->played.move);
  TttPosition after = ttt_position_after (&self->before, self->played.move);
  TttAdvice event;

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
  if (!ttt_position_is_nested (&after) || ttt_position_is_over (&after))
    return advice;
  /* Only what happened is told, since a sound move needs no excuse. */
  event = ttt_strategy_find_event (&self->before, self->played);
  return event.reason != TTT_REASON_NONE || advice.reason >= TTT_REASON_WINS_BOARD ? event : advice;
}

TttMoveSummary
ttt_move_summary_new (const TttPosition *before,
                      const TttRatings *ratings,
                      TttMove move,
                      TttMark viewpoint)
{
  int best = ratings->moves[ratings->best].percent;
  int played = ttt_ratings_find (ratings, move)->percent;
  gboolean is_marked = ttt_ratings_judge (ratings, before, move) != TTT_VERDICT_OK;
  gboolean is_small = ttt_position_is_nested (before) && best - played < TTT_MISTAKE_FALL;

  if (before->turn != viewpoint)
    return (TttMoveSummary){ is_marked ? TTT_SIGN_CHANCE : TTT_SIGN_NONE, 100 - best,
                             100 - played };
  return (TttMoveSummary){ !is_marked ? TTT_SIGN_NONE
                           : is_small ? TTT_SIGN_SLIP
                                      : TTT_SIGN_MISTAKE,
                           best, played };
}

TttReviewedMove
ttt_reviewed_move_new (const TttPosition *before,
                       const TttRatings *ratings,
                       TttMove move,
                       TttVerdict verdict)
{
  TttReviewedMove self = {
    .before = *before,
    .ratings = *ratings,
    .played = *ttt_ratings_find (ratings, move),
    .best = ttt_advisor_advise (before, ratings),
    .verdict = verdict,
  };
  gboolean is_wrong = verdict != TTT_VERDICT_OK;

  self.remark = is_wrong ? explain_mistake (&self) : explain_sound_move (&self);
  if (is_wrong && ttt_position_is_nested (before))
    self.best = explain_difference (&self);
  return self;
}

TttReviewedMove
ttt_reviewed_move_judge (const TttPosition *before, const TttRatings *ratings, TttMove move)
{
  return ttt_reviewed_move_new (before, ratings, move, ttt_ratings_judge (ratings, before, move));
}

gboolean
ttt_reviewed_move_is_best (const TttReviewedMove *self)
{
  return ttt_rating_rank (self->played) >= ttt_rating_rank (self->best.rating);
}

gboolean
ttt_reviewed_move_has_better_move (const TttReviewedMove *self)
{
  return self->verdict != TTT_VERDICT_OK || self->remark.reason == TTT_REASON_DELAYS_WIN ||
         self->remark.reason == TTT_REASON_MISSES_WIN_NOW;
}

gboolean
ttt_reviewed_move_find_proof (const TttReviewedMove *self, TttRating *first)
{
  TttReason reason = self->remark.reason;
  gboolean missed_win = reason == TTT_REASON_DELAYS_WIN || reason == TTT_REASON_MISSES_WIN_NOW ||
                        reason == TTT_REASON_MISSES_FORK || reason == TTT_REASON_MISSES_FORCED_WIN;

  *first = missed_win ? self->best.rating : self->played;
  return first->exact && first->result != TTT_RESULT_DRAW;
}
