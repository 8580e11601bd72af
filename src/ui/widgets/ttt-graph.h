/* One player's chances through a game, with its mistakes marked. A click or a drag activates
 * “page.go-to-move”. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-review.h"

#define TTT_TYPE_GRAPH (ttt_graph_get_type ())
G_DECLARE_FINAL_TYPE (TttGraph, ttt_graph, TTT, GRAPH, GtkWidget)

/* @index is the move on show. It keeps no pointer to @review. */
void ttt_graph_show (TttGraph *self, const TttReview *review, int index);
