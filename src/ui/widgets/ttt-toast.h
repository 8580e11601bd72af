/* A short message that floats over the score cards, and is spoken. */
#pragma once

#include <gtk/gtk.h>

#define TTT_TYPE_TOAST (ttt_toast_get_type ())
G_DECLARE_FINAL_TYPE (TttToast, ttt_toast, TTT, TOAST, GtkBox)

/* It goes away after @seconds, or if that is 0, only when it is dismissed. */
void ttt_toast_show (TttToast *self, const char *text, guint seconds);

/* Returns whether one was showing. */
gboolean ttt_toast_dismiss (TttToast *self);

/* Handles “get-child-position”: left to itself, an overlay fixes the height before the text has
 * wrapped. */
gboolean ttt_toast_place (GtkWidget *overlay, GtkWidget *toast, GdkRectangle *area);
