#include "ttt-square.h"

#include <string.h>

#include "ttt-paint.h"
#include "ttt-tween.h"

enum
{
  DRAW_MILLISECONDS = 150,
  FADE_MILLISECONDS = 300,
};

/* The gaps between tiles belong to the squares, so that no click falls between two. */
static const double TILE_INSET = 0.034;
static const double TILE_RADIUS = 0.115;
static const double FAINT = 0.3;

struct _TttSquare
{
  GtkButton parent_instance;

  TttMove place;
  TttSquareLook look;
  char *name;
  TttMark departed; /* The leaving mark that is fading out */
  TttTween tween;
};

G_DEFINE_FINAL_TYPE (TttSquare, ttt_square, GTK_TYPE_BUTTON)

static gboolean
shows_preview (TttSquare *self)
{
  return self->look.preview != TTT_MARK_NONE &&
         gtk_widget_get_state_flags (GTK_WIDGET (self)) & GTK_STATE_FLAG_PRELIGHT;
}

static void
paint_tile (TttSquare *self, cairo_t *cr)
{
  TttColor plain = shows_preview (self) ? TTT_COLOR_TILE_HOVER : TTT_COLOR_TILE;

  ttt_paint_trace_tile (cr, TILE_INSET, TILE_RADIUS);
  ttt_paint_set_color (
      cr, self->look.tint != TTT_MARK_NONE ? ttt_color_of_tint (self->look.tint) : plain, 1);
  cairo_fill_preserve (cr);
  if (ttt_palette_get (TTT_COLOR_EDGE).alpha > 0)
    {
      ttt_paint_set_color (cr, TTT_COLOR_EDGE, 1);
      cairo_set_line_width (cr, ttt_paint_pixels (GTK_WIDGET (self), self->look.is_small ? 1 : 2));
      cairo_stroke (cr);
    }
  cairo_new_path (cr);
}

/* The last move of a won board shows through a round hole in its large mark. */
static void
paint_peephole (cairo_t *cr)
{
  ttt_paint_set_color (cr, TTT_COLOR_PAPER, 1);
  cairo_arc (cr, 0.5, 0.5, 0.45, 0, 2 * G_PI);
  cairo_fill (cr);
}

static void
paint_advice_border (TttSquare *self, cairo_t *cr)
{
  double width = MAX (0.018, ttt_paint_pixels (GTK_WIDGET (self), 1.8));
  double dashes[] = { 2.2 * width, 3 * width };

  ttt_paint_set_color (cr, ttt_color_of_mark (self->look.advised), 1);
  cairo_set_line_width (cr, width);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  ttt_paint_trace_tile (cr, TILE_INSET + width / 2, TILE_RADIUS - width / 2);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
}

static void
paint_mark (TttSquare *self, cairo_t *cr)
{
  const TttSquareLook *look = &self->look;
  double progress = ttt_tween_get_progress (&self->tween);

  cairo_save (cr);
  if (look->is_small)
    ttt_paint_zoom (cr, 0.5, 0.5, look->is_rated || look->is_covered ? 0.85 : 1);
  if (look->is_leaving)
    ttt_paint_dashed_mark (cr, look->mark, 1);
  else if (look->mark != TTT_MARK_NONE)
    ttt_paint_mark (cr, look->mark, progress, 1);
  else if (look->advised != TTT_MARK_NONE)
    ttt_paint_mark (cr, look->advised, 1, FAINT);
  else if (shows_preview (self))
    ttt_paint_mark (cr, look->preview, 1, FAINT);
  else if (self->departed != TTT_MARK_NONE && progress < 1)
    ttt_paint_dashed_mark (cr, self->departed, 1 - progress);
  cairo_restore (cr);
}

/* The corner says what the move was worth in a review, and otherwise marks the last move. */
static void
paint_badge (TttSquare *self, cairo_t *cr)
{
  const TttSquareLook *look = &self->look;

  if (look->is_rated)
    {
      if (look->mark == TTT_MARK_NONE && look->advised == TTT_MARK_NONE)
        ttt_paint_zoom (cr, 0.5, 0.5, look->is_small ? 0.42 : 0.22);
      else
        ttt_paint_zoom (cr, 0.83, 0.17, look->is_small ? 0.3 : 0.14);
      ttt_paint_result (cr, look->rating.result, look->rating.exact);
    }
  else if (look->is_last && !look->is_covered)
    {
      ttt_paint_set_color (cr, ttt_color_of_mark (look->mark), 1);
      cairo_arc (cr, look->is_small ? 0.88 : 0.85, look->is_small ? 0.12 : 0.15,
                 look->is_small ? 0.065 : 0.036, 0, 2 * G_PI);
      cairo_fill (cr);
    }
}

static void
ttt_square_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TttSquare *self = TTT_SQUARE (widget);
  g_autoptr (cairo_t) cr = NULL;

  if (self->look.is_covered && !self->look.is_last)
    return;
  cr = ttt_paint_begin (widget, snapshot, 0);
  if (self->look.is_covered)
    paint_peephole (cr);
  else
    paint_tile (self, cr);
  if (self->look.advised != TTT_MARK_NONE)
    paint_advice_border (self, cr);
  paint_mark (self, cr);
  paint_badge (self, cr);
}

static void
ttt_square_state_flags_changed (GtkWidget *widget, GtkStateFlags previous)
{
  if ((previous ^ gtk_widget_get_state_flags (widget)) & GTK_STATE_FLAG_PRELIGHT)
    gtk_widget_queue_draw (widget);
  GTK_WIDGET_CLASS (ttt_square_parent_class)->state_flags_changed (widget, previous);
}

static void
ttt_square_finalize (GObject *object)
{
  g_free (TTT_SQUARE (object)->name);
  G_OBJECT_CLASS (ttt_square_parent_class)->finalize (object);
}

static void
ttt_square_class_init (TttSquareClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_square_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = ttt_square_snapshot;
  GTK_WIDGET_CLASS (klass)->state_flags_changed = ttt_square_state_flags_changed;
  /* Its own name keeps every theme's button styling away from it. */
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "ttt-square");
}

static void
ttt_square_init (TttSquare *self)
{
  self->look.mark = TTT_MARK_NONE;
}

GtkWidget *
ttt_square_new (TttMove place)
{
  TttSquare *self = g_object_new (TTT_TYPE_SQUARE, "action-target", g_variant_new_int32 (place),
                                  "action-name", "win.play", NULL);

  self->place = place;
  return GTK_WIDGET (self);
}

TttMove
ttt_square_get_place (TttSquare *self)
{
  return self->place;
}

const TttSquareLook *
ttt_square_get_look (TttSquare *self)
{
  return &self->look;
}

static void
set_look (TttSquare *self, const TttSquareLook *look)
{
  if (memcmp (look, &self->look, sizeof *look) == 0)
    return;
  if (look->mark != self->look.mark)
    {
      self->departed = self->look.is_leaving ? self->look.mark : TTT_MARK_NONE;
      if (look->mark != TTT_MARK_NONE || self->look.is_leaving)
        ttt_tween_start (&self->tween, GTK_WIDGET (self),
                         look->mark != TTT_MARK_NONE ? DRAW_MILLISECONDS : FADE_MILLISECONDS);
    }
  self->look = *look;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ttt_square_show (TttSquare *self, const TttScene *scene)
{
  TttSquareLook look = ttt_scene_look_at_square (scene, self->place);
  g_autofree char *old_name = self->name;

  set_look (self, &look);
  self->name = ttt_scene_name_square (scene, self->place);
  if (g_strcmp0 (self->name, old_name) != 0)
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    self->name, -1);
}
