/* Listens to whatever is on show, and has the screen reader tell what happens there. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-coach.h"
#include "ttt-navigator.h"

#define TTT_TYPE_NARRATOR (ttt_narrator_get_type ())
G_DECLARE_FINAL_TYPE (TttNarrator, ttt_narrator, TTT, NARRATOR, GObject)

/* It begins with the game as it stands, and speaks after @window has shown each change. It keeps no
 * references. */
TttNarrator *ttt_narrator_new (GtkWidget *window, TttNavigator *navigator);
