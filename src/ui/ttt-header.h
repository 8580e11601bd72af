/* The controls at the top of the window. They are in its title bar, or since GTK hides that in full
 * screen, then in this widget. */
#pragma once

#include "ttt-page.h"

#define TTT_TYPE_HEADER (ttt_header_get_type ())
G_DECLARE_FINAL_TYPE (TttHeader, ttt_header, TTT, HEADER, GtkBox)

/* Gives @window, which holds this widget, its title bar. */
void ttt_header_attach (TttHeader *self, GtkWindow *window);

void ttt_header_show (TttHeader *self, TttPage *page, gboolean is_root, TttHousehold *household);

/* Shows a sign while the friend of @visit, which may be NULL, waits for the player. */
void ttt_header_show_wish (TttHeader *self, TttVisit *visit);
