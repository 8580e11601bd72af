/* A move of Ultimate with its chances and its reason, and under it any better move. Each has a
 * button that shows how it goes on. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-reviewed-move.h"

#define TTT_TYPE_COMPARISON (ttt_comparison_get_type ())
G_DECLARE_FINAL_TYPE (TttComparison, ttt_comparison, TTT, COMPARISON, GtkBox)

void ttt_comparison_show (TttComparison *self, const TttReviewedMove *move, TttMark viewpoint);
