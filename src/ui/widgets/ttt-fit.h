/* A box of a fixed number of “lines” of text, so that nothing moves when its child's text changes.
 * A child that needs more room is drawn smaller rather than cut off. */
#pragma once

#include <gtk/gtk.h>

#define TTT_TYPE_FIT (ttt_fit_get_type ())
G_DECLARE_FINAL_TYPE (TttFit, ttt_fit, TTT, FIT, GtkWidget)

/* The scale at which the child is drawn: 1 when it fits as it is. */
float ttt_fit_get_zoom (TttFit *self);
