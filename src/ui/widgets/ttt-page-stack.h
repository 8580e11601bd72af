/* Shows one of its children, at the size of the largest. A GtkStack does the same, but GTK 4.8 has
 * screen readers find its hidden pages and say “GtkStackPage”. */
#pragma once

#include <gtk/gtk.h>

#define TTT_TYPE_PAGE_STACK (ttt_page_stack_get_type ())
G_DECLARE_FINAL_TYPE (TttPageStack, ttt_page_stack, TTT, PAGE_STACK, GtkWidget)

void ttt_page_stack_show (TttPageStack *self, GtkWidget *shown);
