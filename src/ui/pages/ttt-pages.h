/* The window's content: whichever page the navigator is on. Pages other than the play page are made
 * when they are opened, and go when play is returned to. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-play-page.h"

#define TTT_TYPE_PAGES (ttt_pages_get_type ())
G_DECLARE_FINAL_TYPE (TttPages, ttt_pages, TTT, PAGES, GtkBox)

/* Call both, and move the focus between them. */
void ttt_pages_show (TttPages *self, TttNavigator *navigator, TttCoach *coach);
void ttt_pages_finish_showing (TttPages *self, TttNavigator *navigator);

/* Acts out the end of the game or the exercise that it has just been shown. */
void ttt_pages_play_ending (TttPages *self, TttNavigator *navigator);

/* A number that changes whenever the focus should go where play goes on. */
int ttt_pages_get_situation (TttPages *self);

/* Puts the focus there. Returns whether that is a button which a key meant for the board could
 * press. */
gboolean ttt_pages_place_focus (TttPages *self, TttNavigator *navigator);

TttPlayPage *ttt_pages_get_play_page (TttPages *self);

/* Of the page on show. The board is NULL if it has none. */
TttBoard *ttt_pages_get_board (TttPages *self);
TttToast *ttt_pages_get_toast (TttPages *self);
