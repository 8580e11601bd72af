/* Puts whole names and sentences together, with the punctuation of the player's language. */
#pragma once

#include "ttt-grid.h"

/* Gives a heading a full stop, so that a voice pauses after it. Frees @heading, which may be NULL.
 */
char *ttt_prose_end_heading_take (char *heading);

/* Whole sentences, one after the other. It frees them all, and any may be NULL or empty. */
#define ttt_prose_join_take(...)                                                                   \
  ttt_prose_join_array_take ((char *[]){ __VA_ARGS__ }, G_N_ELEMENTS (((char *[]){ __VA_ARGS__ })))
char *ttt_prose_join_array_take (char **sentences, gsize count);

/* The names of some squares or boards, with commas between. */
char *ttt_prose_list (TttSquares places, const char *(*name) (int place));

/* Whether the language that is shown runs from right to left. It need not be the locale's. */
gboolean ttt_prose_is_mirrored (void);

/* A player's name, marked so that it cannot turn a sentence of the other direction around. */
char *ttt_prose_isolate (const char *name);
