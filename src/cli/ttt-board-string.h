/* A Classic board as nine characters, with no record of how it came about. */
#pragma once

#include "ttt-position.h"

/* Reads a board on which @player is to move. Returns why that cannot be, translated, or NULL. */
const char *ttt_board_string_read (const char *text, TttMark player, TttPosition *position);

/* Writes a board in the characters “.XO”. */
char *ttt_board_string_write (const TttPosition *position);
