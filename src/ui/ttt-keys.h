/* The window's plain keys: digits, arrows, Home, End, Space, Enter, Esc and the letters that speak.
 * Keys with Ctrl are accelerators.
 */
#pragma once

#include "ttt-board.h"
#include "ttt-navigator.h"
#include "ttt-toast.h"

typedef struct _TttKeys TttKeys;

/* Listens to @window, which owns the result. */
TttKeys *ttt_keys_attach (GtkWidget *window, TttNavigator *navigator);

/* Of the page on show. @board is NULL if it has none. */
void ttt_keys_set_page (TttKeys *self, TttBoard *board, TttToast *toast);

/* Call this on moving the focus to a button unasked: a key meant for the board must not press it.
 */
void ttt_keys_guard (TttKeys *self);
