/* One run of Show Me: a proven line, worked out on a worker thread and played a move at a time. */
#pragma once

#include "ttt-rating.h"

typedef struct _TttShowMe TttShowMe;

TttShowMe *ttt_show_me_new (const TttPosition *position, TttRating first);
void ttt_show_me_free (TttShowMe *self);

/* Plays the next move, if it is known yet. Returns FALSE when there are no more. */
gboolean ttt_show_me_advance (TttShowMe *self);

const TttPosition *ttt_show_me_get_position (const TttShowMe *self);
