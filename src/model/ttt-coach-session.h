/* The coach at work on a TttGame: the hint on show, and the review with its own cursor.
 *
 * It never changes the game. It emits “changed” for what happens between the game's transitions. */
#pragma once

#include "ttt-game.h"
#include "ttt-review.h"

#define TTT_TYPE_COACH_SESSION (ttt_coach_session_get_type ())
G_DECLARE_FINAL_TYPE (TttCoachSession, ttt_coach_session, TTT, COACH_SESSION, GObject)

/* Handlers that are connected to @game afterwards find the coach up to date. */
TttCoachSession *ttt_coach_session_new (TttGame *game);

void ttt_coach_session_request_hint (TttCoachSession *self);

/* NULL until one is ready, and again after the next transition. */
const TttAdvice *ttt_coach_session_get_hint (TttCoachSession *self);

/* Starts browsing a finished game at its deciding move. */
void ttt_coach_session_open_review (TttCoachSession *self);

/* Stops browsing, and cancels any search. */
void ttt_coach_session_close (TttCoachSession *self);

gboolean ttt_coach_session_is_reviewing (TttCoachSession *self);
gboolean ttt_coach_session_is_busy (TttCoachSession *self);

/* The move on show, or NULL when not reviewing or not ready yet. */
const TttStep *ttt_coach_session_get_step (TttCoachSession *self);
int ttt_coach_session_get_index (TttCoachSession *self);

gboolean ttt_coach_session_can_step (TttCoachSession *self, int direction);
void ttt_coach_session_step (TttCoachSession *self, int direction);

/* What the coach has to say now. May be empty. */
char *ttt_coach_session_describe (TttCoachSession *self);
