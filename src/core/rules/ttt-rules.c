#include "ttt-rules.h"

#include <glib/gi18n.h>

#include "ttt-token.h"

static const TttLevelInfo one_board_levels[] = {
  /* Translators: a level of the computer, and how it plays. Keep both short. */
  { TTT_LEVEL_EASY, N_ ("Easy"), N_ ("Plays anywhere at all.") },
  { TTT_LEVEL_MEDIUM, N_ ("Medium"), N_ ("Sees your next move.") },
  { TTT_LEVEL_HARD, N_ ("Hard"), N_ ("Plans ahead and sets traps.") },
  { TTT_LEVEL_PERFECT, N_ ("Perfect"), N_ ("Never makes a mistake.") },
};

static const TttLevelInfo ultimate_levels[] = {
  { TTT_LEVEL_EASY, N_ ("Easy"), N_ ("Plays anywhere at all.") },
  { TTT_LEVEL_MEDIUM, N_ ("Medium"), N_ ("Sees your next move.") },
  { TTT_LEVEL_HARD, N_ ("Hard"), N_ ("Plans ahead and sets traps.") },
  { TTT_LEVEL_EXPERT, N_ ("Expert"), N_ ("Knows which boards matter.") },
  { TTT_LEVEL_MASTER, N_ ("Master"), N_ ("Hardly ever slips.") },
  /* Translators: the top level in Ultimate, which cannot claim to be perfect. Keep it short. */
  { TTT_LEVEL_PERFECT, N_ ("Strongest"), N_ ("Thinks as hard as it can.") },
};

const TttRules ttt_rules[TTT_N_RULES] = {
  [TTT_RULES_CLASSIC] = {
    .id = "classic",
    /* Translators: a rule set, the ordinary game. */
    .name = N_ ("Classic"),
    .summary = N_ ("Three in a row wins."),
    .guide = N_ ("Take turns putting your mark on an empty square. Get three in a row, across, "
                 "down or corner to corner, and you win. If the board fills up first, it is a draw."),
    .picture = "1 2 5 3 9",
    .levels = one_board_levels,
    .n_levels = G_N_ELEMENTS (one_board_levels),
    .n_boards = 1,
    .has_solver = TRUE,
  },
  [TTT_RULES_MISERE] = {
    .id = "misere",
    /* Translators: a rule set, in which a line loses. */
    .name = N_ ("Misère"),
    /* Translators: the same name, and in two or three words what it means. */
    .plain_name = N_ ("Misère (lines lose)"),
    .summary = N_ ("Three in a row loses."),
    .guide = N_ ("Everything is backwards! If you make three in a row, you lose. "
                 "Try to leave your opponent no safe square."),
    .picture = "misere: 5 1 6 2 7 3",
    .levels = one_board_levels,
    .n_levels = G_N_ELEMENTS (one_board_levels),
    .n_boards = 1,
    .line_loses = TRUE,
    .has_solver = TRUE,
  },
  [TTT_RULES_VANISHING] = {
    .id = "vanishing",
    /* Translators: a rule set, in which old marks leave the board. */
    .name = N_ ("Vanishing"),
    .summary = N_ ("You keep only your last three marks."),
    .guide = N_ ("You keep only three marks. When you play a fourth, your oldest one leaves. "
                 "Marks grow thinner with age, and the dashed one leaves next. "
                 "Whoever starts has a sure way to win. Can you find it?"),
    .picture = "vanishing: 1 5 6 2 8 7",
    .levels = one_board_levels,
    .n_levels = G_N_ELEMENTS (one_board_levels),
    .n_boards = 1,
    .mark_limit = 3,
    .has_solver = TRUE,
  },
  [TTT_RULES_ULTIMATE] = {
    .id = "ultimate",
    /* Translators: a rule set, played on nine small boards. */
    .name = N_ ("Ultimate"),
    .summary = N_ ("Win three small boards in a row."),
    .guide = N_ ("Win three small boards in a row. The square you pick sends your opponent to the matching board: pick a top left square, and they play in the top left board. "
                 "A board that is won or full is closed. Whoever is sent there gets a free choice: they may play in any open board."),
    .picture = "ultimate: X11 O12 X23 O32 X21 O18 X83 O35 X51 O15 X59 O91 X55 O98 X87 O73",
    .levels = ultimate_levels,
    .n_levels = G_N_ELEMENTS (ultimate_levels),
    .n_boards = 9,
  },
};

gboolean
ttt_rules_find (const char *text, TttRulesId *rules)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *word = ttt_token_fold (valid, -1);

  for (TttRulesId id = 0; id < TTT_N_RULES; id++)
    if (g_str_equal (word, ttt_rules[id].id) || g_ascii_strcasecmp (word, ttt_rules[id].name) == 0)
      {
        *rules = id;
        return TRUE;
      }
  return FALSE;
}

const TttLevelInfo *
ttt_rules_get_level (TttRulesId rules, TttLevel level)
{
  int index = ttt_rules[rules].n_levels - 1;

  while (index > 0 && ttt_rules[rules].levels[index].level > level)
    index--;
  return &ttt_rules[rules].levels[index];
}
