/* A 3×3 GtkGrid under an overlay. It holds squares, or in Ultimate, nine more panels. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-look.h"

#define TTT_TYPE_PANEL (ttt_panel_get_type ())
G_DECLARE_FINAL_TYPE (TttPanel, ttt_panel, TTT, PANEL, GtkWidget)

/* It leaves @margin, a share of its side, on every side. A negative one reaches outside it. */
TttPanel *ttt_panel_new (double margin);

void ttt_panel_attach (TttPanel *self, GtkWidget *child, int square);
void ttt_panel_set_look (TttPanel *self, TttPanelLook look);
