/* Copies and pastes games as text. @toast says how it went. */
#pragma once

#include "ttt-session.h"
#include "ttt-toast.h"

void ttt_clipboard_copy (TttToast *toast, const TttHistory *history);

/* The text may take a while to come. Cancel the paste before @toast or @session goes. */
void ttt_clipboard_paste (TttToast *toast, TttSession *session, GCancellable *cancellable);
