/* The window's actions that lead from page to page. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-navigator.h"

void ttt_page_actions_install (GtkWindow *window, TttNavigator *navigator);
