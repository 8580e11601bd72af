#include "game-fixture.h"

#include "ttt-state.h"

TttSession *session;
TttGame *game;

void
set_up_game (void)
{
  session = ttt_session_new (1, 0);
  game = session->game;
}

void
tear_down_game (void)
{
  g_object_add_weak_pointer (G_OBJECT (game), (gpointer *) &game);
  g_clear_object (&session);
  ck_assert_ptr_null (game);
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
  TttHistory *history = ttt_history_copy (ttt_game_get_history (game));

  ttt_history_seek (history, index);
  ttt_game_try_take (game, history);
}

void
wait_for_reply (void)
{
  wait_until (!ttt_session_is_thinking (session));
}

int
count_moves (void)
{
  return ttt_history_get_cursor (ttt_game_get_history (game));
}

char *
write_state (void)
{
  return ttt_state_write (ttt_game_get_open_games (game), ttt_game_get_score (game));
}

void
assert_tally (int home, int draws, int away)
{
  ck_assert_int_eq (ttt_session_get_tally (session)->points[TTT_COLUMN_HOME], home);
  ck_assert_int_eq (ttt_session_get_tally (session)->points[TTT_COLUMN_DRAWS], draws);
  ck_assert_int_eq (ttt_session_get_tally (session)->points[TTT_COLUMN_AWAY], away);
}
