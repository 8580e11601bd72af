#include "ttt-narrator.h"

#include <glib/gi18n.h>

#include "ttt-board-text.h"
#include "ttt-coach-text.h"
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

/* Moves are told by their marks, and turns by name. NULL unless a named player shares the board
 * with another person. */
static char *
describe_marks (TttSession *session)
{
  TttSides sides = ttt_session_get_sides (session);
  char *text = NULL;

  for (TttMark mark = TTT_MARK_X; mark <= TTT_MARK_O; mark++)
    if (sides.person == TTT_MARK_NONE && sides.names[mark] != NULL)
      {
        g_autofree char *name = ttt_text_name_side (sides, mark);

        text = ttt_prose_join_take (
            /* Translators: read aloud. %1$s is a player’s name, and %2$s is X or O. */
            text, g_strdup_printf (_ ("%1$s plays %2$s."), name, ttt_mark_letter (mark)));
      }
  return text;
}

static char *
describe_event (TttSession *session, TttChange change, int from, TttMove told)
{
  const TttHistory *history = ttt_session_get_history (session);
  char *rules;

  if (change == TTT_CHANGE_UNDONE)
    return describe_undo (history, from);
  if (change == TTT_CHANGE_MOVED || change == TTT_CHANGE_REDONE)
    return describe_moves (history, from, told);
  rules = ttt_prose_end_heading_take (
      g_strdup (_ (ttt_position_get_rules (ttt_history_get_position (history))->name)));
  rules = ttt_prose_join_take (rules, describe_marks (session));
  if (ttt_history_get_cursor (history) == 0)
    return ttt_prose_join_take (rules, g_strdup (_ ("New game.")));
  return ttt_prose_join_take (rules,
                              ttt_board_text_for_last_move (ttt_history_get_position (history)));
}

/* For two named players, it has the state of their match too. */
static char *
describe_score (TttSession *session)
{
  const int *points = ttt_session_get_tally (session)->points;
  TttSides sides = ttt_session_get_sides (session);
  g_autofree char *first =
      ttt_text_name_side (sides, ttt_session_get_mark (session, TTT_CARD_FIRST));
  g_autofree char *second =
      ttt_pairing_has_computer (ttt_session_get_pairing (session))
          ? g_strdup (_ ("Computer"))
          : ttt_text_name_side (sides, ttt_session_get_mark (session, TTT_CARD_SECOND));
  char *race = NULL;

  if (ttt_table_is_pair (session->table) &&
      ttt_session_get_record (session)->origin != TTT_ORIGIN_PAST)
    /* Translators: read aloud. A match goes to the first who wins three games. %1$s and %3$s are
     * names. */
    race = g_strdup_printf (_ ("First to three: %1$s %2$d, %3$s %4$d."), first,
                            ttt_session_count_race_wins (session, TTT_CARD_FIRST), second,
                            ttt_session_count_race_wins (session, TTT_CARD_SECOND));
  return ttt_prose_join_take (
      sides.person != TTT_MARK_NONE
          /* Translators: the score, read aloud. %2$s is “Computer” or a name. */
          ? g_strdup_printf (_ ("Score: you %1$d, %2$s %3$d, draws %4$d."), points[TTT_CARD_FIRST],
                             second, points[TTT_CARD_SECOND], points[TTT_CARD_DRAWS])
          /* Translators: the score, read aloud. %1$s and %3$s are X, O or a name. */
          : g_strdup_printf (_ ("Score: %1$s %2$d, %3$s %4$d, draws %5$d."), first,
                             points[TTT_CARD_FIRST], second, points[TTT_CARD_SECOND],
                             points[TTT_CARD_DRAWS]),
      race);
}

char *
ttt_narrator_describe_result (TttSession *session)
{
  const TttPosition *position = ttt_session_get_position (session);
  TttSides sides = ttt_session_get_sides (session);

  return ttt_session_ends_match (session)
             ? ttt_text_describe_match (ttt_position_get_winner (position), sides)
             : ttt_text_describe_outcome (position->outcome, sides);
}

static char *
describe_counting (TttSession *session)
{
  return ttt_session_counts (session) ? NULL
                                      : g_strdup (_ ("This game does not count for the score."));
}

char *
ttt_narrator_describe_turn (const TttPosition *position, TttSides sides)
{
  /* What the rules are is told only at the start. */
  gboolean has_news = ttt_position_is_nested (position) ||
                      ttt_position_get_leaving (position) != TTT_NO_MOVE ||
                      ttt_position_get_last_move (position) == TTT_NO_MOVE;

  if (ttt_position_is_over (position))
    return ttt_prose_join_take (
        ttt_prose_end_heading_take (ttt_text_describe_outcome (position->outcome, sides)),
        ttt_board_text_for_final_line (position));
  return ttt_prose_join_take (
      ttt_prose_end_heading_take (ttt_text_describe_turn (position->turn, sides)),
      has_news ? ttt_text_describe_task (position) : NULL);
}

/* The same for a session, whose game may end a match or have the helper. */
static char *
describe_game (TttSession *session)
{
  const TttPosition *position = ttt_session_get_position (session);

  if (ttt_position_is_over (position))
    return ttt_prose_join_take (ttt_prose_end_heading_take (ttt_narrator_describe_result (session)),
                                ttt_board_text_for_final_line (position));
  /* It is nobody's turn once a friend has gone. */
  if (session->visit != NULL && ttt_visit_has_ended (session->visit))
    return NULL;
  return ttt_prose_join_take (
      ttt_narrator_describe_turn (position, ttt_session_get_sides (session)),
      ttt_session_is_helping (session) ? ttt_board_text_for_help (position) : NULL);
}

/* Where the coach moves the marks, or the player moves for both sides, the sides go by their marks.
 */
static char *
describe_turn_of_mark (const TttPosition *position)
{
  return ttt_narrator_describe_turn (position, (TttSides){ TTT_MARK_NONE });
}

static gboolean
has_branch (const TttCoachView *view)
{
  return view->mode == TTT_COACH_EXPLORING || view->mode == TTT_COACH_LINE;
}

char *
ttt_narrator_describe_standing (TttSession *session)
{
  const TttCoachView *view = session->view;
  TttSides sides = ttt_session_get_sides (session);

  if (has_branch (view))
    return ttt_prose_join_take (
        ttt_prose_end_heading_take (ttt_coach_text_for_heading (view, sides)),
        describe_turn_of_mark (&view->position));
  if (view->mode == TTT_COACH_REVIEW)
    return ttt_prose_join_take (
        ttt_prose_end_heading_take (g_strdup (_ ("Review"))),
        ttt_prose_end_heading_take (ttt_coach_text_for_number (view, sides)),
        describe_turn_of_mark (&view->position), ttt_coach_text_for_place (view));
  return ttt_prose_join_take (describe_score (session), describe_counting (session),
                              describe_marks (session), describe_game (session));
}

static char *
describe_outlook (TttSession *session)
{
  /* The reply is too close behind for more to be heard. */
  if (ttt_session_is_thinking (session))
    return NULL;
  if (!ttt_position_is_over (ttt_session_get_position (session)))
    return describe_game (session);
  return ttt_prose_join_take (describe_game (session), ttt_session_counts (session)
                                                           ? describe_score (session)
                                                           : describe_counting (session));
}

char *
ttt_narrator_tell_change (TttNarrator *self, TttSession *session, TttChange change, TttMove told)
{
  g_clear_pointer (&self->unsaid, g_free);
  if (change != TTT_CHANGE_OPTIONS)
    self->unsaid = ttt_prose_join_take (describe_event (session, change, self->cursor, told),
                                        describe_outlook (session));
  self->has_told_review = session->view->is_reviewing;
  self->cursor = ttt_history_get_cursor (ttt_session_get_history (session));
  /* On one board the coach's verdict is close behind, and would cut the result short. */
  if (session->view->is_busy && ttt_position_has_solver (ttt_session_get_position (session)))
    return NULL;
  return g_steal_pointer (&self->unsaid);
}

static char *
describe_reward (TttSession *session)
{
  char *next_step = ttt_offer_describe (session);

  if (next_step == NULL && session->has_new_star)
    return g_strdup (_ ("You earned a star!"));
  return next_step != NULL ? next_step : ttt_offer_describe_aside (session);
}

static char *
describe_coach (TttSession *session)
{
  const TttCoachView *view = session->view;
  TttSides sides = ttt_session_get_sides (session);
  char *place = ttt_coach_text_for_place (view);

  switch (view->mode)
    {
    case TTT_COACH_LINE:
      return ttt_prose_join_take (place, ttt_position_is_over (&view->position)
                                             ? describe_turn_of_mark (&view->position)
                                             : NULL);
    case TTT_COACH_EXPLORING:
      return ttt_prose_join_take (
          ttt_prose_end_heading_take (ttt_coach_text_for_heading (view, sides)), place,
          ttt_coach_text (view, sides), describe_turn_of_mark (&view->position));
    case TTT_COACH_REVIEW:
      return ttt_prose_join_take (
          ttt_prose_end_heading_take (ttt_coach_text_for_importance (view, sides)),
          ttt_prose_end_heading_take (ttt_coach_text_for_number (view, sides)), place,
          view->index == view->review->slide_start ? ttt_coach_text (view, sides) : NULL,
          view->position.turn == view->viewpoint ? ttt_review_text_for_ratings (view->move) : NULL);
    default:
      return ttt_prose_join_take (place, ttt_coach_text (view, sides), describe_reward (session));
    }
}

char *
ttt_narrator_repeat_coach (TttSession *session)
{
  g_autofree char *text = describe_coach (session);

  return *text != '\0' ? g_steal_pointer (&text) : describe_game (session);
}

char *
ttt_narrator_tell_coach (TttNarrator *self, TttSession *session)
{
  const TttCoachView *view = session->view;
  gboolean opens_review = view->is_reviewing && !self->has_told_review;

  self->has_told_review = view->is_reviewing;
  /* A search is told when it ends. */
  if ((view->is_busy && !opens_review) || (view->mode == TTT_COACH_EXPLORING && view->move == NULL))
    return NULL;
  return ttt_prose_join_take (g_steal_pointer (&self->unsaid),
                              opens_review ? ttt_prose_end_heading_take (g_strdup (_ ("Review")))
                                           : NULL,
                              describe_coach (session));
}

void
ttt_narrator_clear (TttNarrator *self)
{
  self->has_told_review = FALSE;
  g_clear_pointer (&self->unsaid, g_free);
}
