#include "ttt-narration.h"

#include <glib/gi18n.h>

#include "ttt-offer.h"
#include "ttt-review-text.h"
#include "ttt-text.h"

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
    return ttt_text_join_take (ttt_text_end_heading_take (ttt_text_describe_outcome (
                                   position->outcome, ttt_game_get_person (game))),
                               describe_score (game, tally));
  /* The reply is too close behind for more to be heard. */
  if (ttt_game_is_thinking (game))
    return NULL;
  return ttt_text_join_take (ttt_text_end_heading_take (ttt_text_describe_turn (
                                 position->turn, ttt_game_get_person (game))),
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
      text, ttt_text_end_heading_take (ttt_text_describe_outcome (shown->outcome, TTT_MARK_NONE)));
}

static char *
describe_offer (TttNavigator *navigator)
{
  g_auto (TttOffer) offer = { NULL };

  if (ttt_navigator_get_page (navigator) == TTT_PAGE_PLAY &&
      ttt_position_is_over (ttt_navigator_get_position (navigator)))
    offer = ttt_offer_find (ttt_navigator_get_player (navigator));
  return g_strdup (offer.text);
}

char *
ttt_narration_for_coach (TttNavigator *navigator, TttCoachSession *coach)
{
  TttGame *game = ttt_navigator_get_game (navigator);
  const TttStep *step = ttt_coach_session_get_step (coach);
  char *text;

  if (ttt_coach_session_get_shown_position (coach) != NULL)
    return describe_shown (ttt_coach_session_get_shown_position (coach));
  text = ttt_text_join_take (ttt_coach_session_describe_place (coach),
                             ttt_coach_session_describe (coach));
  if (step == NULL)
    return ttt_text_join_take (text, describe_offer (navigator));
  text =
      ttt_text_join_take (ttt_text_end_heading_take (ttt_narration_name_step (game, coach)), text);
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
