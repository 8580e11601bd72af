/* Keeps the display's look in step with the Style setting and the desktop's preferences. */
#pragma once

#include <gtk/gtk.h>

#define TTT_TYPE_STYLE (ttt_style_get_type ())
G_DECLARE_FINAL_TYPE (TttStyle, ttt_style, TTT, STYLE, GObject)

/* @bus is where the settings portal is, or NULL if there is no session bus. */
TttStyle *ttt_style_new (GSettings *settings, GDBusConnection *bus);
