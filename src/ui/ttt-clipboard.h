/* Copy Game and Paste Game. */
#pragma once

#include "ttt-window.h"

void ttt_clipboard_copy (TttWindow *window);

/* Text that is not a game gets a message, and changes nothing. */
void ttt_clipboard_paste (TttWindow *window);
