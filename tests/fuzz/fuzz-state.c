/* Any bytes are either a state that can be scored, written and read again, or are refused. */

#include "fuzz.h"

#include <string.h>

#include "ttt-state.h"

static char *
rewrite (const char *text, gsize length)
{
  g_autoptr (TttState) state = ttt_state_read (text, length, NULL);

  if (state == NULL)
    return NULL;
  ttt_record_settle (state->record, TTT_LEVEL_MEDIUM, &state->score);
  return ttt_state_write (state);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  first = rewrite ((const char *) data, size);
  second = first != NULL ? rewrite (first, strlen (first)) : NULL;
  g_assert_cmpstr (first, ==, second);
  return 0;
}
