/* The coach's one line about a finished game. */
#pragma once

#include "ttt-review.h"
#include "ttt-text.h"

/* Praise after a win, and otherwise the one thing to do differently. Of @sides it takes the names.
 */
char *ttt_summary_text (const TttReview *review, TttSides sides, gboolean against_perfect);
