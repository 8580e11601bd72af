/* What a screen reader is told when something happens. */
#pragma once

#include "ttt-coach-session.h"
#include "ttt-navigator.h"

/* NULL when there is nothing to say. */
char *ttt_narration_for_change (TttGame *game, const TttTally *tally, TttChange change);
char *ttt_narration_for_coach (TttNavigator *navigator, TttCoachSession *coach);

/* “Move 2 of 7” */
char *ttt_narration_name_step (TttGame *game, TttCoachSession *coach);
