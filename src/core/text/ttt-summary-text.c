#include "ttt-summary-text.h"

#include <glib/gi18n.h>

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
find_lesson (TttReason mistake)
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

/* With no move's number: in Ultimate's list of moves, numbers mean squares. */
static char *
word_estimate (void)
{
  return g_strdup (_ ("You probably had a better move. Review shows it."));
}

static char *
word_loss (const TttReviewedMove *step, int number)
{
  const char *lesson = find_lesson (step->remark.reason);

  if (lesson != NULL)
    return g_strdup (lesson);
  if (ttt_position_is_nested (&step->before))
    return word_estimate ();
  /* Translators: %d is the number of a move, counting both players. */
  return g_strdup_printf (_ ("Next time, try something else at move %d."), number);
}

static char *
word_draw (const TttReviewedMove *step, int number)
{
  if (ttt_rating_is (step->best.rating, TTT_RESULT_WIN))
    /* Translators: %d is the number of a move, counting both players. */
    return g_strdup_printf (_ ("You had a win at move %d. Can you find it?"), number);
  if (ttt_rating_is (step->played, TTT_RESULT_LOSS))
    /* Translators: %d is the number of a move, counting both players. */
    return g_strdup_printf (_ ("A lucky escape! You could have lost after move %d."), number);
  return word_estimate ();
}

/* Two people share the screen, so “you” would be either. */
static char *
word_draw_for_two (const TttReviewedMove *step, TttSides sides, int number)
{
  g_autofree char *name = ttt_text_name_side (sides, step->before.turn);

  if (ttt_rating_is (step->best.rating, TTT_RESULT_WIN))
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
  TttReviewedMove step;

  if (winner != TTT_MARK_NONE && person != ttt_mark_other (winner))
    {
      g_autofree char *name = person != winner ? ttt_text_name_side (sides, winner) : NULL;

      return praise (review, name);
    }
  if (index < 0)
    return g_strdup (word_faultless_game (final, against_perfect));

  step = ttt_review_get_move (review, index);
  if (person == TTT_MARK_NONE)
    return word_draw_for_two (&step, sides, index + 1);
  return final->outcome == TTT_OUTCOME_DRAW ? word_draw (&step, index + 1)
                                            : word_loss (&step, index + 1);
}
