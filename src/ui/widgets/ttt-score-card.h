/* One column of the score: whose it is, and their points. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-face.h"
#include "ttt-session.h"

typedef struct
{
  const char *title;
  int points;
  TttMark mark;            /* TTT_MARK_NONE for the draws */
  const TttFaceLook *face; /* NULL for a person */
  gboolean is_to_move;
  TttEnding ending; /* If the game ended in this column */
} TttCardLook;

#define TTT_TYPE_SCORE_CARD (ttt_score_card_get_type ())
G_DECLARE_FINAL_TYPE (TttScoreCard, ttt_score_card, TTT, SCORE_CARD, GtkBox)

void ttt_score_card_show (TttScoreCard *self, const TttCardLook *look);

/* Rolls its number into place, as a new point arrives. */
void ttt_score_card_tick (TttScoreCard *self);
