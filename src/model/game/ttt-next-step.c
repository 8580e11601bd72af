#include "ttt-next-step.h"

#include <glib/gi18n.h>

#include "ttt-text.h"

enum
{
  LONG_STREAK = 3,
};

gboolean
ttt_next_step_find (TttGame *game, const TttTally *tally, TttNextStep *step)
{
  TttPairing present = ttt_game_get_pairing (game);
  const TttRules *rules = &ttt_rules[present.rules];
  const TttRung *rung = ttt_rules_get_rung (present.rules, present.level);
  TttColumn column = tally->streak.column;

  *step = (TttNextStep){ present, tally->streak };
  if (!present.computer || !ttt_game_has_scored (game) || tally->streak.length < LONG_STREAK)
    return FALSE;

  if (column == TTT_COLUMN_AWAY && rung > rules->ladder)
    step->pairing.level = rung[-1].level;
  else if (column != TTT_COLUMN_AWAY && rung == &rules->ladder[rules->n_rungs - 1])
    step->pairing.rules = (present.rules + 1) % TTT_N_RULES;
  else if (column == TTT_COLUMN_HOME)
    step->pairing.level = rung[1].level;
  return !ttt_pairing_equal (step->pairing, present);
}

char *
ttt_next_step_describe (TttGame *game, const TttTally *tally)
{
  TttNextStep step;
  const char *name;
  int length;

  if (!ttt_next_step_find (game, tally, &step))
    return NULL;
  length = step.streak.length;
  name = step.pairing.rules != ttt_game_get_pairing (game).rules
             ? _ (ttt_rules[step.pairing.rules].name)
             : ttt_text_name_level (step.pairing.level, step.pairing.rules);

  if (step.streak.column == TTT_COLUMN_AWAY)
    /* Translators: offered after several losses. %s is an easier level, such as Medium. */
    return g_strdup_printf (_ ("Play %s for a while?"), name);
  if (step.streak.column == TTT_COLUMN_DRAWS)
    return g_strdup_printf (
        /* Translators: %1$d is at least 3, and %2$s is a rule set, such as Misère. */
        ngettext ("%1$d draw in a row! Try %2$s?", "%1$d draws in a row! Try %2$s?", length),
        length, name);
  return g_strdup_printf (
      /* Translators: %1$d is at least 3, and %2$s is a harder level or a rule set. */
      ngettext ("%1$d win in a row! Try %2$s?", "%1$d wins in a row! Try %2$s?", length), length,
      name);
}
