/* What a screen reader is told when something happens. */
#pragma once

#include "ttt-coach.h"
#include "ttt-navigator.h"

/* The cursor was at @from. A move on the square @told is left out, since its new name has told of
 * it. NULL when there is nothing to say. */
char *ttt_narration_for_change (TttNavigator *navigator, TttChange change, int from, TttMove told);

char *ttt_narration_for_coach (TttNavigator *navigator, TttCoach *coach);

/* Whose turn it is and what they must know, or else the result and its line. */
char *ttt_narration_for_turn (const TttPosition *position, TttMark person);
char *ttt_narration_for_score (TttNavigator *navigator);

/* “Move 2 of 7” */
char *ttt_narration_name_step (TttSession *session, TttCoach *coach);
