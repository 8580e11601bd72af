/* Any bytes are a state, of this version or an older one, that can be resumed, played in, written,
 * and read again without loss. */

#include "fuzz.h"

#include <string.h>

#include "ttt-key-file.h"
#include "ttt-old-state.h"
#include "ttt-session.h"

static GKeyFile *
salvage (const char *text, gsize length)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, length);

  return ttt_key_file_salvage (bytes);
}

static void
ignore (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
}

/* The file's owner plays Owl, who has the same file. */
static void
import (TttHousehold *household, GKeyFile *file)
{
  static const TttPlayer players[] = { { TTT_FIRST_PLAYER }, { 0x3f2a9c01, "Owl" } };
  g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func (ttt_old_state_free);
  const char *loss;

  for (guint i = 0; i < G_N_ELEMENTS (players); i++)
    {
      ttt_state_admit (household->state, players[i]);
      g_ptr_array_add (states, ttt_old_state_read (players[i].id, file, &loss));
    }
  ttt_old_state_import (household, states, players[0].id, players[1].id);
}

static char *
resume (const char *text, gsize length)
{
  g_autoptr (GKeyFile) file = salvage (text, length);
  /* Nothing can be read from there or written there. */
  g_autoptr (TttHousehold) household = ttt_household_new ("/dev/null");
  g_autoptr (TttSession) session = ttt_session_new (1, 0);

  ttt_state_format.read (household->state, file);
  if (household->state->has_older_file)
    import (household, file);
  ttt_session_resume (session, household, FALSE, FALSE);
  ttt_session_undo (session);
  ttt_session_redo (session);
  g_object_set (session, "computer", FALSE, NULL);
  return ttt_store_serialize (household->store);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  guint handler = g_log_set_handler (NULL, G_LOG_LEVEL_MESSAGE, ignore, NULL);
  g_autoptr (TttState) again = ttt_state_new ();
  g_autoptr (TttStore) store = ttt_store_new (&ttt_state_format, again);
  g_autoptr (GKeyFile) file = NULL;
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  first = resume ((const char *) data, size);
  file = salvage (first, strlen (first));
  g_assert_null (ttt_state_format.read (again, file));
  second = ttt_store_serialize (store);
  g_assert_cmpstr (first, ==, second);
  /* Cancelled searches are freed as they report back. */
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  g_log_remove_handler (NULL, handler);
  return 0;
}
