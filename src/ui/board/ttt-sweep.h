/* Brings a board's nine cells up to date. Without a GPU, painting all of a large board would hold
 * up the window, so there a change sweeps across it, three cells to a frame. */
#pragma once

#include <gtk/gtk.h>

/* Returns whether @cell had to change. */
typedef gboolean (*TttSweepUpdate) (GtkWidget *board, int cell);

typedef struct
{
  TttSweepUpdate update;
  int first;
  guint tick;
} TttSweep;

/* @board must own the sweep. Cell @first is sure to be in the next frame. */
void ttt_sweep_run (TttSweep *self, GtkWidget *board, int first);
