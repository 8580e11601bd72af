/* One short animation of a widget. It costs nothing once it is over. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  guint tick;
  gint64 start_time;
  gint64 duration;
  double remaining; /* From 1 down to 0, so that a zeroed tween is a finished one */
} TttTween;

/* Redraws @widget, which must own the tween, on every frame for @milliseconds. It finishes at once
 * if the widget is not on screen or animations are off. */
void ttt_tween_start (TttTween *self, GtkWidget *widget, int milliseconds);
void ttt_tween_finish (TttTween *self, GtkWidget *widget);

/* From 0 to 1, evenly. */
double ttt_tween_get_time (const TttTween *self);

/* Up to 1, slowing towards the end. It has a head start, so that a click is seen in the first
 * frame. */
double ttt_tween_get_progress (const TttTween *self);
