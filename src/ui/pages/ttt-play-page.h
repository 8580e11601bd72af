/* The page on which a game is played and reviewed. It holds no game state: it shows what it is
 * given.
 */
#pragma once

#include "ttt-board.h"
#include "ttt-navigator.h"
#include "ttt-toast.h"

typedef enum
{
  TTT_MODE_PLAYING,
  TTT_MODE_OVER,
  TTT_MODE_REVIEWING,
} TttMode;

#define TTT_TYPE_PLAY_PAGE (ttt_play_page_get_type ())
G_DECLARE_FINAL_TYPE (TttPlayPage, ttt_play_page, TTT, PLAY_PAGE, GtkWidget)

void ttt_play_page_show (TttPlayPage *self, TttNavigator *navigator, TttCoach *coach);

/* Acts out the end of @game, which it has just been shown. */
void ttt_play_page_play_ending (TttPlayPage *self, TttSession *session);

/* As last shown. */
TttMode ttt_play_page_get_mode (TttPlayPage *self);

/* Where play goes on: the board, New Game, or one of the review's buttons. */
GtkWidget *ttt_play_page_get_focus_target (TttPlayPage *self);

gboolean ttt_play_page_is_on_new_game (TttPlayPage *self);

TttBoard *ttt_play_page_get_board (TttPlayPage *self);
TttToast *ttt_play_page_get_toast (TttPlayPage *self);
