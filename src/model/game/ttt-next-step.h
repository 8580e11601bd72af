/* What to offer a player who keeps getting the same result against the computer. */
#pragma once

#include "ttt-game.h"
#include "ttt-score.h"

typedef struct
{
  TttPairing pairing; /* With another level or other rules */
  TttStreak streak;
} TttNextStep;

/* Returns FALSE if there is nothing to offer after @game, whose pairing has @tally. */
gboolean ttt_next_step_find (TttGame *game, const TttTally *tally, TttNextStep *step);

/* The offer as a question for the player, or NULL if there is none. */
char *ttt_next_step_describe (TttGame *game, const TttTally *tally);
