/* A row for each rule set, with a button for each level that shows its robot or its star, and its
 * score. The button starts a game at that level. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-table.h"

#define TTT_TYPE_STAR_TABLE (ttt_star_table_get_type ())
G_DECLARE_FINAL_TYPE (TttStarTable, ttt_star_table, TTT, STAR_TABLE, GtkBox)

void ttt_star_table_show (TttStarTable *self, const TttTable *table);
