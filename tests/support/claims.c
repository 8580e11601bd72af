#include "claims.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

/* What is left of @text after @words, or NULL if it does not begin with them. */
static const char *
skip (const char *text, const char *words)
{
  if (words == NULL)
    return NULL;
  for (; *words != '\0'; words++)
    if (*words == '#' && g_ascii_isdigit (*text))
      text += strspn (text, DIGITS);
    else if (*words != *text++)
      return NULL;
  return text + (*text == ' ');
}

gboolean
claims_support (const Claim *claims, gsize n_claims, const char *text, gboolean is_yours)
{
  for (gsize i = 0; i < n_claims; i++)
    {
      const char *rest = skip (text, is_yours ? claims[i].yours : claims[i].theirs);

      if (rest != NULL)
        return claims[i].holds &&
               (*rest == '\0' || claims_support (claims, n_claims, rest, is_yours));
    }
  return FALSE;
}

int
claims_get_number (const char *text, int index)
{
  text += strcspn (text, DIGITS);
  if (*text == '\0')
    return -1;
  return index == 0 ? (int) strtol (text, NULL, 10)
                    : claims_get_number (text + strspn (text, DIGITS), index - 1);
}
