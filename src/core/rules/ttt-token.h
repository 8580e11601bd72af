/* Words as people type them. All text here must be valid UTF-8; a @length of -1 means all of it. */
#pragma once

#include <glib.h>

/* Finds the next word between *@cursor and @end and moves the cursor past it. Blank space, commas,
 * semicolons and invisible marks separate words. Returns NULL when none is left. */
const char *ttt_token_next (const char **cursor, const char *end);

/* A word in lower case with ASCII digits, for comparing. One too long to mean anything is cut.
 * It must be valid UTF-8. */
char *ttt_token_fold (const char *word, gssize length);

/* The start of any bytes, UTF-8 or not, made safe to show within a one-line message. */
char *ttt_token_quote (const char *text, gssize length);
