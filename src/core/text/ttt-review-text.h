/* A review's steps, in translated sentences. */
#pragma once

#include "ttt-step.h"

/* What one move did, to the player of @viewpoint. It names no square. */
char *ttt_review_text_for_step (const TttStep *step, TttMark viewpoint);

/* Who moved and where, and the better square if there is one, for speech and the terminal. */
char *ttt_review_text_for_place (const TttStep *step);

/* The heading for a @step that is the turning point. @person is TTT_MARK_NONE for two people. */
const char *ttt_review_text_for_turning_point (const TttStep *step, TttMark person);

/* Lists the moves that win, draw and lose, for those who cannot see them marked. */
char *ttt_review_text_for_ratings (const TttStep *step);
