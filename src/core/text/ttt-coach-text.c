#include "ttt-coach-text.h"

#include <glib/gi18n.h>

#include "ttt-advice-text.h"
#include "ttt-board-text.h"
#include "ttt-review-text.h"

static char *
describe_move (const TttCoachView *view)
{
  const TttReviewedMove *move = view->move;
  char *text = NULL;

  if (view->mode == TTT_COACH_LINE && view->line_kind == TTT_LINE_BEST)
    return move->before.turn == view->viewpoint ? ttt_hint_text (&move->before, move->best) : NULL;
  /* If the move has no fault that can be named, the heading says how far the chances fell. */
  if (view->mode == TTT_COACH_REVIEW && move->remark.reason == TTT_REASON_LOOKS_WORSE)
    text = ttt_review_text_for_better_move (move, view->viewpoint);
  return text != NULL ? text : ttt_review_text_for_move (move, view->viewpoint);
}

/* With a solver the work is over before anyone could read about it. */
static char *
describe_work (const TttCoachView *view)
{
  if (ttt_position_has_solver (&view->position))
    return NULL;
  if (!ttt_position_is_over (&view->position))
    return g_strdup (_ ("Looking for a good move…"));
  /* Translators: %d%% is how far the search has come, such as 40%. */
  return g_strdup_printf (_ ("Looking at your game… %d%%"), view->percent);
}

char *
ttt_coach_text (const TttCoachView *view, TttSides sides)
{
  if (view->move != NULL)
    return describe_move (view);
  if (view->hint != NULL)
    return ttt_hint_text (&view->hinted, *view->hint);
  if (view->is_busy)
    return describe_work (view);
  return view->mode == TTT_COACH_GAME && view->review != NULL
             ? ttt_summary_text (view->review, sides, view->against_perfect)
             : NULL;
}

char *
ttt_coach_text_for_place (const TttCoachView *view)
{
  if (view->mode == TTT_COACH_EXPLORING || view->mode == TTT_COACH_LINE)
    return ttt_board_text_for_last_move (&view->position);
  if (view->mode == TTT_COACH_REVIEW)
    return ttt_review_text_for_place (view->move);
  return view->hint != NULL ? ttt_hint_text_for_place (&view->position, *view->hint) : NULL;
}

char *
ttt_coach_text_for_importance (const TttCoachView *view)
{
  return ttt_review_text_for_heading (view->move, view->viewpoint,
                                      view->index == ttt_review_get_turning_point (view->review));
}

char *
ttt_coach_text_for_number (const TttCoachView *view, TttSides sides)
{
  int length = ttt_review_get_length (view->review);
  g_autofree char *viewer = ttt_text_name_side (sides, view->viewpoint);

  if (view->person != TTT_MARK_NONE)
    /* Translators: the heading of a review. */
    return g_strdup_printf (_ ("Move %1$d of %2$d"), view->index + 1, length);
  /* Translators: the heading of a review between two people, where “you” is %3$s: X, O or a name.
   */
  return g_strdup_printf (_ ("Move %1$d of %2$d, as %3$s sees it"), view->index + 1, length,
                          viewer);
}

static char *
head_exploration (const TttReviewedMove *move, TttMark viewpoint)
{
  if (move == NULL || ttt_position_has_solver (&move->before))
    /* Translators: the heading while other moves are tried in a review. */
    return g_strdup (_ ("What if…?"));
  /* Translators: the same, with the player’s chances. */
  return g_strdup_printf (_ ("What if…? You have %d%%"), move->before.turn == viewpoint
                                                             ? move->played.percent
                                                             : 100 - move->played.percent);
}

char *
ttt_coach_text_for_heading (const TttCoachView *view, TttSides sides)
{
  char *importance = NULL;

  if (view->mode == TTT_COACH_LINE)
    /* Translators: headings while Show Me plays moves on the board. */
    return g_strdup (view->is_estimate ? _ ("How it would probably go") : _ ("Watch how it goes"));
  if (view->mode == TTT_COACH_EXPLORING)
    return head_exploration (view->move, view->viewpoint);
  if (view->mode != TTT_COACH_REVIEW)
    return NULL;
  /* Two people on one board need the heading that says who “you” is. */
  if (view->person != TTT_MARK_NONE || !ttt_position_has_solver (&view->position))
    importance = ttt_coach_text_for_importance (view);
  return importance != NULL ? importance : ttt_coach_text_for_number (view, sides);
}
