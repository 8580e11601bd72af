/* Copies and pastes the game of a play page as text. Its toast says how it went. */
#pragma once

#include "ttt-page.h"

void ttt_clipboard_copy (TttPage *page);

/* The text may take a while to come. Cancel the paste when @page is left. */
void ttt_clipboard_paste (TttPage *page);
void ttt_clipboard_cancel_paste (TttPage *page);
