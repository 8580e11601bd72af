/* Any bytes are progress, mistakes and past games that can be written and read again without loss.
 */

#include "fuzz.h"

#include <string.h>

#include "ttt-mistakes.h"
#include "ttt-past-games.h"
#include "ttt-progress.h"

/* It never loads or saves, so the folder need not exist. */
static char *
rewrite (GType type, const char *text, gsize length, gboolean *is_whole)
{
  g_autoptr (TttLazyFile) file = ttt_lazy_file_new (type, "unused");

  *is_whole = ttt_lazy_file_read (file, text, length);
  return ttt_lazy_file_write (file);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  const GType types[] = { TTT_TYPE_PROGRESS, TTT_TYPE_MISTAKES, TTT_TYPE_PAST_GAMES };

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
