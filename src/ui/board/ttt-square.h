/* One square: a button that draws its own tile and mark, and activates “page.play”. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-scene.h"

#define TTT_TYPE_SQUARE (ttt_square_get_type ())
G_DECLARE_FINAL_TYPE (TttSquare, ttt_square, TTT, SQUARE, GtkButton)

GtkWidget *ttt_square_new (TttMove place);
TttMove ttt_square_get_place (TttSquare *self);
TttSquareLook ttt_square_get_look (TttSquare *self);

void ttt_square_show (TttSquare *self, const TttScene *scene, gboolean is_pointed_at);

/* Returns what a screen reader calls the square at @place. */
char *ttt_square_name_find (const TttScene *scene, TttMove place);

/* A screen reader speaks the new name at once if the square has the focus. */
void ttt_square_update_name (TttSquare *self, const TttScene *scene);

void ttt_square_play_ending (TttSquare *self);
