#include "ttt-friend-seat.h"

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

static void
keep_unfinished (TttSession *session)
{
  const TttRecord *record = ttt_session_get_record (session);

  if (!ttt_record_is_over (record) && ttt_record_shows_persons_move (record))
    ttt_household_list_game (session->household, session->table->players, record,
                             ttt_session_get_player (session, TTT_CARD_SECOND));
}

static void
leave (TttSession *session)
{
  if (!ttt_visit_has_ended (session->visit))
    keep_unfinished (session);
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
    ttt_session_paste_take (session, ttt_history_copy (history));
  else if (event == TTT_EVENT_STAGE && ttt_visit_has_ended (visit))
    keep_unfinished (session);
}

TttSession *
ttt_friend_seat_new_session (TttSession *present, TttVisit *visit)
{
  static const TttSeat seat = { can_move, can_undo, play, undo, start, .leave = leave };
  const TttMatch *match = visit->match;
  TttPlayer friend = { TTT_VISITOR, .picture = visit->friend.picture };
  TttTable *table = ttt_table_new (present->table->players[0], friend.id);
  TttSession *session;

  ttt_player_set_name (&friend, ttt_visit_text_name (&visit->friend));
  table->opponent = TTT_SEAT_FRIEND;
  ttt_table_replace_take (table, ttt_record_new_take (ttt_history_copy (match->history),
                                                      TTT_ORIGIN_PLAYED, match->mark, TTT_MARK_X));
  session = ttt_session_new_apart (present, table, &friend);
  session->household = g_object_ref (present->household);
  session->visit = g_object_ref (visit);
  session->remote_seat = &seat;
  session->play_as = match->mark;
  g_signal_connect_object (visit, "changed", G_CALLBACK (on_visit_changed), session,
                           G_CONNECT_SWAPPED);
  return session;
}
