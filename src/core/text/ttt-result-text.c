#include "ttt-result-text.h"

#include <glib/gi18n.h>
#include <string.h>

const char *
ttt_result_text_for_heading (const char *assists)
{
  if (ttt_assists_get_tick (assists) == TTT_TICK_FULL)
    /* Translators: headings over a solved puzzle. Keep them short and kind. */
    return _ ("Solved, first try!");
  return strchr (assists, TTT_FOUND_WITH_HINT) != NULL ? _ ("Solved, with help!")
                                                       : _ ("You solved it!");
}

char *
ttt_result_text_for_streak (int n_days)
{
  /* Translators: for how many days without a gap the daily puzzle is solved. */
  return g_strdup_printf (ngettext ("%d day in a row", "%d days in a row", n_days), n_days);
}

char *
ttt_result_text_for_sharing (const char *date, TttRulesId rules, const char *assists, int streak)
{
  g_autofree char *title =
      g_strjoin (" · ", _ ("Tic-Tac-Toe"), _ (ttt_rules[rules].name), date, NULL);
  g_autofree char *days = streak > 0 ? ttt_result_text_for_streak (streak) : NULL;
  g_autoptr (GString) symbols = g_string_new (NULL);

  for (; *assists != '\0'; assists++)
    g_string_append (symbols, *assists == TTT_FOUND_CLEANLY     ? "✅"
                              : *assists == TTT_FOUND_WITH_HINT ? "💡"
                                                                : "🔁");
  return g_strjoin ("\n", title, symbols->str, days, NULL);
}
