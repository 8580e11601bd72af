#include "ttt-review-text.h"

#include <glib/gi18n.h>

#include "ttt-prose.h"
#include "ttt-reason-text.h"
#include "ttt-text.h"

static int
as_seen (const TttStep *step, TttRating rating, TttMark viewpoint)
{
  return step->before.turn == viewpoint ? rating.percent : 100 - rating.percent;
}

static char *
word_change (const TttStep *step, TttMark viewpoint)
{
  int before = as_seen (step, step->best.rating, viewpoint);
  int after = as_seen (step, step->played, viewpoint);

  if (after < before)
    /* Translators: %1$d is the estimate before a move, and %2$d the one after it. */
    return g_strdup_printf (_ ("Your chances fall from about %1$d%% to %2$d%%."), before, after);
  /* Translators: %1$d is the estimate before a move, and %2$d the one after it. */
  return g_strdup_printf (_ ("Your chances rise from about %1$d%% to %2$d%%."), before, after);
}

static char *
word_outlook (const TttStep *step, TttMark viewpoint)
{
  int percent = as_seen (step, step->played, viewpoint);
  int n_moves = step->played.distance / 2;

  if (!step->played.exact)
    /* Translators: %d%% is an estimate, such as 57%. */
    return g_strdup_printf (_ ("Your chances are about %d%%."), percent);
  if (step->played.result == TTT_RESULT_DRAW)
    return g_strdup (_ ("Nobody can force a win."));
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
ttt_review_text_for_step (const TttStep *step, TttMark viewpoint)
{
  char *text = ttt_reason_text (&step->before, step->remark, viewpoint);
  TttReason reason = step->remark.reason;
  gboolean tells_no_result = ttt_reason_is_about_boards (reason) ||
                             reason == TTT_REASON_LOOKS_GOOD || reason == TTT_REASON_LOOKS_WORSE;

  if (step->verdict != TTT_VERDICT_OK && (tells_no_result || reason == TTT_REASON_LOSES))
    return ttt_prose_join_take (text, word_change (step, viewpoint));
  return tells_no_result ? ttt_prose_join_take (text, word_outlook (step, viewpoint)) : text;
}

static char *
word_better_place (const TttStep *step)
{
  g_autofree char *place = ttt_text_name_move (&step->before, step->best.rating.move);

  /* Translators: %s is the square that the coach would have played instead. */
  return g_strdup_printf (_ ("The coach’s choice: %s."), place);
}

char *
ttt_review_text_for_place (const TttStep *step)
{
  g_autofree char *place = ttt_text_name_move (&step->before, step->played.move);
  const char *mover = ttt_mark_letter (step->before.turn);
  /* Translators: %1$s is X or O, and %2$s is a square. */
  char *text = g_strdup_printf (_ ("Move by %1$s: %2$s."), mover, place);

  return ttt_step_has_better_move (step) ? ttt_prose_join_take (text, word_better_place (step))
                                         : text;
}

const char *
ttt_review_text_for_turning_point (const TttStep *step, TttMark person)
{
  if (person == TTT_MARK_NONE)
    /* Translators: headings for the move that decided a game. Keep them short. */
    return step->proven ? _ ("The turning point") : _ ("The likely turning point");
  if (person == step->before.turn)
    return step->proven ? _ ("Your turning point") : _ ("Your likely turning point");
  /* Translators: a heading for the opponent’s mistake that the player won by. Keep it short. */
  return _ ("Your big chance");
}

static char *
list_squares (const TttStep *step, TttResult result)
{
  TttSquares squares = 0;

  for (int i = 0; i < step->ratings.n_moves; i++)
    if (step->ratings.moves[i].result == result)
      squares |= ttt_grid_bit (step->ratings.moves[i].move);
  return ttt_prose_list (squares, ttt_text_name_square);
}

char *
ttt_review_text_for_ratings (const TttStep *step)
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
