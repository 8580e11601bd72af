#include "game-fixture.h"

TttSession *session;

void
set_up_game (void)
{
  session = ttt_session_new (1, 0);
}

void
tear_down_game (void)
{
  g_object_add_weak_pointer (G_OBJECT (session), (gpointer *) &session);
  g_object_unref (session);
  ck_assert_ptr_null (session);
}

void
play (const char *squares)
{
  for (; *squares != '\0'; squares++)
    require (ttt_session_play (session, *squares - '1'));
}

void
try_from (int index)
{
  TttHistory *history = ttt_history_copy (ttt_session_get_history (session));

  ttt_history_seek (history, index);
  ttt_session_try_take (session, history);
}

void
wait_for_reply (void)
{
  wait_until (!ttt_session_is_thinking (session));
}

int
count_moves (void)
{
  return ttt_history_get_cursor (ttt_session_get_history (session));
}

const TttTally *
get_tally (TttPairing pairing)
{
  return ttt_table_get_tally (session->table, pairing);
}

void
assert_shown (const char *text)
{
  assert_game (ttt_session_get_history (session), text);
}

void
assert_tally (int home, int draws, int away)
{
  ck_assert_int_eq (ttt_session_get_tally (session)->points[TTT_CARD_FIRST], home);
  ck_assert_int_eq (ttt_session_get_tally (session)->points[TTT_CARD_DRAWS], draws);
  ck_assert_int_eq (ttt_session_get_tally (session)->points[TTT_CARD_SECOND], away);
}
