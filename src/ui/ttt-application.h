/* Ties the settings and the players to the one window. */
#pragma once

#include <gtk/gtk.h>

#define TTT_TYPE_APPLICATION (ttt_application_get_type ())
G_DECLARE_FINAL_TYPE (TttApplication, ttt_application, TTT, APPLICATION, GtkApplication)

/* @seed and @pause are for ttt_session_new(). */
TttApplication *ttt_application_new (guint32 seed, int pause);
