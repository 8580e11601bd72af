/* A review's moves and its summary, in translated sentences. */
#pragma once

#include "ttt-review.h"
#include "ttt-text.h"

/* What one move did, to the player of @viewpoint. It names no square. */
char *ttt_review_text_for_move (const TttReviewedMove *move, TttMark viewpoint);

char *ttt_review_text_for_percent (int percent);

/* Who moved and where, and the better square if there is one, for speech and the terminal. */
char *ttt_review_text_for_place (const TttReviewedMove *move);

/* These three may be NULL. The first two are for a marked move in Ultimate. */
char *ttt_review_text_for_better_move (const TttReviewedMove *move, TttMark viewpoint);
char *ttt_review_text_for_chances (const TttReviewedMove *move, TttMark viewpoint);
char *ttt_review_text_for_heading (const TttReviewedMove *move,
                                   TttMark viewpoint,
                                   gboolean is_turning_point);

/* Lists the moves that win, draw and lose, for those who cannot see them marked. */
char *ttt_review_text_for_ratings (const TttReviewedMove *move);

/* The coach's one line about a finished game: praise after a win, and otherwise the one thing to do
 * differently. It uses only the names in @sides. */
char *ttt_summary_text (const TttReview *review, TttSides sides, gboolean against_perfect);
