/* The window's actions: every button, menu item and accelerator goes through one. It takes in those
 * of ttt-page-actions and ttt-review-actions. */
#pragma once

#include "ttt-clipboard.h"
#include "ttt-coach.h"
#include "ttt-navigator.h"

/* What the actions act on. It must last as long as the window. */
typedef struct
{
  GtkWindow *window;
  TttNavigator *navigator;
  TttClipboard *clipboard;
  TttPairing resetting; /* Whose score the open question is about */
} TttActions;

void ttt_actions_install (TttActions *self);

/* Works out afresh which actions are enabled. */
void ttt_actions_update (const TttActions *self);
