#include "ttt-exercise.h"

#include <string.h>

#include "ttt-notation.h"
#include "ttt-opponent.h"
#include "ttt-reviewed-move.h"
#include "ttt-strategy.h"
#include "ttt-threats.h"

enum
{
  SEARCH_POSITIONS = 500000,
  PROOF_POSITIONS = 5000000,
  /* A longer punishment is cut to its first reply, since nobody could keep track of it. */
  MAX_PUNISHMENT = 7,
};

TttExercise
ttt_exercise_new (const char *game, TttTask task)
{
  g_autoptr (TttHistory) history = ttt_notation_read (game, strlen (game), NULL);

  return (TttExercise){
    .game = game,
    .position = *ttt_history_get_position (history),
    .task = task,
    .target = -1,
    .played = TTT_NO_MOVE,
  };
}

gboolean
ttt_exercise_rate (const TttPosition *position, TttStop stop, TttRatings *ratings)
{
  g_autoptr (TttAlphaBeta) prover =
      ttt_alpha_beta_new (&(TttSearch){ .positions = PROOF_POSITIONS, .stop = stop });
  gint64 budget = PROOF_POSITIONS;
  gboolean is_proven = TRUE;

  ttt_search_rate (position, SEARCH_POSITIONS, stop, ratings);
  for (int i = 0; i < ratings->n_moves; i++)
    {
      ttt_alpha_beta_prove (prover, position, &ratings->moves[i], &budget);
      is_proven &= ratings->moves[i].exact;
    }
  ttt_ratings_choose_best (ratings);
  return is_proven;
}

static TttAdvice
find_gift (const TttPosition *position, TttMove move)
{
  return ttt_strategy_find_gift (position, (TttRating){ .move = move });
}

static gboolean
obeys_rule (const TttExercise *self, const TttPosition *position, TttMove move)
{
  TttPosition after = ttt_position_after (position, move);

  switch (self->task)
    {
    case TTT_TASK_TAKE_CENTER:
      return move == TTT_CENTER;
    case TTT_TASK_TAKE_CORNER:
      return ttt_grid_contains (TTT_CORNERS, move);
    case TTT_TASK_SEND_TO_TARGET:
      return ttt_move_square (move) == self->target;
    case TTT_TASK_SEND_SAFELY:
      return find_gift (position, move).reason == TTT_REASON_NONE;
    case TTT_TASK_WIN_BOARD:
      return after.lined[position->turn] != position->lined[position->turn];
    default:
      return ttt_position_get_winner (&after) == position->turn;
    }
}

static void
rate_for_task (const TttExercise *self,
               const TttPosition *position,
               TttStop stop,
               TttRatings *ratings)
{
  if (self->task == TTT_TASK_FIND_BEST)
    ttt_advisor_rate_for_hint (position, stop, ratings);
  else
    ttt_exercise_rate (position, stop, ratings);
}

/* Unless the task is about estimates, a move is wrong only if it is proven to be. */
static gboolean
keeps_goal (const TttExercise *self, const TttRatings *ratings, TttRating rating)
{
  if (self->task == TTT_TASK_FIND_BEST)
    return ratings->moves[ratings->best].percent - rating.percent <= TTT_SMALL_FALL;
  return !rating.exact ||
         rating.result >= (self->task == TTT_TASK_WIN ? TTT_RESULT_WIN : TTT_RESULT_DRAW);
}

int
ttt_exercise_list_right_moves (const TttExercise *self,
                               const TttPosition *position,
                               TttMove moves[TTT_MAX_MOVES])
{
  int n_legal = ttt_position_list_moves (position, moves);
  int n_right = 0;
  TttRatings ratings = { 0 };

  if (!ttt_task_is_rule (self->task))
    rate_for_task (self, position, (TttStop){ 0 }, &ratings);
  for (int i = 0; i < n_legal; i++)
    if (ttt_task_is_rule (self->task) ? obeys_rule (self, position, moves[i])
                                      : keeps_goal (self, &ratings, ratings.moves[i]))
      moves[n_right++] = moves[i];
  return n_right;
}

static void
add_move (TttJudgement *judgement, TttMove move)
{
  judgement->sequel.moves[judgement->sequel.n_moves++] = move;
}

static TttJudgement
judge_by_rule (const TttExercise *self, const TttPosition *position, TttMove move)
{
  TttJudgement judgement = { obeys_rule (self, position, move),
                             ttt_advice_new ((TttRating){ .move = move }, TTT_REASON_NONE) };
  int sent_to = ttt_move_square (move);

  add_move (&judgement, move);
  if (self->task == TTT_TASK_SEND_SAFELY)
    judgement.remark = find_gift (position, move);
  if (judgement.remark.reason == TTT_REASON_GIVES_BOARD)
    {
      TttPosition after = ttt_position_after (position, move);

      add_move (&judgement, ttt_move_new (sent_to, ttt_grid_first (ttt_threats_find_board_wins (
                                                       &after, after.turn, sent_to))));
    }
  return judgement;
}

static TttAdvice
find_best (const TttExercise *self, const TttPosition *position, TttStop stop)
{
  TttRatings ratings;

  rate_for_task (self, position, stop, &ratings);
  return ttt_advisor_advise (position, &ratings);
}

/* Of the moves that draw, Perfect picks one that leaves most room to go wrong. */
static TttMove
choose_reply (const TttExercise *self, const TttPosition *position, TttStop stop)
{
  TttMove moves[TTT_MAX_MOVES];

  if (self->task != TTT_TASK_HOLD_TO_THE_END)
    return find_best (self, position, stop).rating.move;
  ttt_opponent_list_favourites (TTT_LEVEL_PERFECT, position, moves);
  return moves[0];
}

TttJudgement
ttt_exercise_judge (const TttExercise *self,
                    const TttPosition *position,
                    TttMove move,
                    TttStop stop)
{
  TttPosition after = ttt_position_after (position, move);
  TttJudgement judgement = { 0 };
  TttRatings ratings;
  TttRating played;

  if (ttt_task_is_rule (self->task))
    return judge_by_rule (self, position, move);
  rate_for_task (self, position, stop, &ratings);
  played = *ttt_ratings_find (&ratings, move);
  judgement.is_right = keeps_goal (self, &ratings, played);
  judgement.remark = ttt_reviewed_move_new (position, &ratings, move,
                                            judgement.is_right ? TTT_VERDICT_OK : TTT_VERDICT_WORSE)
                         .remark;
  /* A review would tell only what it does at once. */
  if (ttt_position_is_nested (position) && judgement.is_right)
    judgement.remark = ttt_advisor_explain (position, &ratings, move);
  add_move (&judgement, move);
  if (ttt_rating_is (played, TTT_RESULT_LOSS) && played.distance <= MAX_PUNISHMENT)
    judgement.sequel = ttt_playout_find (position, played, stop);
  else if (self->task == TTT_TASK_FIND_BEST && !judgement.is_right)
    judgement.sequel = ttt_variation_find (position, &ratings, move);
  else if (!ttt_position_is_over (&after) &&
           !(judgement.is_right && ttt_task_takes_one_move (self->task)))
    add_move (&judgement, choose_reply (self, &after, stop));
  return judgement;
}

TttAdvice
ttt_exercise_hint (const TttExercise *self, const TttPosition *position, TttStop stop)
{
  TttMove moves[TTT_MAX_MOVES];

  if (!ttt_task_is_rule (self->task))
    return find_best (self, position, stop);
  ttt_exercise_list_right_moves (self, position, moves);
  return judge_by_rule (self, position, moves[0]).remark;
}

const char *
ttt_task_get_goal (TttTask task)
{
  if (ttt_task_is_rule (task))
    return "rule";
  if (task == TTT_TASK_FIND_BEST)
    return "best";
  return task == TTT_TASK_WIN ? "win" : "hold";
}
