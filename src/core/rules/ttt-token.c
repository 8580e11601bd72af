#include "ttt-token.h"

enum
{
  MAX_WORD_LENGTH = 20,
  ARABIC_COMMA = 0x060C,
  ARABIC_SEMICOLON = 0x061B,
  FULLWIDTH_COMMA = 0xFF0C,
  FULLWIDTH_SEMICOLON = 0xFF1B,
};

static gboolean
is_separator (gunichar c)
{
  /* Format characters are byte order marks, direction marks and the like. */
  return g_unichar_isspace (c) || g_unichar_type (c) == G_UNICODE_FORMAT || c == ',' || c == ';' ||
         c == ARABIC_COMMA || c == ARABIC_SEMICOLON || c == FULLWIDTH_COMMA ||
         c == FULLWIDTH_SEMICOLON;
}

static const char *
skip_while (const char *text, const char *end, gboolean separators)
{
  while (text < end && is_separator (g_utf8_get_char (text)) == separators)
    text = g_utf8_next_char (text);
  return text;
}

const char *
ttt_token_next (const char **cursor, const char *end)
{
  const char *word = skip_while (*cursor, end, TRUE);

  *cursor = skip_while (word, end, FALSE);
  return word < end ? word : NULL;
}

char *
ttt_token_fold (const char *word, gssize length)
{
  glong n_chars = MIN (g_utf8_strlen (word, length), MAX_WORD_LENGTH);
  gssize n_bytes = g_utf8_offset_to_pointer (word, n_chars) - word;
  g_autofree char *normal = NULL;
  GString *folded;

  /* Plain ASCII takes a short cut, because the past games hold thousands of moves. */
  if (n_bytes == n_chars)
    return g_ascii_strdown (word, n_bytes);
  normal = g_utf8_normalize (word, n_bytes, G_NORMALIZE_NFKC);
  folded = g_string_new (NULL);
  for (const char *p = normal; *p; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);
      int digit = g_unichar_digit_value (c);

      g_string_append_unichar (folded, digit < 0 ? g_unichar_tolower (c) : (gunichar) '0' + digit);
    }
  return g_string_free (folded, FALSE);
}

char *
ttt_token_quote (const char *text, gssize length)
{
  g_autofree char *valid = g_utf8_make_valid (text, length);
  GString *quoted = g_string_new (NULL);
  const char *p = valid;

  for (int i = 0; *p && i < MAX_WORD_LENGTH; i++, p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      g_string_append_unichar (quoted, g_unichar_isgraph (c) || c == ' ' ? c : '?');
    }
  if (*p)
    g_string_append (quoted, "…");
  return g_string_free (quoted, FALSE);
}
