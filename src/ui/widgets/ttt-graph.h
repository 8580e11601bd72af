/* A game's moves from first to last, with their signs: for Ultimate a curve of one player's
 * chances, and otherwise a row of dots. A click or a drag activates “page.go-to-move”. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-review.h"

#define TTT_TYPE_GRAPH (ttt_graph_get_type ())
G_DECLARE_FINAL_TYPE (TttGraph, ttt_graph, TTT, GRAPH, GtkWidget)

/* @index is the move on show. It keeps no pointer to @review. */
void ttt_graph_show (TttGraph *self, const TttReview *review, int index);
