/* One line for a heading, so that nothing moves when its text changes. A heading that is too long
 * is drawn smaller rather than cut off. */
#pragma once

#include <gtk/gtk.h>

#define TTT_TYPE_SHRINK_BOX (ttt_shrink_box_get_type ())
G_DECLARE_FINAL_TYPE (TttShrinkBox, ttt_shrink_box, TTT, SHRINK_BOX, GtkWidget)
