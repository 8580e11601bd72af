/* A review's moves and its summary, in translated sentences. */
#pragma once

#include "ttt-review.h"
#include "ttt-text.h"

/* What one move did, and in Ultimate what a better one does, to the player of @viewpoint. Either
 * may be NULL. */
char *ttt_review_text_for_move (const TttReviewedMove *move, TttMark viewpoint);
char *ttt_review_text_for_better_move (const TttReviewedMove *move, TttMark viewpoint);

/* Both of those with their squares and the chances, for speech and the terminal. */
char *ttt_review_text_in_full (const TttReviewedMove *move, TttMark viewpoint);

char *ttt_review_text_for_percent (int percent);

/* Lists the moves that win, draw and lose, for speech. NULL in Ultimate, or if all lose. */
char *ttt_review_text_for_ratings (const TttReviewedMove *move);

/* The coach's one line about a finished game: praise after a win, and otherwise the one thing to do
 * differently. It uses only the names in @sides. */
char *ttt_summary_text (const TttReview *review, TttSides sides, gboolean against_perfect);
