/* A row for each rule set and a column for each level, with its star and its score. A row
 * leads to its rule set's game. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-table.h"

#define TTT_TYPE_STAR_TABLE (ttt_star_table_get_type ())
G_DECLARE_FINAL_TYPE (TttStarTable, ttt_star_table, TTT, STAR_TABLE, GtkBox)

void ttt_star_table_show (TttStarTable *self, const TttTable *table);
