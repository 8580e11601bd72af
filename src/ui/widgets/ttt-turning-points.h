/* A short list of the moves that mattered most in a game of Ultimate. Choosing one activates
 * “page.go-to-move”. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-review.h"

enum
{
  TTT_MAX_TURNING_POINTS = 5,
};

#define TTT_TYPE_TURNING_POINTS (ttt_turning_points_get_type ())
G_DECLARE_FINAL_TYPE (TttTurningPoints, ttt_turning_points, TTT, TURNING_POINTS, GtkBox)

/* @index is the move on show. It keeps no pointer to @review. */
void ttt_turning_points_show (TttTurningPoints *self, const TttReview *review, int index);
