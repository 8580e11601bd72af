/* A move and the best play that follows it. In Ultimate that is only the likeliest. */
#pragma once

#include "ttt-rating.h"

/* It has TTT_VARIATION_LENGTH moves, unless the game ends sooner. @move is among the @ratings of
 * @position. */
TttVariation
ttt_variation_find (const TttPosition *position, const TttRatings *ratings, TttMove move);
