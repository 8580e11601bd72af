/* A review's steps, in translated sentences. */
#pragma once

#include "ttt-reviewed-move.h"

/* What one move did, to the player of @viewpoint. It names no square. */
char *ttt_review_text_for_move (const TttReviewedMove *step, TttMark viewpoint);

char *ttt_review_text_for_percent (int percent);

/* Who moved and where, and the better square if there is one, for speech and the terminal. */
char *ttt_review_text_for_place (const TttReviewedMove *step);

/* These three may be NULL. The first two are for a marked move in Ultimate. */
char *ttt_review_text_for_better_move (const TttReviewedMove *step, TttMark viewpoint);
char *ttt_review_text_for_chances (const TttReviewedMove *step, TttMark viewpoint);
char *ttt_review_text_for_heading (const TttReviewedMove *step,
                                   TttMark viewpoint,
                                   gboolean is_turning_point);

/* Lists the moves that win, draw and lose, for those who cannot see them marked. */
char *ttt_review_text_for_ratings (const TttReviewedMove *step);
