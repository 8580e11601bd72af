/* A short message that floats over the score cards, and is spoken. */
#pragma once

#include <gtk/gtk.h>

#define TTT_TYPE_NOTICE (ttt_notice_get_type ())
G_DECLARE_FINAL_TYPE (TttNotice, ttt_notice, TTT, NOTICE, GtkBox)

/* It goes away after @seconds, or if that is 0, only when it is dismissed. */
void ttt_notice_show (TttNotice *self, const char *text, guint seconds);

/* Returns whether one was showing. */
gboolean ttt_notice_dismiss (TttNotice *self);

/* Handles “get-child-position”: left to itself, an overlay fixes the height before the text has
 * wrapped. */
gboolean ttt_notice_place (GtkWidget *overlay, GtkWidget *notice, GdkRectangle *area);
