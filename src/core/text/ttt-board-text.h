/* The board in words, for a player who cannot see it. */
#pragma once

#include "ttt-position.h"

/* One board, row by row, and what else one must know to play on it. */
char *ttt_board_text_for_board (const TttPosition *position, int board);

/* Who has each of Ultimate's boards, row by row. */
char *ttt_board_text_for_big_board (const TttPosition *position);

char *ttt_board_text_for_last_move (const TttPosition *position);

/* Where each player could make a line with one more mark. */
char *ttt_board_text_for_threats (const TttPosition *position);

/* What the helper shows. It may be empty. */
char *ttt_board_text_for_help (const TttPosition *position);

/* The line that ended the game, or NULL. */
char *ttt_board_text_for_final_line (const TttPosition *position);

/* What Undo does to the board by going back over @move to @before. */
char *ttt_board_text_for_undo (const TttPosition *before, TttMove move);
