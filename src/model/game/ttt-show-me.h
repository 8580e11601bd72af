/* One run of Show Me: a line of play, shown a move at a time. */
#pragma once

#include "ttt-rating.h"

typedef struct _TttShowMe TttShowMe;

/* Called after each move, and once more when the result has been on show for long enough. */
typedef void (*TttShowMeFunc) (gpointer owner, gboolean is_over);

/* Plays @first out to the end if that is proven and near, and otherwise its variation. Its pace is
 * in multiples of the computer's usual @pause, in milliseconds. */
TttShowMe *ttt_show_me_new (const TttPosition *position,
                            const TttRatings *ratings,
                            TttRating first,
                            int pause,
                            TttShowMeFunc tell,
                            gpointer owner);
void ttt_show_me_free (TttShowMe *self);

const TttPosition *ttt_show_me_get_position (const TttShowMe *self);

/* Whether it shows only what is likely. */
gboolean ttt_show_me_is_estimate (const TttShowMe *self);
