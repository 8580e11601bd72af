/* Any bytes are either a game that survives writing and reading, or get a one-line error. */

#include "fuzz.h"

#include <string.h>

#include "ttt-notation.h"

static char *
rewrite (const char *text, gsize length)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TttHistory) history = ttt_notation_read (text, length, &error);

  if (history != NULL)
    return ttt_notation_write (history, ttt_history_get_length (history));
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
  g_assert_null (strpbrk (error->message, "\t\r\n\033"));
  return NULL;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *first = rewrite ((const char *) data, size);
  g_autofree char *second = first != NULL ? rewrite (first, strlen (first)) : NULL;

  g_assert_cmpstr (first, ==, second);
  return 0;
}
