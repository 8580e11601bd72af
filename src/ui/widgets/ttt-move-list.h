/* A game's moves as in game text, with its mistakes marked. Tooltips and screen readers have their
 * long names. Choosing one activates “page.go-to-move”. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-review.h"

#define TTT_TYPE_MOVE_LIST (ttt_move_list_get_type ())
G_DECLARE_FINAL_TYPE (TttMoveList, ttt_move_list, TTT, MOVE_LIST, GtkBox)

/* @index is the move on show. It keeps no pointer to @review. */
void ttt_move_list_show (TttMoveList *self, const TttReview *review, int index);
