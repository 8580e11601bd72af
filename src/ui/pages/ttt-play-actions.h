/* What can be done on a page that shows a session. */
#pragma once

#include "ttt-page.h"
#include "ttt-session.h"

typedef struct
{
  TttPage *page;
  TttSession *session;
  gboolean is_past;

  GCancellable *pasting;
} TttPlayActions;

/* Fill in the first three fields before this. @self must last as long as its page. */
void ttt_play_actions_install (TttPlayActions *self);

/* Enables those that apply now. */
void ttt_play_actions_update (const TttPlayActions *self);

void ttt_play_actions_cancel_paste (TttPlayActions *self);
