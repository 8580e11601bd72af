/* Any bytes are a state that can be resumed, written, and read again without loss. */

#include "fuzz.h"

#include <string.h>

#include "ttt-session.h"
#include "ttt-state.h"

static char *
resume (const char *text, gsize length)
{
  g_auto (TttState) state = ttt_state_read (text, length);
  g_autoptr (TttSession) session = ttt_session_new (1, 0);
  TttGame *game = session->game;

  g_object_set (session, "computer", FALSE, NULL);
  ttt_game_resume_take (game, &state.open, &state.score);
  ttt_session_undo (session);
  ttt_session_redo (session);
  return ttt_state_write (ttt_game_get_open_games (game), &state.score);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *first = NULL;
  g_auto (TttState) again = { 0 };
  g_autofree char *second = NULL;

  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  first = resume ((const char *) data, size);
  again = ttt_state_read (first, strlen (first));
  second = ttt_state_write (&again.open, &again.score);
  g_assert_false (again.lost_game || again.lost_score);
  g_assert_cmpstr (first, ==, second);
  return 0;
}
