#include "ttt-exercise-text.h"

#include <glib/gi18n.h>

#include "ttt-advice-text.h"
#include "ttt-prose.h"
#include "ttt-review-text.h"
#include "ttt-text.h"

/* The sentences are only for a rule or a habit; the coach explains the rest. */
static const struct
{
  const char *heading;
  const char *instruction;
  const char *right;
  const char *wrong;
} tasks[TTT_N_TASKS] = {
  /* Translators: headings that say what to do in an exercise. Keep them short. */
  [TTT_TASK_WIN] = { N_ ("Find the win") },
  [TTT_TASK_HOLD_TO_THE_END] = { N_ ("Play for a draw") },
  [TTT_TASK_HOLD] = { N_ ("Find a safe move") },
  [TTT_TASK_FIND_BEST] = { N_ ("Find a better move") },
  [TTT_TASK_TAKE_CENTER] = {
    N_ ("Take the center"),
    .right = N_ ("Here you take the center, the square with the most ways to win."),
    .wrong = N_ ("The center is still free, and it has the most ways to win."),
  },
  [TTT_TASK_TAKE_CORNER] = {
    N_ ("Take a corner"),
    .right = N_ ("A corner has three ways to win. The middle of a side has only two."),
    .wrong = N_ ("A corner has three ways to win. The middle of a side has only two."),
  },
  [TTT_TASK_SEND_TO_TARGET] = {
    /* Translators: a heading in Ultimate. A star marks the board to send the opponent to. */
    N_ ("Send them to the star"),
    N_ ("Pick the square that is in the same place as the star."),
    N_ ("This square sends your opponent to the board with the star."),
    N_ ("That sends them to another board. Pick the square in the same place as the star."),
  },
  [TTT_TASK_SEND_SAFELY] = {
    /* Translators: a heading in Ultimate. Do not let the opponent win a board or choose one. */
    N_ ("Give nothing away"),
    N_ ("Do not send your opponent to a closed board, or to one that they can win."),
    N_ ("You send your opponent where no board can be won yet."),
  },
  [TTT_TASK_WIN_BOARD] = {
    N_ ("Win a small board"),
    N_ ("Get three in a row in one small board."),
    N_ ("That wins the small board. Three boards in a row win the game."),
    N_ ("That wins no board yet. Look for two of your marks in a line."),
  },
  [TTT_TASK_WIN_AT_ONCE] = {
    N_ ("Win with one move"),
    N_ ("Win the board that lines up with two of yours."),
    N_ ("This board gives you three boards in a row."),
    N_ ("That does not end the game. Which board would give you three in a row?"),
  },
};

char *
ttt_exercise_text_for_task (const TttExercise *exercise, int moves_left)
{
  if (moves_left == 0)
    return g_strdup (
        _ (exercise->heading != NULL ? exercise->heading : tasks[exercise->task].heading));
  /* Translators: a puzzle’s heading. %d counts only the player’s own moves. */
  return g_strdup_printf (ngettext ("Win in %d move", "Win in %d moves", moves_left), moves_left);
}

const char *
ttt_exercise_text_for_verdict (const TttJudgement *judgement, gboolean is_solved)
{
  if (!judgement->is_right)
    /* Translators: headings after a move in an exercise. Keep them short and kind. */
    return _ ("Not quite");
  if (ttt_reason_is_fork (judgement->remark.reason))
    return _ ("That’s a fork!");
  return is_solved ? _ ("Well done!") : _ ("Good move!");
}

static gboolean
counts_on_leaving_mark (const TttPosition *position, TttMove move)
{
  return ttt_position_get_leaving (position) != TTT_NO_MOVE &&
         ttt_grid_has_line (position->marks[position->turn][0] | ttt_grid_bit (move));
}

const char *
ttt_exercise_text_for_reply (const TttJudgement *judgement, const TttPosition *after)
{
  if (after->outcome == TTT_OUTCOME_DRAW)
    return _ ("A draw! Your opponent could not beat you.");
  if (ttt_reason_is_fork (judgement->remark.reason))
    return _ ("Your opponent could block only one way to win. Take the other!");
  if (judgement->remark.reason == TTT_REASON_AIMS_AT_LEAVING)
    return _ ("The mark in your way has left. Finish your line!");
  /* Its count of moves is out of date by now. */
  if (judgement->remark.reason == TTT_REASON_FORCES_WIN && !ttt_position_is_over (after))
    return _ ("You are on the way to a win. What comes next?");
  return NULL;
}

char *
ttt_exercise_text_for_judgement (const TttExercise *exercise,
                                 const TttPosition *position,
                                 const TttJudgement *judgement)
{
  const char *sentence =
      judgement->is_right ? tasks[exercise->task].right : tasks[exercise->task].wrong;
  TttAdvice remark = judgement->remark;

  if (sentence != NULL)
    return g_strdup (_ (sentence));
  if (!judgement->is_right && counts_on_leaving_mark (position, remark.rating.move))
    return g_strdup (_ ("Your oldest mark leaves as you play, so that makes no line."));
  /* That there was a win is no news here. */
  if (remark.reason == TTT_REASON_MISSES_FORCED_WIN && remark.rating.result != TTT_RESULT_LOSS)
    return g_strdup (_ ("Your move lets your opponent escape."));
  if (remark.reason == TTT_REASON_MISSES_FORCED_WIN)
    remark.reason = TTT_REASON_ALLOWS_FORCED_WIN;
  if (exercise->task == TTT_TASK_FIND_BEST && !remark.rating.exact)
    return ttt_prose_join_take (ttt_reason_text (position, remark, position->turn),
                                ttt_review_text_for_percent (remark.rating.percent));
  return ttt_reason_text (position, remark, position->turn);
}

char *
ttt_exercise_text_for_hint (const TttExercise *exercise,
                            const TttPosition *position,
                            TttAdvice hint)
{
  if (ttt_task_is_rule (exercise->task))
    return g_strdup (_ (tasks[exercise->task].right));
  return ttt_hint_text (position, hint);
}

char *
ttt_exercise_text_for_start (const TttExercise *exercise)
{
  const TttPosition *position = &exercise->position;

  if (tasks[exercise->task].instruction != NULL)
    return g_strdup (_ (tasks[exercise->task].instruction));
  if (ttt_position_get_rules (position)->mark_limit > 0)
    return g_strdup (_ ("A fourth mark makes your oldest one leave. Low numbers leave first."));
  if (ttt_position_is_nested (position))
    return ttt_text_explain_task (position);
  return position->rules == TTT_RULES_CLASSIC
             ? NULL
             : g_strdup (_ (ttt_position_get_rules (position)->summary));
}
