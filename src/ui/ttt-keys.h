/* The window's plain keys: digits, arrows, Home, End, Space, Enter, Esc and the letters that speak.
 * They act on the page on show. Keys with Ctrl are accelerators. */
#pragma once

#include "ttt-window.h"

void ttt_keys_attach (TttWindow *window);
