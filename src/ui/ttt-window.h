/* The window: a header over a stack of pages, of which it shows the top one. The root page has the
 * game in progress. During a visit that is the friend's game, and the player's own waits under it.
 *
 * It emits “page-changed” when another page is on show or that page's actions have changed, and
 * “restyled” whenever its CSS changes. */
#pragma once

#include "ttt-header.h"

#define TTT_TYPE_WINDOW (ttt_window_get_type ())
G_DECLARE_FINAL_TYPE (TttWindow, ttt_window, TTT, WINDOW, GtkApplicationWindow)

struct _TttWindow
{
  GtkApplicationWindow parent_instance;

  /* Anyone may read these. */
  TttSession *session;
  TttProfile *profile; /* The one that the pages are about */
  TttPage *page;       /* The top one, or NULL once the window is closing */

  /*< private >*/
  char *failure; /* The one that the player has been told of */
  TttDay today;
  guint clock;
  TttHeader *header;
  GtkBox *pages; /* Its children are the stack, bottom first */
};

/* @session plays at the tables of a household. */
TttWindow *ttt_window_new (GtkApplication *application, TttSession *session);

TttPage *ttt_window_get_bottom_page (TttWindow *self);
TttPage *ttt_window_get_root_page (TttWindow *self);

/* Whether another page, or a review, lies over the game. */
gboolean ttt_window_can_go_back (TttWindow *self);

/* The topmost page of @type, or NULL. */
TttPage *ttt_window_find_page (TttWindow *self, GType type);

/* Puts a new @page directly @over one of the stack, and returns it. Go to it next, or to one over
 * it. */
TttPage *ttt_window_insert (TttWindow *self, TttPage *page, TttPage *over);

/* Shows a @page of the stack, and drops those over it. */
void ttt_window_go_to (TttWindow *self, TttPage *page);

/* For a @visit whose guest has just been let in. From now on the window calls the player to that
 * game from wherever they are. */
void ttt_window_begin_visit (TttWindow *self, TttVisit *visit);

/* NULL unless the root page is a visit's. */
TttVisit *ttt_window_get_visit (TttWindow *self);

/* Leaves any visit without asking, and goes back to the player's own game. */
void ttt_window_end_visit (TttWindow *self);
