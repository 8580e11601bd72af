#include "ttt-friend-seat.h"

#include <glib/gi18n.h>

#include "ttt-seat.h"
#include "ttt-visit-text.h"

static gboolean
can_move (TttSession *session)
{
  const TttMatch *match = session->visit->match;

  return !ttt_visit_has_ended (session->visit) && !ttt_match_is_asking (match) &&
         ttt_session_get_position (session)->turn == match->mark;
}

static gboolean
can_undo (TttSession *session)
{
  const TttMatch *match = session->visit->match;

  return !ttt_visit_has_ended (session->visit) && match->request.verb == TTT_VERB_UNKNOWN &&
         ttt_match_can_undo (match, match->mark);
}

static void
play (TttSession *session, TttMove move)
{
  ttt_visit_play (session->visit, move);
}

static void
undo (TttSession *session)
{
  ttt_visit_ask (session->visit, TTT_VERB_UNDO, 0);
}

static void
start (TttSession *session, TttRulesId rules)
{
  ttt_visit_ask (session->visit, TTT_VERB_NEW, rules);
}

static gboolean
is_under_way (const TttRecord *record)
{
  return record != NULL && !ttt_record_is_over (record) && ttt_record_shows_persons_move (record);
}

const char *
ttt_friend_seat_say_where (TttSession *session)
{
  if (!is_under_way (ttt_session_get_record (session)))
    return NULL;
  return ttt_session_is_persistent (session)
             ? _ ("Your game is saved. It goes on when you next meet.")
             : _ ("Your game is in My Games.");
}

static void on_visit_changed (TttSession *session, TttVisitEvent event, TttVisit *visit);

/* Only the first call does anything. */
static void
leave (TttSession *session)
{
  const TttRecord *record = ttt_session_get_record (session);

  if (g_signal_handlers_disconnect_by_func (session->visit, on_visit_changed, session) > 0 &&
      !ttt_session_is_persistent (session) && is_under_way (record))
    ttt_household_list_game (session->household, session->table->players, record,
                             ttt_session_get_player (session, TTT_CARD_SECOND));
}

static void
on_visit_changed (TttSession *session, TttVisitEvent event, TttVisit *visit)
{
  const TttHistory *history = visit->match->history;

  if (event == TTT_EVENT_MOVED)
    ttt_session_apply_move (session,
                            ttt_position_get_last_move (ttt_history_get_position (history)));
  else if (event == TTT_EVENT_UNDONE)
    ttt_session_apply_undo (session, visit->match->undoer);
  else if (event == TTT_EVENT_STARTED)
    ttt_session_apply_game (session, history);
  else if (event == TTT_EVENT_MET || ttt_visit_has_ended (visit))
    leave (session);
  /* The friend takes no move of this side's back from their own copy, so it must be on the disk
   * before they have it. */
  if (event == TTT_EVENT_MOVED || event == TTT_EVENT_UNDONE || event == TTT_EVENT_STARTED)
    ttt_store_flush (session->household->store);
}

static void
recall (gpointer household, const TttPlayer *me, const char *network_id, TttSavedGames *saved)
{
  const TttPlayer *friend = ttt_household_find_friend (household, network_id);
  const TttTable *table =
      friend != NULL ? ttt_state_get_table (TTT_HOUSEHOLD (household)->state, me->id, friend->id)
                     : NULL;

  for (TttRulesId rules = 0; table != NULL && rules < TTT_N_RULES; rules++)
    if (table->games[rules] != NULL)
      {
        saved->mark = table->games[rules]->person;
        saved->games[rules] = ttt_history_copy (table->games[rules]->history);
      }
}

TttVisit *
ttt_friend_seat_new_visit (TttSession *present, int tick_ms)
{
  TttHousehold *household = present->household;
  TttPlayer me = *ttt_roster_find (household->roster, household->state->first);
  TttVisit *visit;

  if (*me.network_id == '\0')
    {
      ttt_random_id_make (me.network_id);
      ttt_roster_put (&household->state->roster, &me);
      ttt_household_save (household);
      ttt_store_flush (household->store);
    }
  visit = ttt_visit_new (&me, tick_ms);
  ttt_visit_set_recall (visit, recall, household);
  return visit;
}

/* Whether the @match does not continue the stored game of @rules. */
static gboolean
is_unfit (const TttTable *table, const TttMatch *match, TttRulesId rules)
{
  const TttRecord *record = table->games[rules];

  return record != NULL && (match->games[rules] == NULL || record->person != match->mark ||
                            !ttt_history_begins_with (match->games[rules], record->history));
}

/* Drops such games, and lists those that were under way. Returns FALSE, with nothing changed, if
 * they cannot be saved there. */
static gboolean
make_room (TttHousehold *household, TttTable *table, const TttMatch *match, gboolean *has_dropped)
{
  guint listed = 0;

  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    if (is_unfit (table, match, rules) && is_under_way (table->games[rules]))
      listed |= 1U << rules;
  if (!ttt_household_list_waiting (household, table, listed))
    return FALSE;
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    if (is_unfit (table, match, rules))
      g_clear_pointer (&table->games[rules], ttt_record_free);
  *has_dropped = listed != 0;
  return TRUE;
}

TttSession *
ttt_friend_seat_new_session (TttSession *present, TttVisit *visit, gboolean *has_dropped)
{
  static const TttSeat seat = { can_move, can_undo, play, undo, start, .leave = leave };
  TttHousehold *household = present->household;
  TttPlayer friend = visit->friend;
  const TttMatch *match = visit->match;
  const TttPlayer *known;
  TttTable *table;
  TttSession *session;

  friend.id = TTT_VISITOR;
  ttt_player_set_name (&friend, ttt_visit_text_name (&visit->friend));
  known = match->remembers ? ttt_household_meet (household, friend) : NULL;
  table = known != NULL ? ttt_state_get_table (household->state, visit->me.id, known->id) : NULL;
  *has_dropped = FALSE;
  session = table != NULL && make_room (household, table, match, has_dropped)
                ? ttt_session_new_apart (present, table, known)
                : ttt_session_new_apart (present, ttt_table_new (visit->me.id, friend.id), &friend);
  session->table->opponent = TTT_SEAT_FRIEND;
  session->household = g_object_ref (household);
  session->visit = g_object_ref (visit);
  session->remote_seat = &seat;
  session->play_as = match->mark;
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    if (match->games[rules] != NULL)
      ttt_session_apply_game (session, match->games[rules]);
  ttt_session_apply_game (session, match->history);
  ttt_store_flush (household->store);
  g_signal_connect_swapped (visit, "changed", G_CALLBACK (on_visit_changed), session);
  return session;
}
