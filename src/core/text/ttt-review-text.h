/* A review's verdicts, in translated sentences. */
#pragma once

#include "ttt-review.h"

/* What one move did, and for a mistake, what was better. */
char *ttt_review_text_for_step (const TttStep *step);

/* Names the move that decided a finished game, or says that there was none. */
char *ttt_review_text_for_game (const TttReview *review, gboolean against_perfect);

/* Lists the moves that win, draw and lose, for those who cannot see them marked. */
char *ttt_review_text_for_ratings (const TttStep *step);
