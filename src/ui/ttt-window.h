/* The window: a header over a stack of pages, of which it shows the top one. The root page has the
 * game in progress. During a visit that is the friend's game, and the player's own waits under it.
 *
 * It emits “page-changed” when another page is on show or that page's actions have changed, and
 * “restyled” whenever its CSS changes. */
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

/* Whether another page, or a review, lies over the game. */
gboolean ttt_window_can_go_back (TttWindow *self);

/* The topmost page of @type, or NULL. */
TttPage *ttt_window_find_page (TttWindow *self, GType type);

/* Shows a new @page directly @over one of the stack, or for NULL the bottom one, in place of any
 * others. */
void ttt_window_push (TttWindow *self, TttPage *page, TttPage *over);

/* Puts a new @page directly over the root page without showing it, for another to be pushed over.
 */
void ttt_window_insert (TttWindow *self, TttPage *page);

/* Shows a @page of the stack, or for NULL the one under the top, and drops those over it. */
void ttt_window_pop_to (TttWindow *self, TttPage *page);

/* Shows in the header whether a friend waits, and emits “page-changed”. */
void ttt_window_update (TttWindow *self);

/* NULL unless the root page is a visit's. */
TttVisit *ttt_window_get_visit (TttWindow *self);

/* Leaves any visit without asking, and goes back to the player's own game. */
void ttt_window_end_visit (TttWindow *self);
