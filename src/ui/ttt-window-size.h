/* Keeps the window's size from one launch to the next. */
#pragma once

#include <gtk/gtk.h>

void ttt_window_size_remember (GtkWindow *window, GSettings *settings);
