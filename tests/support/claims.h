/* Checks the coach's English, as a player reads it, against a list of what each sentence claims. */
#pragma once

#include <glib.h>

enum
{
  MAX_REMARK_CHARACTERS = 95,
  MAX_SUMMARY_CHARACTERS = 60,
};

/* The words for the player's own move and for the opponent's. Either may be NULL, and # stands for
 * a number. */
typedef struct
{
  const char *yours;
  const char *theirs;
  gboolean holds;
} Claim;

/* Whether all of @text is made of @claims that hold. A sentence that is not listed fails, so a new
 * one cannot go unchecked. */
gboolean claims_support (const Claim *claims, gsize n_claims, const char *text, gboolean is_yours);

/* The number at @index among those in @text, or -1. */
int claims_get_number (const char *text, int index);
