/* Runs its children down as many columns as its width has room for, as a newspaper does. Tab
 * follows the same order. */
#pragma once

#include <gtk/gtk.h>

#define TTT_TYPE_COLUMNS (ttt_columns_get_type ())
G_DECLARE_FINAL_TYPE (TttColumns, ttt_columns, TTT, COLUMNS, GtkWidget)
