/* A box of a fixed number of “lines” of text, so that nothing moves when its child's text changes.
 * A child that needs more room is drawn smaller rather than cut off. */
#pragma once

#include <gtk/gtk.h>

#define TTT_TYPE_SHRINK_BOX (ttt_shrink_box_get_type ())
G_DECLARE_FINAL_TYPE (TttShrinkBox, ttt_shrink_box, TTT, SHRINK_BOX, GtkWidget)
