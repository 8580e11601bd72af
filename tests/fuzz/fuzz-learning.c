/* Any bytes are progress, mistakes, past games and players that can be written and read again
 * without loss.
 */

#include "fuzz.h"

#include <string.h>

#include "ttt-mistakes.h"
#include "ttt-past-games.h"
#include "ttt-players-file.h"
#include "ttt-progress.h"

static char *
rewrite (GType type, const char *text, gsize length, gboolean *is_whole)
{
  g_autoptr (TttStore) store = g_object_new (type, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, length);
  g_autoptr (GBytes) nothing = g_bytes_new_static ("", 0);

  *is_whole = TTT_STORE_GET_CLASS (store)->read (store, bytes, nothing) == NULL;
  return TTT_STORE_GET_CLASS (store)->write (store);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  const GType types[] = { TTT_TYPE_PROGRESS, TTT_TYPE_MISTAKES, TTT_TYPE_PAST_GAMES,
                          TTT_TYPE_PLAYERS_FILE };

  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    {
      gboolean is_whole;
      g_autofree char *first = rewrite (types[i], (const char *) data, size, &is_whole);
      g_autofree char *second = rewrite (types[i], first, strlen (first), &is_whole);

      g_assert_true (is_whole);
      g_assert_cmpstr (first, ==, second);
    }
  return 0;
}
