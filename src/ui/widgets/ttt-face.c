#include "config.h"

#include "ttt-face.h"

#include <math.h>
#include <string.h>

#include "ttt-paint.h"
#include "ttt-tween.h"

enum
{
  GESTURE_MILLISECONDS = 450,
  N_HOPS = 3,
  N_HAT_POINTS = 7,
};

static const double EYE_Y = 0.56;
static const double EYE_SPREAD = 0.15;
static const double MOUTH_Y = 0.8;

static const double scholars_cap[N_HAT_POINTS][2] = { { 0.1, 0.12 }, { 0.5, 0.02 }, { 0.9, 0.12 },
                                                      { 0.7, 0.17 }, { 0.7, 0.27 }, { 0.3, 0.27 },
                                                      { 0.3, 0.17 } };
static const double crown[N_HAT_POINTS][2] = { { 0.28, 0.21 }, { 0.24, 0.05 }, { 0.39, 0.13 },
                                               { 0.5, 0.03 },  { 0.61, 0.13 }, { 0.76, 0.05 },
                                               { 0.72, 0.21 } };

struct _TttFace
{
  GtkWidget parent_instance;

  TttFaceLook look;
  TttTween gesture;
};

G_DEFINE_FINAL_TYPE (TttFace, ttt_face, GTK_TYPE_WIDGET)

static void
paint_antenna (cairo_t *cr, double foot, double tip)
{
  cairo_move_to (cr, foot, 0.3);
  cairo_line_to (cr, tip, 0.12);
  cairo_stroke (cr);
  ttt_paint_disc (cr, tip, 0.1, 0.065);
}

static void
paint_hat (cairo_t *cr, const double points[N_HAT_POINTS][2], GdkRGBA color)
{
  cairo_save (cr);
  for (int i = 0; i < N_HAT_POINTS; i++)
    cairo_line_to (cr, points[i][0], points[i][1]);
  cairo_close_path (cr);
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_fill_preserve (cr);
  cairo_stroke (cr);
  cairo_restore (cr);
}

/* The higher the level, the squarer the head and the grander what it wears. */
static void
paint_head (cairo_t *cr, TttLevel level)
{
  static const double corners[TTT_N_LEVELS] = { 0.5, 0.32, 0.2, 0.2, 0.2, 0.2 };

  cairo_set_line_width (cr, 0.05);
  if (level == TTT_LEVEL_EASY)
    {
      cairo_move_to (cr, 0.5, 0.28);
      cairo_curve_to (cr, 0.44, 0.12, 0.6, 0.06, 0.64, 0.15);
      cairo_stroke (cr);
    }
  else if (level == TTT_LEVEL_MEDIUM)
    paint_antenna (cr, 0.5, 0.5);
  else if (level == TTT_LEVEL_HARD || level == TTT_LEVEL_EXPERT)
    {
      double spread = level == TTT_LEVEL_HARD ? 0.14 : 0.22;

      paint_antenna (cr, 0.5 - spread, 0.41 - spread);
      paint_antenna (cr, 0.5 + spread, 0.59 + spread);
      if (level == TTT_LEVEL_EXPERT)
        paint_antenna (cr, 0.5, 0.5);
    }
  else if (level == TTT_LEVEL_MASTER)
    paint_hat (cr, scholars_cap, (GdkRGBA){ 0.5F, 0.3F, 0.75F, 1 });
  else
    paint_hat (cr, crown, (GdkRGBA){ 0.93F, 0.68F, 0.04F, 1 });

  cairo_save (cr);
  cairo_translate (cr, 0.08, 0.25);
  cairo_scale (cr, 0.84, 0.74);
  ttt_paint_trace_tile (cr, 0, corners[level]);
  cairo_restore (cr);
  cairo_fill (cr);
}

static void
paint_eye (cairo_t *cr, double x, TttMood mood, double progress)
{
  double glance = mood == TTT_MOOD_THINKING ? 0.045 * progress : 0;

  cairo_set_source_rgb (cr, 1, 1, 1);
  if (mood == TTT_MOOD_PLEASED)
    {
      cairo_set_line_width (cr, 0.06);
      cairo_arc (cr, x, EYE_Y + 0.03, 0.075, G_PI, 2 * G_PI);
      cairo_stroke (cr);
      return;
    }
  ttt_paint_disc (cr, x, EYE_Y, mood == TTT_MOOD_SURPRISED ? 0.135 : 0.115);
  cairo_set_source_rgb (cr, 0.12, 0.1, 0.16);
  ttt_paint_disc (cr, x + glance, EYE_Y - glance, mood == TTT_MOOD_SURPRISED ? 0.045 : 0.058);
}

static void
paint_mouth (cairo_t *cr, TttMood mood)
{
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, 0.055);
  if (mood == TTT_MOOD_SURPRISED)
    cairo_arc (cr, 0.5, MOUTH_Y + 0.03, 0.06, 0, 2 * G_PI);
  else if (mood == TTT_MOOD_THINKING)
    {
      cairo_move_to (cr, 0.47, MOUTH_Y + 0.02);
      cairo_line_to (cr, 0.61, MOUTH_Y);
    }
  else
    cairo_arc (cr, 0.5, MOUTH_Y - 0.14, 0.18, 0.27 * G_PI, 0.73 * G_PI);
  cairo_stroke (cr);
}

static void
paint_computer (TttFace *self, cairo_t *cr)
{
  TttMood mood = self->look.mood;
  double swing = sin (G_PI * ttt_tween_get_time (&self->gesture));

  cairo_save (cr);
  if (mood == TTT_MOOD_SURPRISED)
    ttt_paint_zoom (cr, 0.5, 0.5 - 0.06 * swing, 1 + 0.2 * swing);
  else if (mood == TTT_MOOD_PLEASED)
    cairo_translate (cr, 0, 0.07 * swing);
  paint_head (cr, self->look.level);
  paint_eye (cr, 0.5 - EYE_SPREAD, mood, ttt_tween_get_progress (&self->gesture));
  paint_eye (cr, 0.5 + EYE_SPREAD, mood, ttt_tween_get_progress (&self->gesture));
  paint_mouth (cr, mood);
  cairo_restore (cr);
}

static void
paint_person (cairo_t *cr)
{
  ttt_paint_disc (cr, 0.5, 0.29, 0.22);
  cairo_move_to (cr, 0.12, 0.94);
  cairo_curve_to (cr, 0.12, 0.46, 0.88, 0.46, 0.88, 0.94);
  cairo_close_path (cr);
  cairo_set_line_width (cr, 0.06);
  cairo_fill_preserve (cr);
  cairo_stroke (cr);
}

/* GTK reads a PNG by itself. GdkPixbuf gives NULL where its loader is missing or cannot start. */
static cairo_surface_t *
load_animal (const TttAnimal *animal)
{
  g_autofree char *path = g_strdup_printf (APP_PATH "/animals/%s.png", animal->id);
  g_autoptr (GdkTexture) texture = gdk_texture_new_from_resource (path);
  cairo_surface_t *picture = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, gdk_texture_get_width (texture), gdk_texture_get_height (texture));

  gdk_texture_download (texture, cairo_image_surface_get_data (picture),
                        cairo_image_surface_get_stride (picture));
  cairo_surface_mark_dirty (picture);
  return picture;
}

static void
paint_animal (TttFace *self, cairo_t *cr)
{
  static cairo_surface_t *pictures[TTT_N_ANIMALS];
  const TttAnimal *animal = self->look.animal;
  double swing = sin (N_HOPS * G_PI * ttt_tween_get_time (&self->gesture));
  cairo_surface_t **picture = &pictures[animal - ttt_animals];
  double scale;

  if (*picture == NULL)
    *picture = load_animal (animal);
  scale = 1.0 / cairo_image_surface_get_width (*picture);
  cairo_translate (cr, 0.5, 0.5 - 0.1 * fabs (swing));
  cairo_rotate (cr, 0.25 * swing);
  ttt_paint_zoom (cr, 0, 0, 1 + 0.12 * fabs (swing));
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, *picture, 0, 0);
  cairo_paint (cr);
}

/* A light bulb on a gold disc. */
static void
paint_helper (cairo_t *cr)
{
  cairo_save (cr);
  ttt_paint_zoom (cr, 0.14, 0.16, 0.44);
  ttt_paint_set_color (cr, TTT_COLOR_STAR, 1);
  ttt_paint_disc (cr, 0.5, 0.5, 0.5);
  cairo_set_source_rgb (cr, 0.25, 0.17, 0);
  cairo_set_line_width (cr, 0.1);
  cairo_arc (cr, 0.5, 0.42, 0.2, 0.66 * G_PI, 2.34 * G_PI);
  cairo_line_to (cr, 0.59, 0.66);
  cairo_line_to (cr, 0.41, 0.66);
  cairo_close_path (cr);
  cairo_move_to (cr, 0.43, 0.81);
  cairo_line_to (cr, 0.57, 0.81);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
paint_badge (cairo_t *cr, TttMark mark)
{
  ttt_paint_zoom (cr, 0.8, 0.79, 0.44);
  ttt_paint_set_color (cr, TTT_COLOR_PAPER, 1);
  ttt_paint_disc (cr, 0.5, 0.5, 0.5);
  ttt_paint_mark (cr, mark, 1, 1);
}

static void
ttt_face_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TttFace *self = TTT_FACE (widget);
  g_autoptr (cairo_t) cr = ttt_paint_begin (widget, snapshot, 1.4);

  cairo_save (cr);
  if (self->look.has_badge)
    ttt_paint_zoom (cr, 0.43, 0.44, self->look.animal != NULL ? 1 : 0.84);
  /* The colour is the same in light and dark, so that white eyes show on it. */
  if (self->look.mark == TTT_MARK_X)
    cairo_set_source_rgb (cr, 0.18, 0.47, 0.87);
  else
    cairo_set_source_rgb (cr, 0.85, 0.36, 0.04);
  if (self->look.animal != NULL)
    paint_animal (self, cr);
  else if (self->look.is_person)
    paint_person (cr);
  else
    paint_computer (self, cr);
  cairo_restore (cr);
  if (self->look.has_helper)
    paint_helper (cr);
  if (self->look.has_badge)
    paint_badge (cr, self->look.mark);
}

static void
ttt_face_class_init (TttFaceClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = ttt_face_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "ttt-face");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
ttt_face_init (TttFace *self)
{
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

void
ttt_face_show (TttFace *self, TttFaceLook look)
{
  if (memcmp (&look, &self->look, sizeof look) == 0)
    return;
  if (look.mood == TTT_MOOD_CALM)
    ttt_tween_finish (&self->gesture, GTK_WIDGET (self));
  else if (look.mood != self->look.mood)
    ttt_tween_start (&self->gesture, GTK_WIDGET (self),
                     GESTURE_MILLISECONDS * (look.animal != NULL ? N_HOPS : 1));
  self->look = look;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
