#include "ttt-review-text.h"

#include <glib/gi18n.h>

#include "ttt-advice-text.h"
#include "ttt-prose.h"

static int
as_seen (const TttReviewedMove *move, TttRating rating, TttMark viewpoint)
{
  return move->before.turn == viewpoint ? rating.percent : 100 - rating.percent;
}

static char *
word_change (const TttReviewedMove *move, TttMark viewpoint)
{
  int before = as_seen (move, move->best.rating, viewpoint);
  int after = as_seen (move, move->played, viewpoint);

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
word_outlook (const TttReviewedMove *move, TttMark viewpoint)
{
  int percent = as_seen (move, move->played, viewpoint);
  int n_moves = move->played.distance / 2;

  if (!move->played.exact)
    return ttt_review_text_for_percent (percent);
  if (move->played.result == TTT_RESULT_DRAW)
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
ttt_review_text_for_move (const TttReviewedMove *move, TttMark viewpoint)
{
  TttReason reason = move->remark.reason;
  gboolean is_marked = move->verdict != TTT_VERDICT_OK;
  gboolean tells_no_result = ttt_reason_is_about_boards (reason) ||
                             reason == TTT_REASON_LOOKS_GOOD || reason == TTT_REASON_LOOKS_WORSE;
  char *text;

  if (is_marked && reason == TTT_REASON_LOOKS_WORSE)
    return word_change (move, viewpoint);
  text = ttt_reason_text (&move->before, move->remark, viewpoint);
  return tells_no_result && !is_marked ? ttt_prose_join_take (text, word_outlook (move, viewpoint))
                                       : text;
}

char *
ttt_review_text_for_better_move (const TttReviewedMove *move, TttMark viewpoint)
{
  if (move->verdict == TTT_VERDICT_OK || move->before.turn != viewpoint ||
      !ttt_reason_is_about_boards (move->best.reason))
    return NULL;
  /* Translators: a tick marks the better move. The next sentence tells what that move does. */
  return ttt_prose_join_take (g_strdup (_ ("Try the square with the tick.")),
                              ttt_reason_text (&move->before, move->best, viewpoint));
}

char *
ttt_review_text_for_chances (const TttReviewedMove *move, TttMark viewpoint)
{
  if (move->verdict == TTT_VERDICT_OK || !ttt_position_is_nested (&move->before) ||
      move->remark.reason == TTT_REASON_LOOKS_WORSE)
    return NULL;
  return word_change (move, viewpoint);
}

char *
ttt_review_text_for_heading (const TttReviewedMove *move,
                             TttMark viewpoint,
                             gboolean is_turning_point)
{
  gboolean is_own = move->before.turn == viewpoint;
  gboolean is_slip = ttt_reviewed_move_get_grade (move) == TTT_GRADE_SLIP;
  /* Translators: headings in a review. A slip is a small mistake. Keep them short. */
  const char *kind = !is_own ? _ ("A chance for you") : is_slip ? _ ("A slip") : _ ("A mistake");

  if (is_turning_point)
    kind = !is_own   ? _ ("Your big chance")
           : is_slip ? _ ("Your main slip")
                     : _ ("Your main mistake");
  if (!ttt_position_is_nested (&move->before))
    return is_turning_point ? g_strdup (kind) : NULL;
  if (move->verdict == TTT_VERDICT_OK)
    return NULL;
  /* Translators: a heading, and the player’s chances before and after a move. */
  return g_strdup_printf (_ ("%1$s: %2$d%% → %3$d%%"), kind,
                          as_seen (move, move->best.rating, viewpoint),
                          as_seen (move, move->played, viewpoint));
}

static char *
word_better_place (const TttReviewedMove *move)
{
  g_autofree char *place = ttt_text_name_move (&move->before, move->best.rating.move);

  /* Translators: %s is the square that the coach would have played instead. */
  return g_strdup_printf (_ ("The coach’s choice: %s."), place);
}

char *
ttt_review_text_for_place (const TttReviewedMove *move)
{
  g_autofree char *place = ttt_text_name_move (&move->before, move->played.move);
  const char *mover = ttt_mark_letter (move->before.turn);
  /* Translators: %1$s is X or O, and %2$s is a square. */
  char *text = g_strdup_printf (_ ("Move by %1$s: %2$s."), mover, place);

  return ttt_reviewed_move_has_better_move (move)
             ? ttt_prose_join_take (text, word_better_place (move))
             : text;
}

static char *
list_squares (const TttReviewedMove *move, TttResult result)
{
  TttSquares squares = 0;

  for (int i = 0; i < move->ratings.n_moves; i++)
    if (move->ratings.moves[i].result == result)
      squares |= ttt_grid_bit (move->ratings.moves[i].move);
  return ttt_prose_list (squares, ttt_text_name_square);
}

char *
ttt_review_text_for_ratings (const TttReviewedMove *move)
{
  /* Translators: read aloud in a review. %s is a list of squares. */
  static const char *const lists[] = { N_ ("Losing squares: %s."), N_ ("Safe squares: %s."),
                                       N_ ("Winning squares: %s.") };
  char *text = NULL;

  if (ttt_position_is_nested (&move->before))
    return NULL;
  for (int result = TTT_RESULT_WIN; result >= TTT_RESULT_LOSS; result--)
    {
      g_autofree char *names = list_squares (move, result);

      if (*names != '\0')
        text = ttt_prose_join_take (text, g_strdup_printf (_ (lists[result]), names));
    }
  return text;
}

/* What the winner did just before the winning move. */
static TttReason
find_winning_idea (const TttReview *review)
{
  return ttt_review_get_move (review, ttt_review_get_length (review) - 3).remark.reason;
}

/* @name is NULL for the person. */
static char *
praise (const TttReview *review, const char *name)
{
  const TttPosition *final = ttt_review_get_final_position (review);
  TttReason idea = find_winning_idea (review);
  /* Translators: %s is the winner: X, O or a name. */
  const char *named = _ ("%s saw the chance and finished a line!");
  const char *yours = _ ("You saw your chance and finished your line!");

  if (ttt_position_is_nested (final))
    {
      /* Translators: %s is the winner: X, O or a name. */
      named = _ ("%s won three boards in a row. Well done!");
      yours = _ ("You won three boards in a row. Well done!");
    }
  else if (ttt_position_get_rules (final)->line_loses)
    {
      /* Translators: in Misère, where a line loses. %s is the winner: X, O or a name. */
      named = _ ("%s never made a line. Well done!");
      yours = _ ("You never made a line. Well done!");
    }
  else if (ttt_reason_is_fork (idea))
    {
      /* Translators: a fork is a move that makes two threats at once. %s is X, O or a name. */
      named = _ ("%s made a fork: two ways to win!");
      yours = _ ("You made a fork: two ways to win!");
    }
  else if (idea == TTT_REASON_AIMS_AT_LEAVING)
    {
      /* Translators: %s is the winner: X, O or a name. */
      named = _ ("%s aimed at the mark that was leaving. Clever!");
      yours = _ ("You aimed at the mark that was leaving. Clever!");
    }
  return name != NULL ? g_strdup_printf (named, name) : g_strdup (yours);
}

static const char *
find_tip (TttReason mistake)
{
  switch (mistake)
    {
    case TTT_REASON_MISSES_WIN_NOW:
      return _ ("Next time, look for your own win first.");
    case TTT_REASON_MISSES_BLOCK:
      return _ ("Next time, block your opponent’s line.");
    case TTT_REASON_MISSES_FORK:
      return _ ("Next time, look for a fork of your own.");
    case TTT_REASON_ALLOWS_FORK:
    case TTT_REASON_ALLOWS_TRAP:
      return _ ("Next time, watch out for a fork.");
    case TTT_REASON_MISSES_CENTER:
      return _ ("Next time, take the center first.");
    case TTT_REASON_MISSES_CORNER:
      return _ ("Next time, answer the center with a corner.");
    case TTT_REASON_MISSES_MIRROR:
      return _ ("Next time, play opposite the last move.");
    case TTT_REASON_MAKES_LINE:
      return _ ("Next time, check that your move makes no line.");
    case TTT_REASON_ALLOWS_AIM_AT_LEAVING:
      return _ ("Next time, watch which of your marks will leave.");
    case TTT_REASON_SENDS_TO_WIN:
    case TTT_REASON_GIVES_BOARD:
    case TTT_REASON_GIVES_CHOICE:
    case TTT_REASON_ALLOWS_BAD_BOARD:
      return _ ("Next time, watch where you send your opponent.");
    default:
      return NULL;
    }
}

/* It gives no move's number, because in Ultimate's list of moves numbers mean squares. */
static char *
word_estimate (void)
{
  return g_strdup (_ ("You probably had a better move. Review shows it."));
}

static char *
word_loss (const TttReviewedMove *move, int number)
{
  const char *tip = find_tip (move->remark.reason);

  if (tip != NULL)
    return g_strdup (tip);
  if (ttt_position_is_nested (&move->before))
    return word_estimate ();
  /* Translators: %d is the number of a move, counting both players. */
  return g_strdup_printf (_ ("Next time, try something else at move %d."), number);
}

static char *
word_draw (const TttReviewedMove *move, int number)
{
  if (ttt_rating_is (move->best.rating, TTT_RESULT_WIN))
    /* Translators: %d is the number of a move, counting both players. */
    return g_strdup_printf (_ ("You had a win at move %d. Can you find it?"), number);
  if (ttt_rating_is (move->played, TTT_RESULT_LOSS))
    /* Translators: %d is the number of a move, counting both players. */
    return g_strdup_printf (_ ("A lucky escape! You could have lost after move %d."), number);
  return word_estimate ();
}

/* Two people share the screen, so “you” would be either. */
static char *
word_draw_for_two (const TttReviewedMove *move, TttSides sides, int number)
{
  g_autofree char *name = ttt_text_name_side (sides, move->before.turn);

  if (ttt_rating_is (move->best.rating, TTT_RESULT_WIN))
    /* Translators: %1$s is X, O or a name, and %2$d the number of a move, counting both players. */
    return g_strdup_printf (_ ("%1$s had a win at move %2$d. Can you find it?"), name, number);
  /* Translators: %s is X, O or a name. Review is the button. */
  return g_strdup_printf (_ ("%s probably had a better move. Review shows it."), name);
}

static const char *
word_faultless_game (const TttPosition *final, gboolean against_perfect)
{
  if (!ttt_position_has_solver (final))
    return _ ("A close game. Well played!");
  if (final->outcome != TTT_OUTCOME_DRAW)
    return _ ("Nobody went wrong. Whoever starts has a sure way to win.");
  if (against_perfect)
    /* Translators: Perfect is the top level. */
    return _ ("A draw is the best that anyone can do against Perfect!");
  return _ ("Nobody went wrong. Well played!");
}

char *
ttt_summary_text (const TttReview *review, TttSides sides, gboolean against_perfect)
{
  const TttPosition *final = ttt_review_get_final_position (review);
  TttMark person = ttt_review_get_person (review);
  int index = ttt_review_get_turning_point (review);
  TttMark winner = ttt_position_get_winner (final);
  TttReviewedMove move;

  if (winner != TTT_MARK_NONE && person != ttt_mark_other (winner))
    {
      g_autofree char *name = person != winner ? ttt_text_name_side (sides, winner) : NULL;

      return praise (review, name);
    }
  if (index < 0)
    return g_strdup (word_faultless_game (final, against_perfect));

  move = ttt_review_get_move (review, index);
  if (person == TTT_MARK_NONE)
    return word_draw_for_two (&move, sides, index + 1);
  return final->outcome == TTT_OUTCOME_DRAW ? word_draw (&move, index + 1)
                                            : word_loss (&move, index + 1);
}
