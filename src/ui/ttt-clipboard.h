/* Copy Game and Paste Game. Each says what it did on a toast. */
#pragma once

#include "ttt-session.h"
#include "ttt-toast.h"

#define TTT_TYPE_CLIPBOARD (ttt_clipboard_get_type ())
G_DECLARE_FINAL_TYPE (TttClipboard, ttt_clipboard, TTT, CLIPBOARD, GObject)

/* @game and @toast must outlive it. */
TttClipboard *ttt_clipboard_new (TttSession *session, TttToast *toast);

void ttt_clipboard_copy (TttClipboard *self, const TttHistory *history);

/* What is not a game changes nothing. Nor does one that arrives after the player has moved on. */
void ttt_clipboard_paste (TttClipboard *self);
