/* Ties the settings and the players to the one window. */
#pragma once

#include <gtk/gtk.h>

#define TTT_TYPE_APPLICATION (ttt_application_get_type ())
G_DECLARE_FINAL_TYPE (TttApplication, ttt_application, TTT, APPLICATION, GtkApplication)

/* @seed and @pause are for ttt_session_new(). */
TttApplication *ttt_application_new (guint32 seed, int pause);

/* Asks for the Cairo renderer if @device_folder has no GPU render node, since it is then much
 * lighter than GL in software. GSK_RENDERER is left alone if it is set. Call this before GTK
 * starts. */
void ttt_application_choose_renderer (const char *device_folder);
