/* A scrolling list of text, named by its “title”. Its rows take the focus, so that the keyboard can
 * scroll to them and a screen reader reads them. */
#pragma once

#include <gtk/gtk.h>

#define TTT_TYPE_READING_LIST (ttt_reading_list_get_type ())
G_DECLARE_FINAL_TYPE (TttReadingList, ttt_reading_list, TTT, READING_LIST, GtkBox)

/* @picture may be NULL. */
void ttt_reading_list_add_section (TttReadingList *self,
                                   const char *heading,
                                   const char *text,
                                   GtkWidget *picture);
void ttt_reading_list_add_keys (TttReadingList *self, const char *purpose, const char *keys);

/* Before it is shown: gives a row the focus, and has the list open there. */
void ttt_reading_list_start_at (TttReadingList *self, int index);
