#include "ttt-summary-text.h"

#include <glib/gi18n.h>

/* What the winner did just before the winning move. */
static TttReason
find_winning_idea (const TttReview *review)
{
  return ttt_review_get_step (review, ttt_review_get_length (review) - 3).remark.reason;
}

static const char *
praise (const TttReview *review)
{
  const TttPosition *final = ttt_review_get_final_position (review);
  TttReason idea = find_winning_idea (review);

  if (ttt_position_is_nested (final))
    return _ ("You won three boards in a row. Well done!");
  if (ttt_position_get_rules (final)->line_loses)
    /* Translators: in Misère, where a line loses. */
    return _ ("You kept clear of every line. Well done!");
  if (ttt_reason_is_fork (idea))
    /* Translators: a fork is a move that makes two threats at once. */
    return _ ("Your fork did it!");
  if (idea == TTT_REASON_AIMS_AT_LEAVING)
    return _ ("You aimed at the mark that was leaving. Clever!");
  return _ ("You saw your chance and finished your line!");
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
      return _ ("Next time, mirror your opponent’s move.");
    case TTT_REASON_MAKES_LINE:
      return _ ("Next time, check that your move makes no line.");
    case TTT_REASON_ALLOWS_AIM_AT_LEAVING:
      return _ ("Next time, watch which of your marks will leave.");
    case TTT_REASON_SENDS_TO_WIN:
    case TTT_REASON_GIVES_BOARD:
    case TTT_REASON_GIVES_CHOICE:
      return _ ("Next time, mind where you send your opponent.");
    default:
      return NULL;
    }
}

static char *
word_loss (const TttStep *step, int number)
{
  const char *lesson = find_lesson (step->remark.reason);

  if (lesson != NULL)
    return g_strdup (lesson);
  /* Translators: %d is the number of a move, counting both players. */
  return g_strdup_printf (_ ("Next time, try something else at move %d."), number);
}

static char *
word_draw (const TttStep *step, int number)
{
  if (ttt_rating_is (step->best.rating, TTT_RESULT_WIN))
    /* Translators: %d is the number of a move, counting both players. */
    return g_strdup_printf (_ ("You had a win at move %d. Can you find it?"), number);
  if (ttt_rating_is (step->played, TTT_RESULT_LOSS))
    /* Translators: %d is the number of a move, counting both players. */
    return g_strdup_printf (_ ("A lucky escape! You could have lost after move %d."), number);
  /* Translators: %d is the number of a move, counting both players. */
  return g_strdup_printf (_ ("You probably had something better at move %d."), number);
}

/* Two people share the screen, so “you” would be either. */
static char *
word_for_two (const TttReview *review, const TttStep *step, int number)
{
  if (ttt_review_get_final_position (review)->outcome != TTT_OUTCOME_DRAW &&
      ttt_reason_is_fork (find_winning_idea (review)))
    /* Translators: %d is the number of a move, counting both players. */
    return g_strdup_printf (_ ("A fork did it! The game turned at move %d."), number);
  if (step->proven)
    /* Translators: %d is the number of a move, counting both players. */
    return g_strdup_printf (_ ("The game turned at move %d."), number);
  /* Translators: %d is the number of a move, counting both players. */
  return g_strdup_printf (_ ("The game probably turned at move %d."), number);
}

static const char *
word_faultless_game (const TttPosition *final, gboolean against_perfect)
{
  if (!ttt_position_has_solver (final))
    return _ ("A hard-fought game. Well played!");
  if (final->outcome != TTT_OUTCOME_DRAW)
    return _ ("Nobody went wrong. Whoever starts can force a win.");
  if (against_perfect)
    /* Translators: Perfect is the top level. */
    return _ ("A draw is the best that anyone can do against Perfect!");
  return _ ("Nobody went wrong. Well played!");
}

char *
ttt_summary_text (const TttReview *review, gboolean against_perfect)
{
  const TttPosition *final = ttt_review_get_final_position (review);
  TttMark person = ttt_review_get_person (review);
  int index = ttt_review_get_turning_point (review);
  TttStep step;

  if (person != TTT_MARK_NONE && ttt_position_get_winner (final) == person)
    return g_strdup (praise (review));
  if (index < 0)
    return g_strdup (word_faultless_game (final, against_perfect));

  step = ttt_review_get_step (review, index);
  if (person == TTT_MARK_NONE)
    return word_for_two (review, &step, index + 1);
  return final->outcome == TTT_OUTCOME_DRAW ? word_draw (&step, index + 1)
                                            : word_loss (&step, index + 1);
}
