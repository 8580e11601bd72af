#include <glib/gi18n.h>

#include "ttt-cli.h"
#include "ttt-notation.h"
#include "ttt-prose.h"
#include "ttt-review-text.h"
#include "ttt-review.h"

static void
print_review (const TttHistory *history)
{
  static const char *const verdicts[] = { "ok", "missed-win", "losing" };
  int n_done = 0;
  g_autoptr (TttReview) review =
      ttt_review_new (history, TTT_MARK_NONE, TTT_ANALYSIS_FULL, (TttStop){ 0 }, &n_done);

  for (int i = 0; i < ttt_review_get_length (review); i++)
    {
      TttStep step = ttt_review_get_step (review, i);
      g_autofree char *sentence =
          ttt_prose_join_take (ttt_review_text_for_place (&step),
                               ttt_review_text_for_step (&step, ttt_review_get_viewpoint (review)));

      printf ("%d\t%s%d\t%s\t%s\n", i + 1, ttt_mark_letter (step.before.turn),
              ttt_notation_get_number (&step.before, step.played.move), verdicts[step.verdict],
              sentence);
    }
}

TttExit
ttt_cli_review (char ***arguments)
{
  g_autoptr (GOptionContext) context = g_option_context_new ("[GAME]");
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (TttHistory) history = NULL;
  g_autoptr (GError) error = NULL;

  g_option_context_set_summary (context, _ ("Gives a verdict on each move of GAME, such as “X5 "
                                            "O2”. With no GAME, it reads standard input."));
  if (!ttt_cli_parse (context, NULL, 1, arguments))
    return TTT_EXIT_WRONG_CALL;

  if ((*arguments)[1] != NULL)
    g_string_assign (text, (*arguments)[1]);
  else
    ttt_cli_read (text, EOF);
  history = ttt_notation_read (text->str, text->len, &error);
  if (history == NULL)
    return ttt_cli_fail (TTT_EXIT_REFUSED, "%s", error->message);

  print_review (history);
  return TTT_EXIT_OK;
}
