/* Draws a position in a terminal. */
#pragma once

#include "ttt-position.h"

/* Each square that may be played shows what to type for it. */
void ttt_board_printer_print (const TttPosition *position, gboolean coordinates);
