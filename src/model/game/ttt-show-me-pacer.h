/* Moves Show Me along at a pace that a child can follow. */
#pragma once

#include "ttt-coach-session.h"

/* For as long as @coach lasts. */
void ttt_show_me_pacer_follow (TttCoachSession *coach);
