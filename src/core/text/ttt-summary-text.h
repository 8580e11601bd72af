/* The coach's one line about a finished game. */
#pragma once

#include "ttt-review.h"

/* Praise after a win, and otherwise the one thing to do differently. */
char *ttt_summary_text (const TttReview *review, gboolean against_perfect);
