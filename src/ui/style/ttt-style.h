/* Asks GTK for light or dark, contrast and motion, as the Style setting and the settings portal
 * say. It derives the palette again whenever the theme changes. */
#pragma once

#include <gtk/gtk.h>

#define TTT_TYPE_STYLE (ttt_style_get_type ())
G_DECLARE_FINAL_TYPE (TttStyle, ttt_style, TTT, STYLE, GObject)

/* @window must emit “restyled” when its CSS changes, and outlive the result. @bus is where the
 * settings portal is, or NULL if there is no session bus. */
TttStyle *ttt_style_new (GtkWidget *window, GSettings *settings, GDBusConnection *bus);
