#include "game-fixture.h"

#include "ttt-state.h"

TttGame *game;

void
set_up_game (void)
{
  game = ttt_game_new (1, 0);
}

void
tear_down_game (void)
{
  g_object_add_weak_pointer (G_OBJECT (game), (gpointer *) &game);
  g_object_unref (game);
  ck_assert_ptr_null (game);
}

void
play (const char *squares)
{
  for (; *squares != '\0'; squares++)
    require (ttt_game_play (game, *squares - '1'));
}

void
wait_for_reply (void)
{
  wait_until (!ttt_game_is_thinking (game));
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

const TttTally *
get_tally (void)
{
  return ttt_game_get_tally (game, ttt_game_get_pairing (game));
}

void
assert_tally (int home, int draws, int away)
{
  ck_assert_int_eq (get_tally ()->points[TTT_COLUMN_HOME], home);
  ck_assert_int_eq (get_tally ()->points[TTT_COLUMN_DRAWS], draws);
  ck_assert_int_eq (get_tally ()->points[TTT_COLUMN_AWAY], away);
}
