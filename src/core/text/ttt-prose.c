#include "ttt-prose.h"

#include <glib/gi18n.h>
#include <string.h>

char *
ttt_prose_end_heading_take (char *heading)
{
  g_autofree char *owned = heading;

  if (g_unichar_ispunct (g_utf8_get_char (g_utf8_prev_char (owned + strlen (owned)))))
    return g_steal_pointer (&owned);
  /* Translators: ends a heading such as “X wins” when it is read aloud. */
  return g_strdup_printf (C_ ("sentence", "%s."), owned);
}

char *
ttt_prose_join_take (char *first, char *second)
{
  g_autofree char *start = first;
  g_autofree char *end = second;

  if (start == NULL || *start == '\0' || end == NULL || *end == '\0')
    return g_strconcat (start != NULL ? start : "", end, NULL);
  /* Translators: two whole sentences, one after the other. Leave out the space if your script has
   * none. */
  return g_strdup_printf (C_ ("two sentences", "%1$s %2$s"), start, end);
}

char *
ttt_prose_list (TttSquares places, const char *(*name) (int place))
{
  const char *names[TTT_N_SQUARES + 1] = { NULL };

  for (int i = 0; places != 0; places &= places - 1)
    names[i++] = name (ttt_grid_first (places));
  /* Translators: stands between the names of squares in a list. */
  return g_strjoinv (C_ ("list separator", ", "), (char **) names);
}

char *
ttt_prose_capitalize (const char *name)
{
  GString *text = g_string_new (g_utf8_next_char (name));

  return g_string_free (g_string_prepend_unichar (text, g_unichar_totitle (g_utf8_get_char (name))),
                        FALSE);
}
