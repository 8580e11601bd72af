#include "ttt-confetti.h"

#include <math.h>

#include "ttt-tile.h"
#include "ttt-tween.h"

enum
{
  N_PIECES = 72,
};

static const GdkRGBA colors[] = {
  { 0.98F, 0.76F, 0.09F, 1 }, { 0.18F, 0.76F, 0.49F, 1 }, { 0.78F, 0.38F, 0.82F, 1 },
  { 0.40F, 0.68F, 0.98F, 1 }, { 1.00F, 0.47F, 0.10F, 1 }, { 0.96F, 0.33F, 0.47F, 1 },
};

/* Times are shares of the ending, and lengths shares of the side. */
static const double LAUNCH = 0.14;
static const double DRAG = 7;
static const double FALL = 0.48;
static const double FADE = 0.25;
static const double PIECE_LENGTH = 0.032;

struct _TttConfetti
{
  GtkWidget parent_instance;

  TttTween tween;
  guint32 seed;
};

G_DEFINE_FINAL_TYPE (TttConfetti, ttt_confetti, GTK_TYPE_WIDGET)

/* It bursts upwards, is slowed by the air, and flutters down, all within the board, so that it
 * never hides the result. The same @rand gives the same piece. */
static void
snapshot_piece (GtkSnapshot *snapshot, GRand *rand, double side, double time)
{
  GdkRGBA color = colors[g_rand_int_range (rand, 0, G_N_ELEMENTS (colors))];
  double across = g_rand_double_range (rand, -0.45, 0.45);
  double up = g_rand_double_range (rand, 0.15, 0.62) * (1 - across * across);
  double spin = g_rand_double_range (rand, -9, 9);
  double turn = g_rand_double_range (rand, 0, 2 * G_PI) + spin * time;
  double flown = 1 - exp (-DRAG * time);
  double x = 0.5 + across * flown + 0.015 * sin (1.5 * turn);
  double y = 0.6 - up * flown + FALL * time * time;
  float length = (float) (side * PIECE_LENGTH * g_rand_double_range (rand, 0.7, 1.2) *
                          MIN (1, (1 - time) / FADE));
  float breadth = length * (float) (0.2 + 0.35 * fabs (cos (2 * turn)));

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (side * x, side * y));
  gtk_snapshot_rotate (snapshot, (float) (turn * 180 / G_PI));
  gtk_snapshot_append_color (snapshot, &color,
                             &GRAPHENE_RECT_INIT (-length / 2, -breadth / 2, length, breadth));
  gtk_snapshot_restore (snapshot);
}

static void
ttt_confetti_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TttConfetti *self = TTT_CONFETTI (widget);
  double time = (ttt_tween_get_time (&self->tween) - LAUNCH) / (1 - LAUNCH);
  g_autoptr (GRand) rand = NULL;

  if (time <= 0 || time >= 1)
    return;
  rand = g_rand_new_with_seed (self->seed);
  for (int i = 0; i < N_PIECES; i++)
    snapshot_piece (snapshot, rand, gtk_widget_get_width (widget), time);
}

static void
ttt_confetti_class_init (TttConfettiClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = ttt_confetti_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
ttt_confetti_init (TttConfetti *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

void
ttt_confetti_throw (TttConfetti *self)
{
  self->seed = g_random_int ();
  ttt_tween_start (&self->tween, GTK_WIDGET (self), TTT_ENDING_MILLISECONDS);
}

void
ttt_confetti_clear (TttConfetti *self)
{
  ttt_tween_finish (&self->tween, GTK_WIDGET (self));
}
