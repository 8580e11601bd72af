/* The window: a header over a stack of pages, with the game in progress at the bottom. It shows the
 * top page, and treats every kind alike.
 *
 * It emits “restyled” whenever its CSS changes. */
#pragma once

#include "ttt-page.h"
#include "ttt-session.h"

#define TTT_TYPE_WINDOW (ttt_window_get_type ())
G_DECLARE_FINAL_TYPE (TttWindow, ttt_window, TTT, WINDOW, GtkApplicationWindow)

/* @session plays at the tables of a household. */
TttWindow *ttt_window_new (GtkApplication *application, TttSession *session);

TttHousehold *ttt_window_get_household (TttWindow *self);
TttProfile *ttt_window_get_profile (TttWindow *self);
TttSession *ttt_window_get_session (TttWindow *self);

TttPage *ttt_window_get_page (TttWindow *self);
TttPage *ttt_window_get_root_page (TttWindow *self);

/* Finds or makes one of the lists, which lie directly over the home page. */
TttPage *ttt_window_get_list (TttWindow *self, GType type, TttPage *(*make) (TttSession *) );

/* Puts a new @page in the stack, just @over another or at the bottom, and returns it. */
TttPage *ttt_window_insert (TttWindow *self, TttPage *page, TttPage *over);

/* Shows a @page of the stack, and drops those over it. */
void ttt_window_turn_to (TttWindow *self, TttPage *page);
