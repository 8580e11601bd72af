/* The coach at work on one game, live or not: the hint on show, and the review with its own cursor.
 *
 * It has its own copy of the game. It emits “changed” for all that happens between one game and the
 * next. */
#pragma once

#include <glib-object.h>

#include "ttt-review.h"

#define TTT_TYPE_COACH_SESSION (ttt_coach_session_get_type ())
G_DECLARE_FINAL_TYPE (TttCoachSession, ttt_coach_session, TTT, COACH_SESSION, GObject)

TttCoachSession *ttt_coach_session_new (void);

/* Drops what it was doing and takes up @history as far as its cursor. A finished game is reviewed
 * at once. @against_perfect is whether a person played all of it against the top level. */
void ttt_coach_session_study (TttCoachSession *self,
                              const TttHistory *history,
                              gboolean against_perfect);

void ttt_coach_session_request_hint (TttCoachSession *self);

/* NULL until one is ready, and again for the next game studied. */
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

/* What the coach has to say now, or NULL. */
char *ttt_coach_session_describe (TttCoachSession *self);
