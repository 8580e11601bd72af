#include "ttt-prose.h"

#include <glib/gi18n.h>
#include <string.h>

/* Between Unicode's first-strong isolate and its end. */
#define ISOLATED(text) "\xE2\x81\xA8" text "\xE2\x81\xA9"

char *
ttt_prose_end_heading_take (char *heading)
{
  g_autofree char *owned = heading;
  gunichar last = owned != NULL ? g_utf8_get_char (g_utf8_prev_char (owned + strlen (owned))) : 0;

  if (owned == NULL || (g_unichar_ispunct (last) && last != '%'))
    return g_steal_pointer (&owned);
  /* Translators: ends a heading such as “X wins” when it is read aloud. */
  return g_strdup_printf (C_ ("sentence", "%s."), owned);
}

static char *
join_two_take (char *first, char *second)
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
ttt_prose_join_array_take (char **sentences, gsize count)
{
  char *text = NULL;

  for (gsize i = 0; i < count; i++)
    text = join_two_take (text, sentences[i]);
  return text;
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

gboolean
ttt_prose_is_mirrored (void)
{
  /* Translators: “rtl” if your language is written from right to left. Do not translate the word.
   */
  return g_str_equal (C_ ("text direction", "ltr"), "rtl");
}

char *
ttt_prose_isolate (const char *name)
{
  const char *right_to_left = "[\\x{0590}-\\x{08FF}\\x{FB1D}-\\x{FDFF}\\x{FE70}-\\x{FEFC}"
                              "\\x{10800}-\\x{10FFF}\\x{1E800}-\\x{1EFFF}]";

  if (!ttt_prose_is_mirrored () && !g_regex_match_simple (right_to_left, name, 0, 0))
    return g_strdup (name);
  /* Pango takes a line's direction from its first letter, even from one that is isolated. */
  return g_strdup_printf ("%s" ISOLATED ("%s"), ttt_prose_is_mirrored () ? "\u200F" : "\u200E",
                          name);
}
