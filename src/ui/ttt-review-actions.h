/* The window's actions that open a review and move through it. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-navigator.h"

void ttt_review_actions_install (GtkWindow *window, TttNavigator *navigator);
