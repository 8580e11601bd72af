#include "ttt-sweep.h"

#include "ttt-grid.h"

enum
{
  LARGE_SIDE = 800, /* In the screen's own pixels */
  CELLS_PER_FRAME = 3,
};

static gboolean
is_slow_to_paint (GtkWidget *board)
{
  return gtk_widget_get_mapped (board) &&
         GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (board))) &&
         gtk_widget_get_width (board) * gtk_widget_get_scale_factor (board) >= LARGE_SIDE;
}

/* Returns whether it stopped because @limit cells had changed. */
static gboolean
update_cells (TttSweep *self, GtkWidget *board, int limit)
{
  for (int i = 0; i < TTT_N_SQUARES && limit > 0; i++)
    limit -= self->update (board, (self->first + i) % TTT_N_SQUARES);
  return limit == 0;
}

static gboolean
on_tick (GtkWidget *board, GdkFrameClock *clock, gpointer data)
{
  TttSweep *self = data;

  if (!update_cells (self, board, CELLS_PER_FRAME))
    self->tick = 0;
  return self->tick != 0;
}

void
ttt_sweep_run (TttSweep *self, GtkWidget *board, int first)
{
  self->first = first - first % 3; /* A row is the cheapest three to paint. */
  if (!is_slow_to_paint (board))
    update_cells (self, board, TTT_N_SQUARES);
  else if (self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (board, on_tick, self, NULL);
}
