/* A review's steps, in translated sentences. */
#pragma once

#include "ttt-step.h"

/* What one move did, to the player of @viewpoint. It names no square. */
char *ttt_review_text_for_step (const TttStep *step, TttMark viewpoint);

char *ttt_review_text_for_percent (int percent);

/* Who moved and where, and the better square if there is one, for speech and the terminal. */
char *ttt_review_text_for_place (const TttStep *step);

/* These three may be NULL. The first two are for a marked move in Ultimate. */
char *ttt_review_text_for_better_move (const TttStep *step, TttMark viewpoint);
char *ttt_review_text_for_chances (const TttStep *step, TttMark viewpoint);
char *
ttt_review_text_for_heading (const TttStep *step, TttMark viewpoint, gboolean is_turning_point);

/* Lists the moves that win, draw and lose, for those who cannot see them marked. */
char *ttt_review_text_for_ratings (const TttStep *step);
