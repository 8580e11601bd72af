#include "ttt-rules.h"

#include <glib/gi18n.h>

#include "ttt-token.h"

const TttRules ttt_rules[TTT_N_RULES] = {
  [TTT_RULES_CLASSIC] = {
    .id = "classic",
    /* Translators: a rule set, the ordinary game. */
    .name = N_ ("Classic"),
    .summary = N_ ("Three in a row wins."),
    .guide = N_ ("Take turns putting your mark on an empty square. Get three in a row, across, "
                 "down or corner to corner, and you win. If the board fills up first, it is a draw."),
    .n_boards = 1,
    .is_solved = TRUE,
    .has_draws = TRUE,
  },
  [TTT_RULES_MISERE] = {
    .id = "misere",
    /* Translators: a rule set, in which a line loses. */
    .name = N_ ("Misère"),
    .summary = N_ ("Three in a row loses."),
    .guide = N_ ("Everything is backwards! If you make three in a row, you lose. "
                 "Try to leave the other player no safe square."),
    .n_boards = 1,
    .line_loses = TRUE,
    .is_solved = TRUE,
    .has_draws = TRUE,
  },
  [TTT_RULES_VANISHING] = {
    .id = "vanishing",
    /* Translators: a rule set, in which old marks leave the board. */
    .name = N_ ("Vanishing"),
    .summary = N_ ("You keep only your last three marks."),
    .guide = N_ ("You keep only three marks. When you play a fourth, your oldest one leaves. "
                 "The dashed mark leaves next, and the thin one after it, so they cannot help make a line. "
                 "Whoever starts can force a win. Can you find out how?"),
    .n_boards = 1,
    .mark_limit = 3,
    .is_solved = TRUE,
  },
  [TTT_RULES_ULTIMATE] = {
    .id = "ultimate",
    /* Translators: a rule set, played on nine small boards. */
    .name = N_ ("Ultimate"),
    .summary = N_ ("Win three small boards in a row."),
    .guide = N_ ("Win three small boards in a row. The square you pick sends the other player to "
                 "the matching board: pick a top left square, and they play in the top left board. "
                 "If that board is won or full, they may play in any open one."),
    .n_boards = 9,
    .has_draws = TRUE,
  },
};

gboolean
ttt_rules_find (const char *text, TttRulesId *rules)
{
  g_autofree char *word = ttt_token_fold (text, -1);

  for (TttRulesId id = 0; id < TTT_N_RULES; id++)
    {
      g_autofree char *name = ttt_token_fold (ttt_rules[id].name, -1);

      if (g_str_equal (word, ttt_rules[id].id) || g_str_equal (word, name))
        {
          *rules = id;
          return TRUE;
        }
    }
  return FALSE;
}
