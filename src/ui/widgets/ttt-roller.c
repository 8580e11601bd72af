#include "ttt-roller.h"

#include <math.h>

#include "ttt-tween.h"
#include "ttt-widget.h"

enum
{
  ROLL_MILLISECONDS = 800,
  RISE = 14,
};

static const double WAIT = 0.15; /* A share of the time, in which the last mark is drawn */

struct _TttRoller
{
  GtkWidget parent_instance;

  TttTween tween;
};

G_DEFINE_FINAL_TYPE (TttRoller, ttt_roller, GTK_TYPE_WIDGET)

/* It rises and fades in, swells past its size, and settles. */
static void
ttt_roller_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  double time = MAX (0, (ttt_tween_get_time (&TTT_ROLLER (widget)->tween) - WAIT) / (1 - WAIT));
  double below = pow (1 - time, 4);
  float zoom = (float) (1 - 0.4 * below + 1.4 * time * sin (G_PI * time) * (1 - time));
  float x = (float) gtk_widget_get_width (widget) / 2;
  float y = (float) gtk_widget_get_height (widget) / 2;

  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x, y + RISE * below));
  gtk_snapshot_scale (snapshot, zoom, zoom);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (-x, -y));
  gtk_snapshot_push_opacity (snapshot, 1 - below);
  gtk_widget_snapshot_child (widget, gtk_widget_get_first_child (widget), snapshot);
  gtk_snapshot_pop (snapshot);
}

static void
ttt_roller_class_init (TttRollerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_widget_dispose;
  widget_class->snapshot = ttt_roller_snapshot;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ttt_roller_init (TttRoller *self)
{
}

void
ttt_roller_roll (TttRoller *self)
{
  ttt_tween_start (&self->tween, GTK_WIDGET (self), ROLL_MILLISECONDS);
}

void
ttt_roller_stop (TttRoller *self)
{
  ttt_tween_finish (&self->tween, GTK_WIDGET (self));
}
