#include "ttt-narration.h"

#include <glib/gi18n.h>
#include <string.h>

#include "ttt-next-step.h"
#include "ttt-review-text.h"
#include "ttt-text.h"

/* A heading needs a full stop, so that the voice pauses after it. Frees @heading. */
static char *
as_sentence_take (char *heading)
{
  g_autofree char *owned = heading;

  if (g_unichar_ispunct (g_utf8_get_char (g_utf8_prev_char (owned + strlen (owned)))))
    return g_steal_pointer (&owned);
  /* Translators: ends a heading such as “X wins” when it is read aloud. */
  return g_strdup_printf (C_ ("sentence", "%s."), owned);
}

static char *
describe_event (TttGame *game, TttChange change)
{
  const TttHistory *history = ttt_game_get_history (game);
  int last = ttt_history_get_cursor (history) - 1;
  TttPosition before;

  if (change == TTT_CHANGE_UNDONE)
    return g_strdup (_ ("Move taken back."));
  if (change == TTT_CHANGE_STARTED)
    return g_strdup (_ ("New game."));
  if (last < 0)
    return NULL;
  before = ttt_history_replay (history, last);
  return ttt_text_describe_move (&before, ttt_history_get_move (history, last));
}

static char *
describe_score (TttGame *game, const TttTally *tally)
{
  const int *points = tally->points;

  if (!ttt_game_counts (game))
    return g_strdup (_ ("This game does not count for the score."));
  /* Translators: the score, read aloud. */
  return g_strdup_printf (
      !ttt_game_get_pairing (game).computer ? _ ("Score: X %d, O %d, draws %d.")
                                            : _ ("Score: you %d, computer %d, draws %d."),
      points[TTT_COLUMN_HOME], points[TTT_COLUMN_AWAY], points[TTT_COLUMN_DRAWS]);
}

static char *
describe_standing (TttGame *game, const TttTally *tally)
{
  const TttPosition *position = ttt_game_get_position (game);

  if (ttt_position_is_over (position))
    return ttt_text_join_take (as_sentence_take (ttt_text_describe_outcome (
                                   position->outcome, ttt_game_get_person (game))),
                               describe_score (game, tally));
  /* The reply is too close behind for more to be heard. */
  if (ttt_game_is_thinking (game))
    return NULL;
  return ttt_text_join_take (
      as_sentence_take (ttt_text_describe_turn (position->turn, ttt_game_get_person (game))),
      ttt_text_describe_task (position));
}

char *
ttt_narration_for_change (TttGame *game, const TttTally *tally, TttChange change)
{
  if (change == TTT_CHANGE_OPTIONS)
    return NULL;
  return ttt_text_join_take (describe_event (game, change), describe_standing (game, tally));
}

static char *
describe_shown (const TttPosition *shown)
{
  TttMove last = ttt_position_get_last_move (shown);
  char *text = last != TTT_NO_MOVE
                   ? ttt_text_describe_place (shown, ttt_mark_other (shown->turn), last)
                   : NULL;

  if (!ttt_position_is_over (shown))
    return text;
  return ttt_text_join_take (
      text, as_sentence_take (ttt_text_describe_outcome (shown->outcome, TTT_MARK_NONE)));
}

char *
ttt_narration_for_coach (TttGame *game, const TttTally *tally, TttCoachSession *coach)
{
  const TttStep *step = ttt_coach_session_get_step (coach);
  char *text;

  if (ttt_coach_session_is_busy (coach))
    return NULL;
  if (ttt_coach_session_get_shown_position (coach) != NULL)
    return describe_shown (ttt_coach_session_get_shown_position (coach));
  text = ttt_text_join_take (ttt_coach_session_describe_place (coach),
                             ttt_coach_session_describe (coach));
  if (step == NULL)
    return ttt_text_join_take (text, ttt_next_step_describe (game, tally));
  text = ttt_text_join_take (as_sentence_take (ttt_narration_name_step (game, coach)), text);
  if (step->before.turn != ttt_coach_session_get_viewpoint (coach))
    return text;
  return ttt_text_join_take (text, ttt_review_text_for_ratings (step));
}

char *
ttt_narration_name_step (TttGame *game, TttCoachSession *coach)
{
  int number = ttt_coach_session_get_index (coach) + 1;
  int length = ttt_coach_session_get_length (coach);

  if (ttt_game_get_pairing (game).computer)
    /* Translators: the heading of a review. */
    return g_strdup_printf (_ ("Move %d of %d"), number, length);
  /* Translators: the heading of a review between two people, where “you” is %3$s: X or O. */
  return g_strdup_printf (_ ("Move %1$d of %2$d, as %3$s sees it"), number, length,
                          ttt_mark_letter (ttt_coach_session_get_viewpoint (coach)));
}
