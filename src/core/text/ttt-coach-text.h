/* What the coach says about its view. Each of these returns NULL if it has nothing to say. */
#pragma once

#include "ttt-coach-view.h"
#include "ttt-text.h"

/* The words under the board. They name no square. */
char *ttt_coach_text (const TttCoachView *view, TttSides sides);

/* The squares that go with those, as sentences for speech. */
char *ttt_coach_text_for_place (const TttCoachView *view);

/* The heading in place of the turn or the result. */
char *ttt_coach_text_for_heading (const TttCoachView *view, TttSides sides);

/* The two headings that a move of a review can have: “Your main mistake”, and “Move 2 of 7”. */
char *ttt_coach_text_for_importance (const TttCoachView *view);
char *ttt_coach_text_for_number (const TttCoachView *view, TttSides sides);
