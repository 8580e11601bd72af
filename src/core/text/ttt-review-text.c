#include "ttt-review-text.h"

#include <glib/gi18n.h>

#include "ttt-advice-text.h"
#include "ttt-prose.h"

char *
ttt_review_text_for_percent (int percent)
{
  /* Translators: %d%% is an estimate, such as 57%. */
  return g_strdup_printf (_ ("Your chances are about %d%%."), percent);
}

char *
ttt_review_text_for_move (const TttReviewedMove *move, TttMark viewpoint)
{
  return move->remark.reason != TTT_REASON_SAFE
             ? ttt_reason_text (&move->before, move->remark, viewpoint)
             : NULL;
}

char *
ttt_review_text_for_better_move (const TttReviewedMove *move, TttMark viewpoint)
{
  return ttt_position_is_nested (&move->before) && move->before.turn == viewpoint &&
                 ttt_reviewed_move_has_better_move (move)
             ? ttt_reason_text (&move->before, move->best, viewpoint)
             : NULL;
}

static char *
word_chances (const TttReviewedMove *move, TttMark viewpoint)
{
  TttMoveSummary summary = ttt_reviewed_move_summarize (move, viewpoint);

  if (!ttt_position_is_nested (&move->before))
    return NULL;
  if (summary.sign == TTT_SIGN_NONE)
    return ttt_review_text_for_percent (summary.after);
  return g_strdup_printf (
      /* Translators: %1$d is the estimate before a move, and %2$d the one after it. */
      summary.sign == TTT_SIGN_CHANCE ? _ ("Your chances rise from about %1$d%% to %2$d%%.")
                                      : _ ("Your chances fall from about %1$d%% to %2$d%%."),
      summary.before, summary.after);
}

char *
ttt_review_text_in_full (const TttReviewedMove *move, TttMark viewpoint)
{
  g_autofree char *place = ttt_text_name_move (&move->before, move->played.move);
  g_autofree char *better = ttt_text_name_move (&move->before, move->best.rating.move);

  return ttt_prose_join_take (
      /* Translators: %1$s is X or O, and %2$s is a square. */
      g_strdup_printf (_ ("Move by %1$s: %2$s."), ttt_mark_letter (move->before.turn), place),
      ttt_review_text_for_move (move, viewpoint), word_chances (move, viewpoint),
      ttt_reviewed_move_has_better_move (move)
          /* Translators: %s is the square that the coach would have played instead. */
          ? g_strdup_printf (_ ("The coach’s choice: %s."), better)
          : NULL,
      ttt_review_text_for_better_move (move, viewpoint));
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

  if (ttt_position_is_nested (&move->before) || move->best.rating.result == TTT_RESULT_LOSS)
    return NULL;
  for (int result = TTT_RESULT_WIN; result >= TTT_RESULT_LOSS; result--)
    {
      g_autofree char *names = list_squares (move, result);

      if (*names != '\0')
        text = ttt_prose_join_take (text, g_strdup_printf (_ (lists[result]), names));
    }
  return text;
}

/* @name is NULL for the person. */
static char *
praise (const TttReview *review, const char *name)
{
  const TttPosition *final = &review->final;
  /* This is what the winner did just before the winning move. */
  TttReason idea = ttt_review_get_move (review, review->length - 3).remark.reason;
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
  static const char *const tips[TTT_N_REASONS] = {
    [TTT_REASON_MISSES_WIN_NOW] = N_ ("Next time, look for your own win first."),
    [TTT_REASON_MISSES_BLOCK] = N_ ("Next time, block your opponent’s line."),
    [TTT_REASON_MISSES_FORK] = N_ ("Next time, look for a fork of your own."),
    [TTT_REASON_ALLOWS_FORK] = N_ ("Next time, watch out for a fork."),
    [TTT_REASON_ALLOWS_TRAP] = N_ ("Next time, watch out for a fork."),
    [TTT_REASON_MISSES_CENTER] = N_ ("Next time, take the center first."),
    [TTT_REASON_MISSES_CORNER] = N_ ("Next time, answer the center with a corner."),
    [TTT_REASON_MISSES_MIRROR] = N_ ("Next time, play opposite the last move."),
    [TTT_REASON_MAKES_LINE] = N_ ("Next time, check that your move makes no line."),
    [TTT_REASON_ALLOWS_AIM_AT_LEAVING] = N_ ("Next time, watch which of your marks will leave."),
  };

  if (ttt_reason_is_about_boards (mistake) && mistake != TTT_REASON_ALLOWS_BOARD &&
      mistake != TTT_REASON_ALLOWS_THREAT)
    return _ ("Next time, watch where you send your opponent.");
  /* Translators: Review is the button. */
  return tips[mistake] != NULL ? _ (tips[mistake]) : _ ("You had a better move. Review shows it.");
}

static const char *
word_draw (const TttReviewedMove *move)
{
  if (ttt_rating_is (move->best.rating, TTT_RESULT_WIN))
    /* Translators: Review is the button. */
    return _ ("You could have won! Review shows where.");
  if (ttt_rating_is (move->played, TTT_RESULT_LOSS))
    return _ ("A lucky escape! Review shows how you could have lost.");
  return find_tip (TTT_REASON_NONE);
}

/* Two people share the screen, so “you” would be either. */
static char *
word_draw_for_two (const TttReviewedMove *move, TttSides sides)
{
  g_autofree char *name = ttt_text_name_side (sides, move->before.turn);

  /* Translators: %s is X, O or a name. Review is the button. */
  return g_strdup_printf (ttt_rating_is (move->best.rating, TTT_RESULT_WIN)
                              ? _ ("%s could have won! Review shows where.")
                              : _ ("%s had a better move. Review shows it."),
                          name);
}

static const char *
word_faultless_game (const TttPosition *final, gboolean against_perfect)
{
  if (!ttt_position_has_solver (final))
    return final->outcome == TTT_OUTCOME_DRAW ? _ ("A close game. Well played!")
                                              : _ ("The game slipped away, with no clear mistake.");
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
  const TttPosition *final = &review->final;
  TttMark person = review->person;
  int index = review->turning_point;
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
    return word_draw_for_two (&move, sides);
  return g_strdup (winner == TTT_MARK_NONE ? word_draw (&move) : find_tip (move.remark.reason));
}
