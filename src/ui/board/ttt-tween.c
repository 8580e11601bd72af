#include "ttt-tween.h"

static const double HEAD_START = 0.1;

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  TttTween *self = data;
  double elapsed = (double) (gdk_frame_clock_get_frame_time (clock) - self->start_time) /
                   (double) self->duration;

  self->remaining = CLAMP (1 - elapsed, 0, 1);
  gtk_widget_queue_draw (widget);
  if (self->remaining == 0)
    self->tick = 0;
  return self->tick != 0;
}

void
ttt_tween_start (TttTween *self, GtkWidget *widget, int milliseconds)
{
  gboolean animated;

  g_object_get (gtk_widget_get_settings (widget), "gtk-enable-animations", &animated, NULL);
  if (!animated || !gtk_widget_get_mapped (widget))
    return;

  self->start_time = g_get_monotonic_time ();
  self->duration = milliseconds * G_TIME_SPAN_MILLISECOND;
  self->remaining = 1;
  if (self->tick == 0)
    self->tick = gtk_widget_add_tick_callback (widget, on_tick, self, NULL);
}

void
ttt_tween_finish (TttTween *self, GtkWidget *widget)
{
  if (self->tick == 0)
    return;
  gtk_widget_remove_tick_callback (widget, self->tick);
  gtk_widget_queue_draw (widget);
  *self = (TttTween){ 0 };
}

double
ttt_tween_get_time (const TttTween *self)
{
  return 1 - self->remaining;
}

double
ttt_tween_get_progress (const TttTween *self)
{
  double left = (1 - HEAD_START) * self->remaining;

  return 1 - left * (0.4 + 0.6 * left);
}
