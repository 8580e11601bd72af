/* A month of daily puzzles, each day a button that opens its own. It is one stop for the Tab key.
 * GtkCalendar cannot draw ticks, and does not tell a screen reader of its days. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-progress.h"

#define TTT_TYPE_CALENDAR (ttt_calendar_get_type ())
G_DECLARE_FINAL_TYPE (TttCalendar, ttt_calendar, TTT, CALENDAR, GtkWidget)

/* @first is the first day of a month. */
void ttt_calendar_show (TttCalendar *self, TttDay first, TttDay today, TttProgress *progress);
