#include "ttt-exercise-narration.h"

#include <glib/gi18n.h>

#include "ttt-board-text.h"
#include "ttt-hint-text.h"
#include "ttt-narrator.h"
#include "ttt-prose.h"
#include "ttt-text.h"

static char *
add_heading (char *text, const char *heading)
{
  return ttt_prose_join_take (text, ttt_prose_end_heading_take (g_strdup (heading)));
}

static char *
introduce_series (TttExerciseCursor cursor, const TttExercise *exercise)
{
  char *text = ttt_prose_end_heading_take (ttt_exercise_text_for_title (cursor));
  const char *idea = ttt_exercise_text_for_topic (cursor);

  if (cursor.lesson != NULL)
    text =
        ttt_prose_join_take (text, g_strdup_printf (_ ("Exercise %1$d of %2$d."), cursor.index + 1,
                                                    ttt_lesson_get_length (cursor.lesson)));
  return add_heading (text,
                      idea != NULL ? idea : _ (ttt_position_get_rules (&exercise->position)->name));
}

static char *
add_star (char *text, const TttExercise *exercise)
{
  if (exercise->target < 0)
    return text;
  return ttt_prose_join_take (
      /* Translators: read aloud in a lesson. %s is a board, such as “Center board”. */
      text, g_strdup_printf (_ ("The star: %s."), ttt_text_name_board (exercise->target)));
}

char *
ttt_exercise_narration_for_start (TttExerciseRunner *runner)
{
  const TttAttemptState *attempt = ttt_attempt_get_state (runner->attempt);
  g_autofree char *side = ttt_text_describe_side (attempt->asked.turn);
  char *text = add_heading (
      add_heading (introduce_series (runner->cursor, &attempt->exercise), side), attempt->heading);

  text = ttt_prose_join_take (text, ttt_exercise_cursor_is_puzzle (runner->cursor)
                                        ? ttt_exercise_runner_get_sentence (runner)
                                        : g_strdup (attempt->comment));
  if (ttt_exercise_runner_offers_lesson (runner))
    text = ttt_prose_join_take (
        text,
        g_strdup (_ ("New to these rules? Tab leads to their lesson, and to an easy puzzle.")));
  text = add_star (text, &attempt->exercise);
  /* The player did not hear these marks arrive. */
  return ttt_prose_join_take (text, ttt_position_is_nested (&attempt->asked)
                                        ? ttt_board_text_for_big_board (&attempt->asked)
                                        : ttt_board_text_for_board (&attempt->asked, 0));
}

static char *
describe_outlook (const TttAttemptState *attempt, const TttPosition *end)
{
  gboolean goes_on = attempt->judgement.is_right && attempt->stage != TTT_STAGE_SOLVED;
  char *text = goes_on || ttt_position_is_over (end)
                   ? ttt_narrator_describe_turn (end, (TttSides){ attempt->asked.turn })
                   : NULL;

  if (attempt->judgement.is_right)
    return text;
  return add_star (
      ttt_prose_join_take (text, g_strdup (_ ("The board goes back to how it was. Try again."))),
      &attempt->exercise);
}

static char *
describe_judgement (TttExerciseRunner *runner, const TttAttemptState *attempt, TttMove told)
{
  const TttPlayout *sequel = &attempt->judgement.sequel;
  TttPosition position = attempt->shown;
  char *text = add_heading (sequel->moves[0] == told
                                ? ttt_text_describe_side_effect (&attempt->asked, told)
                                : ttt_text_describe_move (&attempt->asked, sequel->moves[0]),
                            ttt_exercise_runner_get_heading (runner));

  text = ttt_prose_join_take (text, ttt_exercise_runner_get_sentence (runner));
  for (int i = 1; i < sequel->n_moves; i++)
    {
      text = ttt_prose_join_take (text, ttt_text_describe_move (&position, sequel->moves[i]));
      ttt_position_apply (&position, sequel->moves[i]);
    }
  return ttt_prose_join_take (text, describe_outlook (attempt, &position));
}

char *
ttt_exercise_narration_for_event (TttExerciseRunner *runner, TttAttemptEvent event, TttMove told)
{
  const TttAttemptState *attempt = ttt_attempt_get_state (runner->attempt);

  if (event == TTT_ATTEMPT_JUDGED)
    return describe_judgement (runner, attempt, told);
  /* In Misère it is the reply that ends a puzzle. */
  if (ttt_exercise_runner_is_solved (runner) && ttt_exercise_cursor_is_puzzle (runner->cursor))
    return ttt_prose_join_take (add_heading (NULL, ttt_exercise_runner_get_heading (runner)),
                                ttt_exercise_runner_get_sentence (runner));
  if (event != TTT_ATTEMPT_HINTED)
    return NULL;
  return ttt_prose_join_take (ttt_hint_text_for_place (&attempt->asked, attempt->advice),
                              g_strdup (attempt->comment));
}

char *
ttt_exercise_narration_for_standing (TttExerciseRunner *runner)
{
  const TttAttemptState *attempt = ttt_attempt_get_state (runner->attempt);
  g_autofree char *side = ttt_text_describe_side (attempt->asked.turn);
  char *text = add_heading (add_heading (NULL, side), ttt_exercise_runner_get_heading (runner));

  if (attempt->stage == TTT_STAGE_ASKING)
    text = ttt_prose_join_take (text, ttt_text_describe_task (&attempt->asked));
  return add_star (text, &attempt->exercise);
}

char *
ttt_exercise_narration_for_words (TttExerciseRunner *runner)
{
  const TttAttemptState *attempt = ttt_attempt_get_state (runner->attempt);
  g_autofree char *sentence = ttt_exercise_runner_get_sentence (runner);
  char *text = ttt_prose_join_take (add_heading (NULL, ttt_exercise_runner_get_heading (runner)),
                                    g_strdup (sentence));

  if (attempt->stage != TTT_STAGE_ASKING)
    return text;
  /* A lesson's idea is on show in place of the instructions, which were only spoken. */
  if (g_strcmp0 (sentence, attempt->comment) != 0)
    text = ttt_prose_join_take (text, g_strdup (attempt->comment));
  return add_star (
      ttt_prose_join_take (text, ttt_hint_text_for_place (&attempt->asked, attempt->advice)),
      &attempt->exercise);
}
