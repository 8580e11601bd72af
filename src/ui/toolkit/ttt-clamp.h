/* Keeps its one child in the middle, and no wider than is easy to read. */
#pragma once

#include <gtk/gtk.h>

#define TTT_TYPE_CLAMP (ttt_clamp_get_type ())
G_DECLARE_FINAL_TYPE (TttClamp, ttt_clamp, TTT, CLAMP, GtkWidget)
