/* Shows one of its children, at the size of the largest. A GtkStack does the same, but GTK 4.8 has
 * screen readers find its hidden pages and say “GtkStackPage”. */
#pragma once

#include <gtk/gtk.h>

#define TTT_TYPE_SWITCHER (ttt_switcher_get_type ())
G_DECLARE_FINAL_TYPE (TttSwitcher, ttt_switcher, TTT, SWITCHER, GtkWidget)

void ttt_switcher_show (TttSwitcher *self, GtkWidget *shown);
