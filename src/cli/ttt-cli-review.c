#include <glib/gi18n.h>

#include "ttt-cli.h"
#include "ttt-notation.h"
#include "ttt-review-text.h"

static void
print_details (const TttReviewedMove *move)
{
  static const char *const grades[] = {
    [TTT_SIGN_NONE] = "good", [TTT_SIGN_SLIP] = "slip", [TTT_SIGN_MISTAKE] = "mistake"
  };
  gboolean is_best = ttt_reviewed_move_is_best (move);
  TttSign sign = ttt_reviewed_move_summarize (move, move->before.turn).sign;
  TttPlayout best = ttt_variation_find (&move->before, &move->ratings,
                                        is_best ? move->played.move : move->best.rating.move);

  printf ("\t%s\t%d", is_best ? "best" : grades[sign], move->played.percent);
  for (int i = 0; i < best.n_moves; i++)
    printf ("%c%s%d", i == 0 ? '\t' : ' ', ttt_mark_letter (move->before.turn ^ i % 2),
            ttt_notation_get_number (&move->before, best.moves[i]));
}

static void
print_review (const TttHistory *history, gboolean has_details)
{
  static const char *const verdicts[] = { [TTT_VERDICT_OK] = "ok",
                                          [TTT_VERDICT_WORSE] = "ok",
                                          [TTT_VERDICT_MISSED_WIN] = "missed-win",
                                          [TTT_VERDICT_LOSING] = "losing" };
  g_autoptr (TttReview) review =
      ttt_review_new (history, TTT_MARK_NONE, (TttStop){ 0 }, &(int){ 0 });

  for (int i = 0; i < review->length; i++)
    {
      TttReviewedMove move = ttt_review_get_move (review, i);
      g_autofree char *sentence = ttt_review_text_in_full (&move, review->viewpoint);

      printf ("%d\t%s%d\t%s\t%s", i + 1, ttt_mark_letter (move.before.turn),
              ttt_notation_get_number (&move.before, move.played.move), verdicts[move.verdict],
              sentence);
      if (has_details)
        print_details (&move);
      putchar ('\n');
    }
}

TttExit
ttt_cli_review (char **arguments)
{
  const char *summary = _ ("Gives a verdict on each move of GAME, such as “X5 "
                           "O2”. With no GAME, it reads standard input.");
  gboolean has_details = FALSE;
  const GOptionEntry entries[] = {
    { "details", 0, 0, G_OPTION_ARG_NONE, &has_details,
      N_ ("Add each move’s grade, the chances after it, and the best line"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (TttHistory) history = NULL;
  g_autoptr (GError) error = NULL;

  if (!ttt_cli_parse (arguments, entries, "[GAME]", 1, summary))
    return TTT_EXIT_WRONG_CALL;

  if (arguments[1] != NULL)
    g_string_assign (text, arguments[1]);
  else
    ttt_cli_read (text, EOF);
  history = ttt_notation_read (text->str, text->len, &error);
  if (history == NULL)
    return ttt_cli_fail (TTT_EXIT_REFUSED, "%s", error->message);

  print_review (history, has_details);
  return TTT_EXIT_OK;
}
