#include "ttt-visit-text.h"

#include <glib/gi18n.h>

#include "ttt-prose.h"
#include "ttt-text.h"

/* Each may have the friend's name in it. */
static const char *const stages[TTT_N_VISIT_STAGES] = {
  [TTT_VISIT_INVITING] = N_ ("Waiting for a friend to join…"),
  /* Translators: %s is a player’s name. */
  [TTT_VISIT_AWAITING_ACCEPT] = N_ ("%s would like to play with you."),
  [TTT_VISIT_CALLING] = N_ ("Calling your friend’s computer…"),
  [TTT_VISIT_WAITING] = N_ ("Waiting for your friend to accept…"),
  [TTT_VISIT_RECONNECTING] = N_ ("The connection dropped. Reconnecting…"),
  /* Translators: %s is a player’s name. */
  [TTT_VISIT_FRIEND_LEFT] = N_ ("%s has left the game."),
  /* Translators: %s is a player’s name. */
  [TTT_VISIT_FRIEND_QUIT] = N_ ("%s has closed Tic-Tac-Toe."),
  [TTT_VISIT_DECLINED] = N_ ("Your friend said no this time."),
  [TTT_VISIT_BUSY] = N_ ("Your friend is busy with someone else. Try again soon."),
  [TTT_VISIT_WITHDRAWN] = N_ ("Your friend has stopped inviting."),
  [TTT_VISIT_NO_ADDRESS] =
      N_ ("That is not an address. Type the one on your friend’s screen, such as 192.168.1.20."),
  [TTT_VISIT_NO_SUCH_NAME] =
      N_ ("No computer with that name was found. Type the address on your friend’s screen."),
  [TTT_VISIT_NO_ANSWER] =
      N_ ("Nobody answered at that address. Check it, and that your friend is inviting you."),
  [TTT_VISIT_UNREACHABLE] = N_ ("Your friend’s computer did not answer. Try it the other way "
                                "round: you invite, and your friend joins."),
  [TTT_VISIT_NOT_A_GAME] = N_ ("Something answered at that address, but it is not Tic-Tac-Toe."),
  [TTT_VISIT_NEWER] = N_ ("Your friend has a newer Tic-Tac-Toe. Update yours to play together."),
  [TTT_VISIT_LOST] = N_ ("The connection did not come back, so this game cannot go on."),
  [TTT_VISIT_BROKEN] = N_ ("The other computer broke the rules, so this game has stopped."),
};

const char *
ttt_visit_text_name (const TttPlayer *friend)
{
  /* Translators: stands in for the name of a player on another computer who has none. */
  return *friend->name != '\0' ? friend->name : _ ("Friend");
}

static char *
describe_request (const TttMatch *match, const char *name)
{
  if (ttt_match_is_asking (match))
    /* Translators: %s is a player’s name. */
    return g_strdup_printf (_ ("Waiting for %s to answer…"), name);
  if (!ttt_match_is_asked (match))
    return NULL;
  if (match->request.verb == TTT_VERB_UNDO)
    /* Translators: %s is a player’s name. */
    return g_strdup_printf (_ ("%s would like to take back a move."), name);
  if (ttt_match_has_waiting (match, match->request.rules))
    /* Translators: %1$s is a player’s name, and %2$s a rule set, such as Ultimate. */
    return g_strdup_printf (_ ("%1$s would like to go back to %2$s."), name,
                            _ (ttt_rules[match->request.rules].name));
  if (match->request.rules == ttt_history_get_position (match->history)->rules)
    /* Translators: %s is a player’s name. */
    return g_strdup_printf (_ ("%s would like a new game."), name);
  /* Translators: %1$s is a player’s name, and %2$s a rule set, such as Ultimate. */
  return g_strdup_printf (_ ("%1$s would like a new game of %2$s."), name,
                          ttt_text_introduce_rules (match->request.rules));
}

char *
ttt_visit_text_describe (TttVisit *visit)
{
  g_autofree char *name = ttt_prose_isolate (ttt_visit_text_name (
      visit->stage == TTT_VISIT_AWAITING_ACCEPT ? &visit->caller : &visit->friend));

  if (visit->stage == TTT_VISIT_PLAYING ||
      (visit->stage == TTT_VISIT_RECONNECTING && ttt_visit_is_asked (visit)))
    return describe_request (visit->match, name);
  return stages[visit->stage] != NULL ? g_strdup_printf (_ (stages[visit->stage]), name) : NULL;
}

char *
ttt_visit_text_for_wish (TttVisit *visit)
{
  const TttPosition *position = ttt_history_get_position (visit->match->history);

  if (ttt_visit_is_asked (visit))
    return ttt_visit_text_describe (visit);
  if (visit->stage != TTT_VISIT_PLAYING || ttt_position_is_over (position) ||
      position->turn != visit->match->mark || ttt_match_is_asking (visit->match))
    return NULL;
  return g_strdup (_ ("It is your turn."));
}

char *
ttt_visit_text_for_event (TttVisit *visit, TttVisitEvent event)
{
  g_autofree char *name = ttt_prose_isolate (ttt_visit_text_name (&visit->friend));

  if (event == TTT_EVENT_DECLINED)
    /* Translators: %s is a player’s name. */
    return g_strdup_printf (_ ("%s said no."), name);
  if (event == TTT_EVENT_CANCELLED)
    /* Translators: a friend has taken back a request. %s is their name. */
    return g_strdup_printf (_ ("%s says never mind."), name);
  return event == TTT_EVENT_NEWER_CALLER ? g_strdup (_ (stages[TTT_VISIT_NEWER])) : NULL;
}

char *
ttt_visit_text_introduce (TttVisit *visit)
{
  g_autofree char *name = ttt_prose_isolate (ttt_visit_text_name (&visit->friend));

  /* Translators: %1$s is a player’s name, and %2$s is X or O. */
  return g_strdup_printf (_ ("%1$s is here! You play %2$s."), name,
                          ttt_mark_letter (visit->match->mark));
}

const char *
ttt_visit_text_for_reconnected (void)
{
  return _ ("You are connected again.");
}

const char *
ttt_visit_text_for_addresses (gboolean has_any)
{
  return has_any ? _ ("If your friend cannot see you, they can type this address:")
                 : _ ("This computer is not on a network.");
}

const char *
ttt_visit_text_for_nobody (void)
{
  return _ ("Nobody on this network is inviting yet.");
}

const char *
ttt_visit_text_for_no_avahi (void)
{
  /* Translators: Avahi is the name of a program. */
  return _ ("This computer cannot look for friends, because Avahi is not running. You can still "
            "join by typing an address.");
}

char *
ttt_visit_text_for_listen_error (const GError *error)
{
  /* Translators: %s is the system’s reason. */
  return g_strdup_printf (
      _ ("No friend can be invited, because this computer cannot listen for one: %s"),
      error->message);
}
