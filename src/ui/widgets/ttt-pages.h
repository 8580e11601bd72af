/* Shows one of its children, at the size of the largest. A GtkStack does the same, but GTK 4.8 has
 * screen readers find its hidden pages and say “GtkStackPage”. */
#pragma once

#include <gtk/gtk.h>

#define TTT_TYPE_PAGES (ttt_pages_get_type ())
G_DECLARE_FINAL_TYPE (TttPages, ttt_pages, TTT, PAGES, GtkWidget)

void ttt_pages_show (TttPages *self, guint index);
