#include "ttt-narration.h"

#include <glib/gi18n.h>

#include "ttt-board-text.h"
#include "ttt-offer.h"
#include "ttt-prose.h"
#include "ttt-review-text.h"
#include "ttt-text.h"

/* The moves that were made or redone since the cursor was at @from. */
static char *
describe_moves (const TttHistory *history, int from, TttMove told)
{
  TttPosition position = ttt_history_replay (history, from);
  char *text = NULL;

  for (int i = from; i < ttt_history_get_cursor (history); i++)
    {
      TttMove move = ttt_history_get_move (history, i);

      if (move != told)
        text = ttt_prose_join_take (text, ttt_text_describe_place (&position, position.turn, move));
      if (told == TTT_NO_MOVE || told != ttt_position_get_leaving (&position))
        text = ttt_prose_join_take (text, ttt_text_describe_side_effect (&position, move));
      ttt_position_apply (&position, move);
    }
  return text;
}

static char *
describe_undo (const TttHistory *history, int from)
{
  char *text = NULL;

  for (int i = from - 1; i >= ttt_history_get_cursor (history); i--)
    {
      TttPosition before = ttt_history_replay (history, i);

      text = ttt_prose_join_take (
          text, ttt_board_text_for_undo (&before, ttt_history_get_move (history, i)));
    }
  return text;
}

static char *
describe_event (TttNavigator *navigator, TttChange change, int from, TttMove told)
{
  const TttHistory *history = ttt_game_get_history (ttt_navigator_get_session (navigator)->game);
  char *rules;

  if (change == TTT_CHANGE_UNDONE)
    return describe_undo (history, from);
  if (change == TTT_CHANGE_MOVED || change == TTT_CHANGE_REDONE)
    return describe_moves (history, from, told);
  rules = ttt_prose_end_heading_take (g_strdup (ttt_navigator_get_title (navigator)));
  if (ttt_history_get_cursor (history) == 0)
    return ttt_prose_join_take (rules, g_strdup (_ ("New game.")));
  return ttt_prose_join_take (rules,
                              ttt_board_text_for_last_move (ttt_history_get_position (history)));
}

static char *
describe_score (TttNavigator *navigator)
{
  TttSession *session = ttt_navigator_get_session (navigator);
  const int *points = ttt_navigator_get_tally (navigator)->points;

  return g_strdup_printf (
      /* Translators: the score, read aloud. */
      !ttt_pairing_has_computer (ttt_session_get_pairing (session))
          ? _ ("Score: X %1$d, O %2$d, draws %3$d.")
          : _ ("Score: you %1$d, computer %2$d, draws %3$d."),
      points[TTT_COLUMN_HOME], points[TTT_COLUMN_AWAY], points[TTT_COLUMN_DRAWS]);
}

static char *
describe_counting (TttSession *session)
{
  return ttt_session_counts (session) ? NULL
                                      : g_strdup (_ ("This game does not count for the score."));
}

char *
ttt_narration_for_turn (const TttPosition *position, TttMark person)
{
  /* What the rules are is told only at the start. */
  gboolean has_news = ttt_position_is_nested (position) ||
                      ttt_position_get_leaving (position) != TTT_NO_MOVE ||
                      ttt_position_get_last_move (position) == TTT_NO_MOVE;

  if (ttt_position_is_over (position))
    return ttt_prose_join_take (
        ttt_prose_end_heading_take (ttt_text_describe_outcome (position->outcome, person)),
        ttt_board_text_for_final_line (position));
  return ttt_prose_join_take (
      ttt_prose_end_heading_take (ttt_text_describe_turn (position->turn, person)),
      has_news ? ttt_text_describe_task (position) : NULL);
}

char *
ttt_narration_for_score (TttNavigator *navigator)
{
  TttSession *session = ttt_navigator_get_session (navigator);

  return ttt_prose_join_take (
      ttt_prose_join_take (describe_score (navigator), describe_counting (session)),
      ttt_narration_for_turn (ttt_game_get_position (session->game),
                              ttt_session_get_person (session)));
}

static char *
describe_standing (TttNavigator *navigator)
{
  TttSession *session = ttt_navigator_get_session (navigator);
  const TttPosition *position = ttt_game_get_position (session->game);
  char *text;

  /* The reply is too close behind for more to be heard. */
  if (ttt_session_is_thinking (session))
    return NULL;
  text = ttt_narration_for_turn (position, ttt_session_get_person (session));
  if (!ttt_position_is_over (position))
    return text;
  return ttt_prose_join_take (text, ttt_session_counts (session) ? describe_score (navigator)
                                                                 : describe_counting (session));
}

char *
ttt_narration_for_change (TttNavigator *navigator, TttChange change, int from, TttMove told)
{
  if (change == TTT_CHANGE_OPTIONS)
    return NULL;
  return ttt_prose_join_take (describe_event (navigator, change, from, told),
                              describe_standing (navigator));
}

static char *
describe_shown (const TttPosition *shown)
{
  return ttt_prose_join_take (
      ttt_board_text_for_last_move (shown),
      ttt_position_is_over (shown) ? ttt_narration_for_turn (shown, TTT_MARK_NONE) : NULL);
}

static char *
describe_offer (TttNavigator *navigator)
{
  g_auto (TttOffer) offer = { NULL };

  if (ttt_navigator_get_page (navigator) == TTT_PAGE_PLAY &&
      ttt_position_is_over (ttt_navigator_get_position (navigator)))
    offer = ttt_offer_find (ttt_navigator_get_profile (navigator),
                            ttt_navigator_get_session (navigator));
  return g_strdup (offer.text);
}

char *
ttt_narration_for_coach (TttNavigator *navigator, TttCoach *coach)
{
  TttSession *session = ttt_navigator_get_session (navigator);
  const TttStep *step = ttt_coach_get_step (coach);
  char *text;

  if (ttt_coach_get_shown_position (coach) != NULL)
    return describe_shown (ttt_coach_get_shown_position (coach));
  text = ttt_prose_join_take (ttt_coach_describe_place (coach), ttt_coach_describe (coach));
  if (step == NULL)
    return ttt_prose_join_take (text, describe_offer (navigator));
  text = ttt_prose_join_take (ttt_prose_end_heading_take (ttt_narration_name_step (session, coach)),
                              text);
  if (step->before.turn != ttt_coach_get_viewpoint (coach))
    return text;
  return ttt_prose_join_take (text, ttt_review_text_for_ratings (step));
}

char *
ttt_narration_name_step (TttSession *session, TttCoach *coach)
{
  int number = ttt_coach_get_index (coach) + 1;
  int length = ttt_coach_get_length (coach);

  if (ttt_pairing_has_computer (ttt_session_get_pairing (session)))
    /* Translators: the heading of a review. */
    return g_strdup_printf (_ ("Move %1$d of %2$d"), number, length);
  /* Translators: the heading of a review between two people, where “you” is %3$s: X or O. */
  return g_strdup_printf (_ ("Move %1$d of %2$d, as %3$s sees it"), number, length,
                          ttt_mark_letter (ttt_coach_get_viewpoint (coach)));
}
