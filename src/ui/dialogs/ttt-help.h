/* The dialogs that are there to be read: How to Play, Keyboard Shortcuts and About. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-rules.h"

/* It opens at @rules. */
void ttt_help_show_guide (GtkWindow *parent, TttRulesId rules);
void ttt_help_show_shortcuts (GtkWindow *parent);
void ttt_help_show_about (GtkWindow *parent);
