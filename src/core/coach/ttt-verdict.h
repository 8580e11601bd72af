/* Whether a move is a mistake, given its rating and the best one. */
#pragma once

#include "ttt-rating.h"

typedef enum
{
  TTT_VERDICT_OK,
  TTT_VERDICT_MISSED_WIN, /* A won game became drawn */
  TTT_VERDICT_LOSING,     /* A won or drawn game became lost */
} TttVerdict;

/* What is not proven is judged by how far the mover's chances fall. */
TttVerdict ttt_verdict_judge (TttRating played, TttRating best);
