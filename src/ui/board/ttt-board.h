/* The board: it builds the squares that the rules need, shows a scene on them, and is one tab stop.
 */
#pragma once

#include <gtk/gtk.h>

#include "ttt-scene.h"

#define TTT_TYPE_BOARD (ttt_board_get_type ())
G_DECLARE_FINAL_TYPE (TttBoard, ttt_board, TTT, BOARD, GtkWidget)

/* Call both, and move the focus between them. A screen reader speaks a new name only for the square
 * that has the focus, so that one is named last. */
void ttt_board_show (TttBoard *self, const TttScene *scene);
void ttt_board_finish_showing (TttBoard *self);

/* In Ultimate the focus moves a moment late, so that the move is heard first. This moves it now. */
void ttt_board_flush_focus (TttBoard *self);

const TttScene *ttt_board_get_scene (TttBoard *self);

/* The square that has the focus and is going to keep it, or TTT_NO_MOVE. */
TttMove ttt_board_get_lasting_focus (TttBoard *self);

/* Returns the board that a digit has picked, or else the one with the focus. While the focus is
 * elsewhere, it is the one in play, or after the end, that of the last move. */
int ttt_board_get_current (TttBoard *self);

/* Acts out how the game on show came to its end. Until then that is a still picture. */
void ttt_board_play_ending (TttBoard *self);

/* The confetti falls until it fades or the next scene comes. */
void ttt_board_throw_confetti (TttBoard *self, int n_bursts);

/* Moves the focus by so many squares, or returns FALSE at an edge. */
gboolean ttt_board_move_focus (TttBoard *self, int right, int down);

/* Plays @square of the board in play, or where there is a choice, first picks a board. Returns
 * whether it did that instead, or tried to. */
gboolean ttt_board_enter_square (TttBoard *self, int square);

/* Returns whether a board had been picked. */
gboolean ttt_board_cancel_choice (TttBoard *self);
