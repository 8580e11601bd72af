/* Moves that are tried within a review, for both sides. Each is rated on a worker thread. */
#pragma once

#include "ttt-history.h"
#include "ttt-reviewed-move.h"

typedef struct _TttExplorer TttExplorer;

/* It sets out from before the move at @index, whose ratings are @known. @on_rated is called when
 * those of the latest move have come. */
TttExplorer *ttt_explorer_new (const TttHistory *game,
                               int index,
                               const TttRatings *known,
                               void (*on_rated) (gpointer owner),
                               gpointer owner);
void ttt_explorer_free (TttExplorer *self);

/* Returns FALSE, changing nothing, if it is not allowed. */
gboolean ttt_explorer_play (TttExplorer *self, TttMove move);

/* Returns whether any move that was tried is left. */
gboolean ttt_explorer_take_back (TttExplorer *self);

const TttHistory *ttt_explorer_get_history (const TttExplorer *self);

/* The latest move, and the ratings of those that could follow it. Both are NULL until they have
 * come. */
const TttReviewedMove *ttt_explorer_get_step (const TttExplorer *self);
const TttRatings *ttt_explorer_get_ratings (const TttExplorer *self);
