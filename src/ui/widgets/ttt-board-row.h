/* A row that opens something: a small board, a title, and a line under that. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-position.h"

typedef enum
{
  TTT_ROW_PLAIN,
  TTT_ROW_SUGGESTED,
  TTT_ROW_HELPED,
  TTT_ROW_DONE,
} TttRowState;

#define TTT_TYPE_BOARD_ROW (ttt_board_row_get_type ())
G_DECLARE_FINAL_TYPE (TttBoardRow, ttt_board_row, TTT, BOARD_ROW, GtkButton)

void ttt_board_row_show (TttBoardRow *self,
                         const TttPosition *position,
                         const char *title,
                         const char *detail);
void ttt_board_row_set_state (TttBoardRow *self, TttRowState state);
