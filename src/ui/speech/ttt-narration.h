/* What a screen reader is told when something happens. */
#pragma once

#include "ttt-tutor.h"

/* NULL when there is nothing to say. */
char *ttt_narration_for_change (TttGame *game, TttChange change);
char *ttt_narration_for_tutor (TttGame *game, TttTutor *tutor);

/* “Move 2 of 7” */
char *ttt_narration_name_step (TttGame *game, TttTutor *tutor);
