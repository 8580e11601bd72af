#include "ttt-offer.h"

#include <glib/gi18n.h>

#include "ttt-prose.h"
#include "ttt-text.h"

enum
{
  LONG_STREAK = 3,
};

const TttPlayer *
ttt_offer_find_helped (TttSession *session)
{
  const TttPlayer *loser = session->needs_helper;

  return loser != NULL && loser->helper != TTT_HELPER_ON ? loser : NULL;
}

TttPairing
ttt_offer_find_pairing (TttSession *session)
{
  TttPairing next = ttt_session_get_pairing (session);
  const TttRules *rules = &ttt_rules[next.rules];
  const TttLevelInfo *info = ttt_rules_get_level (next.rules, next.level);
  TttCard card = ttt_session_get_ending_card (session);

  if (!ttt_pairing_has_computer (next) || !ttt_session_counts (session) || card == TTT_N_CARDS ||
      ttt_session_get_tally (session)->streak[card] < LONG_STREAK)
    return next;

  if (card == TTT_CARD_SECOND && info > rules->levels)
    next.level = info[-1].level;
  else if (card != TTT_CARD_SECOND && info == &rules->levels[rules->n_levels - 1])
    next.rules = (next.rules + 1) % TTT_N_RULES;
  else if (card == TTT_CARD_FIRST)
    next.level = info[1].level;
  return next;
}

char *
ttt_offer_describe (TttSession *session)
{
  TttPairing present = ttt_session_get_pairing (session);
  TttPairing next = ttt_offer_find_pairing (session);
  TttCard card = ttt_session_get_ending_card (session);
  const char *name = next.rules != present.rules ? ttt_text_introduce_rules (next.rules)
                                                 : ttt_text_name_level (next.level, next.rules);
  int length = card != TTT_N_CARDS ? ttt_session_get_tally (session)->streak[card] : 0;
  const TttPlayer *helped = ttt_offer_find_helped (session);
  g_autofree char *loser = helped != NULL ? ttt_prose_isolate (ttt_player_get_name (helped)) : NULL;

  if (helped != NULL)
    /* Translators: offered to someone who lost three games. The helper shows where to play. %s is
     * their name. */
    return g_strdup_printf (_ ("Would %s like a helper?"), loser);
  if (ttt_pairing_equal (next, present))
    return NULL;
  if (card == TTT_CARD_SECOND)
    /* Translators: offered after several losses. %s is an easier level, such as Medium. */
    return g_strdup_printf (_ ("Play %s for a while?"), name);
  if (card == TTT_CARD_DRAWS)
    return g_strdup_printf (
        /* Translators: %1$d is at least 3, and %2$s is a rule set, such as Misère. */
        ngettext ("%1$d draw in a row! Try %2$s?", "%1$d draws in a row! Try %2$s?", length),
        length, name);
  return g_strdup_printf (
      /* Translators: %1$d is at least 3, and %2$s is a harder level or a rule set. */
      ngettext ("%1$d win in a row! Try %2$s?", "%1$d wins in a row! Try %2$s?", length), length,
      name);
}

void
ttt_offer_take (TttSession *session)
{
  TttPairing next = ttt_offer_find_pairing (session);

  if (ttt_offer_find_helped (session) != NULL)
    ttt_session_set_helper (session, TTT_HELPER_ON);
  else
    g_object_set (session, "level", next.level, NULL);
  if (next.rules == ttt_session_get_pairing (session).rules)
    ttt_session_start (session, next.rules);
  else
    ttt_session_switch (session, next.rules);
}

char *
ttt_offer_describe_aside (TttSession *session)
{
  gboolean misses_star = ttt_card_earns_star (ttt_session_get_ending_card (session),
                                              ttt_session_get_pairing (session)) &&
                         ttt_session_counts (session) &&
                         !ttt_session_get_tally (session)->has_star &&
                         ttt_session_get_record (session)->helped;
  g_autofree char *name = NULL;

  if (session->view->is_reviewing)
    return NULL;
  if (misses_star)
    /* Translators: after a win with a hint, an undo or the helper. Keep it short and kind. */
    return g_strdup (_ ("Do it with no help, and you get a star!"));
  if (!ttt_session_would_undo_result (session))
    return NULL;
  name = ttt_prose_isolate (ttt_player_get_name (
      ttt_session_get_player (session, ttt_session_get_next_starter (session))));
  /* Translators: %s is a player’s name. */
  return g_strdup_printf (_ ("%s starts the next game."), name);
}
