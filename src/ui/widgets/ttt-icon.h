/* The buttons' icons, drawn as strokes in the colour of the text. They need no icon theme, and
 * spare start-up the SVG library, which costs more than the rest of the window. */
#pragma once

#include <gtk/gtk.h>

#define TTT_TYPE_ICON (ttt_icon_get_type ())
G_DECLARE_FINAL_TYPE (TttIcon, ttt_icon, TTT, ICON, GObject)

/* A GtkImage of one “shape”: undo, back, down, check, close or menu. */
GtkWidget *ttt_icon_new_image (const char *shape);
