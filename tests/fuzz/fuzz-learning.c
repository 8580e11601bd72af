/* Any bytes are progress, mistakes and past games that can be written and read again without loss.
 */

#include "fuzz.h"

#include <string.h>

#include "ttt-key-file.h"
#include "ttt-profile.h"

/* @index is that of one of a profile's stores. */
static char *
rewrite (int index, const char *text, gsize length, gboolean *is_whole)
{
  const TttFormat *formats[] = { &ttt_progress_format, &ttt_mistakes_format,
                                 &ttt_past_games_format };
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, length);
  g_autoptr (GKeyFile) file = ttt_key_file_salvage (bytes);
  TttProfile *profile = ttt_profile_new ();
  gpointer parts[] = { profile->progress, profile->mistakes, profile->past_games };
  char *written;

  *is_whole = formats[index]->read (parts[index], file) == NULL;
  written = ttt_store_serialize (profile->stores[index]);
  ttt_profile_unref (profile);
  return written;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  for (int i = 0; i < TTT_N_STORES; i++)
    {
      gboolean is_whole;
      g_autofree char *first = rewrite (i, (const char *) data, size, &is_whole);
      g_autofree char *second = rewrite (i, first, strlen (first), &is_whole);

      g_assert_true (is_whole);
      g_assert_cmpstr (first, ==, second);
    }
  return 0;
}
