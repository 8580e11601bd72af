/* Arranges a page around the largest square board that fits, by a TttFloorPlan.
 *
 * A template names each child's part as its type: lead, first-card, draws, second-card, heading,
 * board, coach, tools, moves, options, exit and toast. The cards, lead and moves may be left out or
 * hidden.
 *
 * No text moves the board. The coach's words and the toast scroll if they must, and the toast takes
 * the place of the parts that it would cover. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-floor-plan.h"

#define TTT_TYPE_LAYOUT (ttt_layout_get_type ())
G_DECLARE_FINAL_TYPE (TttLayout, ttt_layout, TTT, LAYOUT, GtkWidget)

void ttt_layout_set_kind (TttLayout *self, TttPlanKind kind);

/* A shrink box is one line for the heading, so that nothing moves when its text changes. A heading
 * that is too long is drawn smaller rather than cut off. */
#define TTT_TYPE_SHRINK_BOX (ttt_shrink_box_get_type ())
G_DECLARE_FINAL_TYPE (TttShrinkBox, ttt_shrink_box, TTT, SHRINK_BOX, GtkWidget)
