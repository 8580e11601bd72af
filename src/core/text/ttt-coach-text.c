#include "ttt-coach-text.h"

#include <glib/gi18n.h>

#include "ttt-advice-text.h"
#include "ttt-board-text.h"
#include "ttt-review-text.h"

static gboolean
starts_slide (const TttCoachView *view)
{
  return view->mode == TTT_COACH_REVIEW && view->index == view->review->slide_start;
}

static char *
describe_move (const TttCoachView *view)
{
  const TttReviewedMove *move = view->move;

  if (starts_slide (view))
    /* Translators: the numbers count both players’ moves. */
    return g_strdup_printf (
        _ ("There was no clear mistake. Step through moves %1$d to %2$d to see how it happened."),
        view->index + 1, view->review->slide_end + 1);
  /* Ultimate's review has a sentence for each of two moves instead. */
  if (view->mode == TTT_COACH_REVIEW)
    return ttt_position_is_nested (&move->before)
               ? NULL
               : ttt_review_text_for_move (move, view->viewpoint);
  return ttt_reason_text (
      &move->before,
      view->mode == TTT_COACH_LINE && view->line_kind == TTT_LINE_BEST ? move->best : move->remark,
      view->viewpoint);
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
    return ttt_review_text_in_full (view->move, view->viewpoint);
  return view->hint != NULL ? ttt_hint_text_for_place (&view->position, *view->hint) : NULL;
}

typedef enum
{
  HEADING_MISSED_WIN,
  HEADING_MISSED_WINNING_MOVE,
  HEADING_MISSED_BLOCK,
  HEADING_MISSED_SQUARE,
  HEADING_CHANCE,
  HEADING_SLIDE,
  HEADING_RISE,
  /* These have the move's number. */
  HEADING_MAIN_MISTAKE,
  HEADING_LOSING_MOVE,
  HEADING_SLIP,
  HEADING_MISTAKE,
  HEADING_MAIN_CHANCE,
  HEADING_NUMBERED_CHANCE,
} Heading;

/* For one person, and for one of two, who is named. */
static const char *const headings[][2] = {
  /* Translators: headings in a review. Keep them short. “Here” is a square with a tick, %s is X, O
     or a name, and %d is the number of a move. A slip is a small mistake. */
  [HEADING_MISSED_WIN] = { N_ ("You could have won here"), N_ ("%s could have won here") },
  [HEADING_MISSED_WINNING_MOVE] = { N_ ("You had a winning move here"),
                                    N_ ("%s had a winning move here") },
  [HEADING_MISSED_BLOCK] = { N_ ("You needed to block here"), N_ ("%s needed to block here") },
  [HEADING_MISSED_SQUARE] = { N_ ("You needed a safer square"), N_ ("%s needed a safer square") },
  [HEADING_CHANCE] = { N_ ("A chance for you"), N_ ("A chance for %s") },
  [HEADING_SLIDE] = { N_ ("The game slipped away"), N_ ("The game slipped away from %s") },
  [HEADING_RISE] = { N_ ("You pulled ahead") },
  [HEADING_MAIN_MISTAKE] = { N_ ("Move %d cost you the most"),
                             N_ ("Move %1$d cost %2$s the most") },
  [HEADING_LOSING_MOVE] = { N_ ("Move %d cost you the game"), N_ ("Move %1$d cost %2$s the game") },
  [HEADING_SLIP] = { N_ ("Move %d was a slip"), N_ ("Move %1$d was a slip by %2$s") },
  [HEADING_MISTAKE] = { N_ ("Move %d was a mistake"), N_ ("Move %1$d was a mistake by %2$s") },
  [HEADING_MAIN_CHANCE] = { N_ ("Move %d was your big chance"),
                            N_ ("Move %1$d gave %2$s a chance") },
  [HEADING_NUMBERED_CHANCE] = { N_ ("Move %d gave you a chance"),
                                N_ ("Move %1$d gave %2$s a chance") },
};

static Heading
choose_heading (const TttCoachView *view, TttSign sign)
{
  const TttReviewedMove *move = view->move;
  TttReason reason = move->remark.reason;
  gboolean is_main = view->index == view->review->turning_point;

  if (starts_slide (view))
    return ttt_position_get_winner (&view->review->final) == view->viewpoint ? HEADING_RISE
                                                                             : HEADING_SLIDE;
  if (ttt_position_is_nested (&view->position) && sign == TTT_SIGN_CHANCE)
    return is_main ? HEADING_MAIN_CHANCE : HEADING_NUMBERED_CHANCE;
  if (is_main && ttt_position_is_nested (&view->position) && move->best.rating.exact &&
      move->played.percent == 0 && view->review->final.outcome != TTT_OUTCOME_DRAW)
    return HEADING_LOSING_MOVE;
  if (ttt_position_is_nested (&view->position))
    return is_main ? HEADING_MAIN_MISTAKE : sign == TTT_SIGN_SLIP ? HEADING_SLIP : HEADING_MISTAKE;
  if (sign == TTT_SIGN_CHANCE)
    return HEADING_CHANCE;
  if (reason == TTT_REASON_MISSES_FORK || reason == TTT_REASON_MISSES_FORCED_WIN)
    return HEADING_MISSED_WINNING_MOVE;
  if (reason == TTT_REASON_MISSES_WIN_NOW)
    return HEADING_MISSED_WIN;
  return reason == TTT_REASON_MISSES_BLOCK ? HEADING_MISSED_BLOCK : HEADING_MISSED_SQUARE;
}

char *
ttt_coach_text_for_importance (const TttCoachView *view, TttSides sides)
{
  TttSign sign = view->review->summaries[view->index].sign;
  Heading heading = choose_heading (view, sign);
  const char *format = headings[heading][view->person == TTT_MARK_NONE];
  g_autofree char *name = ttt_text_name_side (sides, view->viewpoint);

  if (sign == TTT_SIGN_NONE && !starts_slide (view))
    return NULL;
  return heading >= HEADING_MAIN_MISTAKE ? g_strdup_printf (_ (format), view->index + 1, name)
                                         : g_strdup_printf (_ (format), name);
}

char *
ttt_coach_text_for_number (const TttCoachView *view, TttSides sides)
{
  int length = view->review->length;
  g_autofree char *viewer = ttt_text_name_side (sides, view->viewpoint);

  if (view->person != TTT_MARK_NONE)
    /* Translators: the heading of a review. */
    return g_strdup_printf (_ ("Move %1$d of %2$d"), view->index + 1, length);
  /* Translators: the heading of a review between two people, where “you” is %3$s: X, O or a name.
   */
  return g_strdup_printf (_ ("Move %1$d of %2$d, as %3$s sees it"), view->index + 1, length,
                          viewer);
}

/* The chances are those of the best square on show. */
static char *
head_exploration (const TttCoachView *view)
{
  int percent;

  if (ttt_position_has_solver (&view->position) && !ttt_position_is_over (&view->position))
    /* Translators: the heading while the player tries moves for both sides. %s is X or O. */
    return g_strdup_printf (_ ("What if…? Now move for %s"), ttt_mark_letter (view->position.turn));
  if (view->ratings == NULL || view->ratings->n_moves == 0)
    /* Translators: the heading while other moves are tried in a review. */
    return g_strdup (_ ("What if…?"));
  percent = view->ratings->moves[view->ratings->best].percent;
  /* Translators: the same, with the player’s chances. */
  return g_strdup_printf (_ ("What if…? You have %d%%"),
                          view->position.turn == view->viewpoint ? percent : 100 - percent);
}

char *
ttt_coach_text_for_heading (const TttCoachView *view, TttSides sides)
{
  char *importance;

  if (view->mode == TTT_COACH_LINE)
    /* Translators: headings while Show Me plays moves on the board. */
    return g_strdup (view->is_estimate ? _ ("How it would probably go") : _ ("Watch how it goes"));
  if (view->mode == TTT_COACH_EXPLORING)
    return head_exploration (view);
  if (view->mode != TTT_COACH_REVIEW)
    return NULL;
  importance = ttt_coach_text_for_importance (view, sides);
  return importance != NULL ? importance : ttt_coach_text_for_number (view, sides);
}
