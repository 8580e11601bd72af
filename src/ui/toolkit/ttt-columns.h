/* Sets its children in as many columns as its width has room for, each in the column that is
 * shortest so far. Tab goes through them in their own order. */
#pragma once

#include <gtk/gtk.h>

#define TTT_TYPE_COLUMNS (ttt_columns_get_type ())
G_DECLARE_FINAL_TYPE (TttColumns, ttt_columns, TTT, COLUMNS, GtkWidget)
