/* The coach at work on a TttGame: the hint on show, and the review with its own cursor.
 *
 * It never changes the game. It emits “changed” for what happens between the game's transitions. */
#pragma once

#include "ttt-game.h"
#include "ttt-review.h"

#define TTT_TYPE_TUTOR (ttt_tutor_get_type ())
G_DECLARE_FINAL_TYPE (TttTutor, ttt_tutor, TTT, TUTOR, GObject)

/* Handlers that are connected to @game afterwards find the tutor up to date. */
TttTutor *ttt_tutor_new (TttGame *game);

void ttt_tutor_request_hint (TttTutor *self);

/* NULL until one is ready, and again after the next transition. */
const TttAdvice *ttt_tutor_get_hint (TttTutor *self);

/* Starts browsing a finished game at its deciding move. */
void ttt_tutor_open_review (TttTutor *self);

/* Stops browsing, and cancels any search. */
void ttt_tutor_close (TttTutor *self);

gboolean ttt_tutor_is_reviewing (TttTutor *self);
gboolean ttt_tutor_is_busy (TttTutor *self);

/* The move on show, or NULL when not reviewing or not ready yet. */
const TttStep *ttt_tutor_get_step (TttTutor *self);
int ttt_tutor_get_index (TttTutor *self);

gboolean ttt_tutor_can_step (TttTutor *self, int direction);
void ttt_tutor_step (TttTutor *self, int direction);

/* What the coach has to say now. May be empty. */
char *ttt_tutor_describe (TttTutor *self);
