/* What the coach says about its view. Each of these returns NULL if it has nothing to say. */
#pragma once

#include "ttt-coach-view.h"
#include "ttt-text.h"

/* The words under the board. */
char *ttt_coach_text (const TttCoachView *view, TttSides sides);

/* The squares that go with those, as sentences for speech. For a move of a review, it is all that
 * there is to say. */
char *ttt_coach_text_for_place (const TttCoachView *view);

/* The heading in place of the turn or the result. */
char *ttt_coach_text_for_heading (const TttCoachView *view, TttSides sides);

/* The two headings that a move of a review can have: “A chance for you”, and “Move 2 of 7”. */
char *ttt_coach_text_for_importance (const TttCoachView *view, TttSides sides);
char *ttt_coach_text_for_number (const TttCoachView *view, TttSides sides);
