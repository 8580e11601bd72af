/* One row of a list of players. It emits “chosen” and “edit” for its two buttons. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-player.h"
#include "ttt-position.h"

typedef struct
{
  TttMark mark; /* A plain figure takes its colour */
  int n_stars;
  gboolean is_seated;
  gboolean can_edit;
} TttPlayerRowLook;

#define TTT_TYPE_PLAYER_ROW (ttt_player_row_get_type ())
G_DECLARE_FINAL_TYPE (TttPlayerRow, ttt_player_row, TTT, PLAYER_ROW, GtkBox)

/* @player is NULL for a guest. */
void ttt_player_row_show (TttPlayerRow *self, const TttPlayer *player, TttPlayerRowLook look);
TttPlayerId ttt_player_row_get_id (TttPlayerRow *self);
gboolean ttt_player_row_focus_if_seated (TttPlayerRow *self);
