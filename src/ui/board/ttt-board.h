/* The board: it builds the squares that the rules need, shows a scene on them, and is one tab stop.
 *
 * When a digit key picks a board in Ultimate it activates “window.board-chosen” with that board, or
 * -1 if it is closed. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-scene.h"

#define TTT_TYPE_BOARD (ttt_board_get_type ())
G_DECLARE_FINAL_TYPE (TttBoard, ttt_board, TTT, BOARD, GtkWidget)

void ttt_board_show (TttBoard *self, const TttScene *scene);

/* Acts out how the game on show came to its end. Until then that is a still picture. */
void ttt_board_play_ending (TttBoard *self);

/* The confetti alone, until the next scene. */
void ttt_board_cheer (TttBoard *self);

GtkWidget *ttt_board_get_square (TttBoard *self, TttMove place);

/* Moves the focus by so many squares, stopping at the edges. */
void ttt_board_move_focus (TttBoard *self, int right, int down);

/* Plays @square of the board in play, or where there is a choice, first picks a board. */
void ttt_board_enter_square (TttBoard *self, int square);

/* Returns whether a board had been picked. */
gboolean ttt_board_cancel_choice (TttBoard *self);
