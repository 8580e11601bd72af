#include "ttt-review-text.h"

#include <glib/gi18n.h>

#include "ttt-prose.h"
#include "ttt-reason-text.h"
#include "ttt-text.h"

static int
as_seen (const TttReviewedMove *step, TttRating rating, TttMark viewpoint)
{
  return step->before.turn == viewpoint ? rating.percent : 100 - rating.percent;
}

static char *
word_change (const TttReviewedMove *step, TttMark viewpoint)
{
  int before = as_seen (step, step->best.rating, viewpoint);
  int after = as_seen (step, step->played, viewpoint);

  if (after < before)
    /* Translators: %1$d is the estimate before a move, and %2$d the one after it. */
    return g_strdup_printf (_ ("Your chances fall from about %1$d%% to %2$d%%."), before, after);
  /* Translators: %1$d is the estimate before a move, and %2$d the one after it. */
  return g_strdup_printf (_ ("Your chances rise from about %1$d%% to %2$d%%."), before, after);
}

char *
ttt_review_text_for_percent (int percent)
{
  /* Translators: %d%% is an estimate, such as 57%. */
  return g_strdup_printf (_ ("Your chances are about %d%%."), percent);
}

static char *
word_outlook (const TttReviewedMove *step, TttMark viewpoint)
{
  int percent = as_seen (step, step->played, viewpoint);
  int n_moves = step->played.distance / 2;

  if (!step->played.exact)
    return ttt_review_text_for_percent (percent);
  if (step->played.result == TTT_RESULT_DRAW)
    return g_strdup (_ ("Nobody has a sure way to win."));
  if (percent > 0)
    return g_strdup_printf (
        /* Translators: %d counts only the winner’s own moves. */
        ngettext ("You can win within %d move.", "You can win within %d moves.", n_moves), n_moves);
  /* Translators: %d counts only the winner’s own moves. */
  return g_strdup_printf (ngettext ("Your opponent can win within %d move.",
                                    "Your opponent can win within %d moves.", n_moves),
                          n_moves);
}

char *
ttt_review_text_for_move (const TttReviewedMove *step, TttMark viewpoint)
{
  TttReason reason = step->remark.reason;
  gboolean is_marked = step->verdict != TTT_VERDICT_OK;
  gboolean tells_no_result = ttt_reason_is_about_boards (reason) ||
                             reason == TTT_REASON_LOOKS_GOOD || reason == TTT_REASON_LOOKS_WORSE;
  char *text;

  if (is_marked && reason == TTT_REASON_LOOKS_WORSE)
    return word_change (step, viewpoint);
  text = ttt_reason_text (&step->before, step->remark, viewpoint);
  return tells_no_result && !is_marked ? ttt_prose_join_take (text, word_outlook (step, viewpoint))
                                       : text;
}

char *
ttt_review_text_for_better_move (const TttReviewedMove *step, TttMark viewpoint)
{
  if (step->verdict == TTT_VERDICT_OK || step->before.turn != viewpoint ||
      !ttt_reason_is_about_boards (step->best.reason))
    return NULL;
  /* Translators: a tick marks the better move. The next sentence tells what that move does. */
  return ttt_prose_join_take (g_strdup (_ ("Try the square with the tick.")),
                              ttt_reason_text (&step->before, step->best, viewpoint));
}

char *
ttt_review_text_for_chances (const TttReviewedMove *step, TttMark viewpoint)
{
  if (step->verdict == TTT_VERDICT_OK || !ttt_position_is_nested (&step->before) ||
      step->remark.reason == TTT_REASON_LOOKS_WORSE)
    return NULL;
  return word_change (step, viewpoint);
}

char *
ttt_review_text_for_heading (const TttReviewedMove *step,
                             TttMark viewpoint,
                             gboolean is_turning_point)
{
  gboolean is_own = step->before.turn == viewpoint;
  gboolean is_slip = ttt_reviewed_move_get_grade (step) == TTT_GRADE_SLIP;
  /* Translators: headings in a review. A slip is a small mistake. Keep them short. */
  const char *kind = !is_own ? _ ("A chance for you") : is_slip ? _ ("A slip") : _ ("A mistake");

  if (is_turning_point)
    kind = !is_own   ? _ ("Your big chance")
           : is_slip ? _ ("Your main slip")
                     : _ ("Your main mistake");
  if (!ttt_position_is_nested (&step->before))
    return is_turning_point ? g_strdup (kind) : NULL;
  if (step->verdict == TTT_VERDICT_OK)
    return NULL;
  /* Translators: a heading, and the player’s chances before and after a move. */
  return g_strdup_printf (_ ("%1$s: %2$d%% → %3$d%%"), kind,
                          as_seen (step, step->best.rating, viewpoint),
                          as_seen (step, step->played, viewpoint));
}

static char *
word_better_place (const TttReviewedMove *step)
{
  g_autofree char *place = ttt_text_name_move (&step->before, step->best.rating.move);

  /* Translators: %s is the square that the coach would have played instead. */
  return g_strdup_printf (_ ("The coach’s choice: %s."), place);
}

char *
ttt_review_text_for_place (const TttReviewedMove *step)
{
  g_autofree char *place = ttt_text_name_move (&step->before, step->played.move);
  const char *mover = ttt_mark_letter (step->before.turn);
  /* Translators: %1$s is X or O, and %2$s is a square. */
  char *text = g_strdup_printf (_ ("Move by %1$s: %2$s."), mover, place);

  return ttt_reviewed_move_has_better_move (step)
             ? ttt_prose_join_take (text, word_better_place (step))
             : text;
}

static char *
list_squares (const TttReviewedMove *step, TttResult result)
{
  TttSquares squares = 0;

  for (int i = 0; i < step->ratings.n_moves; i++)
    if (step->ratings.moves[i].result == result)
      squares |= ttt_grid_bit (step->ratings.moves[i].move);
  return ttt_prose_list (squares, ttt_text_name_square);
}

char *
ttt_review_text_for_ratings (const TttReviewedMove *step)
{
  /* Translators: read aloud in a review. %s is a list of squares. */
  static const char *const lists[] = { N_ ("Losing squares: %s."), N_ ("Safe squares: %s."),
                                       N_ ("Winning squares: %s.") };
  char *text = NULL;

  if (ttt_position_is_nested (&step->before))
    return NULL;
  for (int result = TTT_RESULT_WIN; result >= TTT_RESULT_LOSS; result--)
    {
      g_autofree char *names = list_squares (step, result);

      if (*names != '\0')
        text = ttt_prose_join_take (text, g_strdup_printf (_ (lists[result]), names));
    }
  return text;
}
