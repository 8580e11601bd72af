#include "ttt-square.h"

#include <glib/gi18n.h>
#include <string.h>

#include "ttt-paint.h"
#include "ttt-prose.h"
#include "ttt-review-text.h"
#include "ttt-text.h"
#include "ttt-tween.h"

enum
{
  DRAW_MILLISECONDS = 150,
  FADE_MILLISECONDS = 300,
  TOP_RIGHT = 2,
};

/* The gaps between tiles belong to the squares, so that no click falls between two. */
static const double TILE_INSET = 0.034;
static const double FAINT = 0.3;
static const double SIGN_WASH = 0.14;

struct _TttSquare
{
  GtkButton parent_instance;

  TttMove place;
  TttSquareLook look;
  char *name;
  TttMark departed; /* The leaving mark that is fading out */
  TttTween drawing;
  TttTween ending;
};

G_DEFINE_FINAL_TYPE (TttSquare, ttt_square, GTK_TYPE_BUTTON)

/* A nought would look like an O, so a sure loss has its triangle. */
static gboolean
shows_percent (TttSquare *self)
{
  return self->look.shows_rating && self->look.is_small && !self->look.is_better &&
         self->look.percent > 0;
}

static void
append_border (TttSquare *self, GtkSnapshot *snapshot, double width, TttColor color)
{
  ttt_tile_append_border (GTK_WIDGET (self), snapshot, TILE_INSET,
                          (float) (width * gtk_widget_get_width (GTK_WIDGET (self))),
                          ttt_palette_get (color));
}

static void
snapshot_background (TttSquare *self, GtkSnapshot *snapshot)
{
  ttt_tile_append_background (GTK_WIDGET (self), snapshot, self->look.tile, TILE_INSET,
                              ttt_tween_get_time (&self->ending));
  if (self->look.sign != TTT_SIGN_NONE)
    ttt_tile_append_wash (GTK_WIDGET (self), snapshot, TILE_INSET,
                          ttt_palette_get (ttt_color_of_sign (self->look.sign)), SIGN_WASH);
  if (self->look.shade > 0)
    ttt_tile_append_wash (GTK_WIDGET (self), snapshot, TILE_INSET,
                          ttt_palette_get (TTT_COLOR_WIN_TINT), self->look.shade / 100.0);
}

/* A small square has no room for a badge beside its mark, so it has a border instead. */
static void
snapshot_border (TttSquare *self, GtkSnapshot *snapshot)
{
  const TttSquareLook *look = &self->look;
  /* It is a share of the side, but never too thin to see. */
  double width = MAX (0.022, ttt_paint_pixels (GTK_WIDGET (self), 2));

  if (look->advised != TTT_MARK_NONE)
    ttt_paint_dashed_border (GTK_WIDGET (self), snapshot, TILE_INSET + width / 2, 0.1, width,
                             ttt_color_of_mark (look->advised));
  else if (look->sign != TTT_SIGN_NONE)
    append_border (self, snapshot, 1.5 * width, ttt_color_of_sign (look->sign));
  else if (look->faint != TTT_MARK_NONE)
    append_border (self, snapshot, width, TTT_COLOR_LOSS);
  else if (look->is_praised && look->is_small)
    append_border (self, snapshot, 1.5 * width, TTT_COLOR_WIN);
  else if (look->is_last && look->is_small)
    append_border (self, snapshot, 0.75 * width, ttt_color_of_mark (look->tile.mark));
}

/* A mark that is only suggested. */
static void
paint_hollow_mark (TttSquare *self, cairo_t *cr)
{
  double edge = MAX (0.17, ttt_paint_pixels (GTK_WIDGET (self), 12));

  cairo_push_group (cr);
  ttt_paint_mark (cr, self->look.advised, 1, 1 + edge);
  cairo_set_operator (cr, CAIRO_OPERATOR_DEST_OUT);
  ttt_paint_mark (cr, self->look.advised, 1, 1 - edge);
  cairo_pop_group_to_source (cr);
  cairo_paint (cr);
}

static void
snapshot_mark (TttSquare *self, GtkSnapshot *snapshot)
{
  const TttSquareLook *look = &self->look;
  double progress = ttt_tween_get_progress (&self->drawing);
  double time = ttt_tween_get_time (&self->ending);
  gboolean is_faint = look->tile.is_shaded || look->faint != TTT_MARK_NONE;
  g_autoptr (cairo_t) cr = NULL;

  if (look->tile.mark == TTT_MARK_NONE && look->advised == TTT_MARK_NONE && !is_faint &&
      (self->departed == TTT_MARK_NONE || progress == 1))
    return;
  cr = ttt_tile_begin_mark (GTK_WIDGET (self), snapshot, look->tile, time);
  if (look->age == TTT_AGE_LEAVES_NEXT)
    ttt_paint_dashed_mark (cr, look->tile.mark, 1);
  else if (look->age != TTT_AGE_YOUNG)
    {
      ttt_paint_mark (cr, look->tile.mark, 0.2, 1);
      ttt_paint_mark (cr, look->tile.mark, 1, look->age == TTT_AGE_MIDDLE ? 0.62 : 0.3);
    }
  else if (look->tile.mark != TTT_MARK_NONE)
    ttt_tile_paint_mark (cr, look->tile, progress, time);
  else if (look->advised != TTT_MARK_NONE)
    paint_hollow_mark (self, cr);
  else if (is_faint)
    ttt_paint_mark (cr, look->preview, FAINT, 1);
  else
    ttt_paint_dashed_mark (cr, self->departed, 1 - progress);
}

/* In a review or an exercise it says what the move was worth, and otherwise it marks the last move.
 */
static void
snapshot_badge (TttSquare *self, GtkSnapshot *snapshot)
{
  const TttSquareLook *look = &self->look;
  g_autoptr (cairo_t) cr = NULL;

  if (look->is_better)
    cr =
        ttt_paint_begin_badge (GTK_WIDGET (self), snapshot, 0.5, 0.5, look->is_small ? 0.66 : 0.42);
  else if (look->shows_rating && !shows_percent (self))
    cr = ttt_paint_begin_badge (GTK_WIDGET (self), snapshot, 0.5, 0.5, look->is_small ? 0.3 : 0.2);
  else if (look->is_small)
    return;
  else if (look->is_praised)
    cr = ttt_paint_begin_badge (GTK_WIDGET (self), snapshot, 0.84, 0.16, 0.19);
  else if (look->is_last && look->sign == TTT_SIGN_NONE)
    ttt_tile_append_dot (GTK_WIDGET (self), snapshot, look->tile.mark, TOP_RIGHT);

  if (cr != NULL && (look->is_better || look->is_praised))
    ttt_paint_tick (cr, TRUE);
  else if (cr != NULL)
    ttt_paint_result (cr, look->percent / 50);
}

/* A no-entry sign, or the dot at which the helper's line ends. */
static void
snapshot_help (TttSquare *self, GtkSnapshot *snapshot)
{
  gboolean is_unsafe = self->look.is_unsafe;
  g_autoptr (cairo_t) cr =
      ttt_paint_begin_badge (GTK_WIDGET (self), snapshot, 0.5, 0.5,
                             (is_unsafe ? 0.3 : 0.2) * (self->look.is_small ? 1.5 : 1));

  ttt_paint_set_color (cr, is_unsafe ? TTT_COLOR_LOSS : ttt_color_of_mark (self->look.tile.tint),
                       1);
  ttt_paint_disc (cr, 0.5, 0.5, 0.5);
  ttt_paint_set_color (cr, TTT_COLOR_PAPER, is_unsafe);
  cairo_rectangle (cr, 0.18, 0.41, 0.64, 0.18);
  cairo_fill (cr);
}

static void
snapshot_percent (TttSquare *self, GtkSnapshot *snapshot)
{
  g_autoptr (cairo_t) cr = ttt_paint_begin (GTK_WIDGET (self), snapshot, 1);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), NULL);
  g_autofree char *markup = g_strdup_printf ("<b>%d</b>", self->look.percent);
  double height = MAX (0.24, ttt_paint_pixels (GTK_WIDGET (self), 8));
  PangoRectangle ink;

  pango_layout_set_markup (layout, markup, -1);
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  cairo_translate (cr, 0.5, 0.5);
  cairo_scale (cr, height / MAX (ink.height, 1), height / MAX (ink.height, 1));
  cairo_move_to (cr, -ink.x - ink.width / 2.0, -ink.y - ink.height / 2.0);
  pango_cairo_layout_path (cr, layout);
  ttt_paint_set_color (cr, TTT_COLOR_TEXT, 1);
  cairo_fill (cr);
}

static void
ttt_square_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TttSquare *self = TTT_SQUARE (widget);

  if (self->look.is_covered)
    return;
  if (!self->look.is_bare)
    snapshot_background (self, snapshot);
  snapshot_border (self, snapshot);
  snapshot_mark (self, snapshot);
  if (shows_percent (self))
    snapshot_percent (self, snapshot);
  if (self->look.is_wanted || self->look.is_unsafe)
    snapshot_help (self, snapshot);
  snapshot_badge (self, snapshot);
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
  /* Its own name keeps every theme's button styling away from it. */
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "ttt-square");
}

/* Small children press either button of the mouse. */
static void
on_other_button (GtkWidget *self, int n_presses, double x, double y)
{
  if (gtk_widget_contains (self, x, y))
    g_signal_emit_by_name (self, "clicked");
}

static void
ttt_square_init (TttSquare *self)
{
  GtkGesture *other_button =
      g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);

  g_signal_connect_swapped (other_button, "released", G_CALLBACK (on_other_button), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (other_button));
  self->look.tile.mark = self->departed = TTT_MARK_NONE;
  self->look.is_covered = TRUE; /* It draws nothing until it has a scene. */
}

GtkWidget *
ttt_square_new (TttMove place)
{
  TttSquare *self = g_object_new (TTT_TYPE_SQUARE, "action-target", g_variant_new_int32 (place),
                                  "action-name", "page.play", NULL);

  self->place = place;
  return GTK_WIDGET (self);
}

TttMove
ttt_square_get_place (TttSquare *self)
{
  return self->place;
}

TttSquareLook
ttt_square_get_look (TttSquare *self)
{
  return self->look;
}

void
ttt_square_show (TttSquare *self, const TttScene *scene, gboolean is_pointed_at)
{
  TttSquareLook look = ttt_scene_look_at_square (scene, self->place);
  TttMark old_mark = self->look.tile.mark;

  /* The arrow keys point too, but they have the focus ring. */
  look.tile.is_shaded = is_pointed_at && look.preview != TTT_MARK_NONE &&
                        gtk_widget_get_state_flags (GTK_WIDGET (self)) & GTK_STATE_FLAG_PRELIGHT;
  if (memcmp (&look, &self->look, sizeof look) == 0)
    return;
  ttt_tween_finish (&self->ending, GTK_WIDGET (self));
  if (look.tile.mark != old_mark)
    {
      self->departed = self->look.age == TTT_AGE_LEAVES_NEXT ? old_mark : TTT_MARK_NONE;
      if (look.tile.mark != TTT_MARK_NONE || self->departed != TTT_MARK_NONE)
        ttt_tween_start (&self->drawing, GTK_WIDGET (self),
                         look.tile.mark != TTT_MARK_NONE ? DRAW_MILLISECONDS : FADE_MILLISECONDS);
    }
  self->look = look;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* The name does not say whether the board is in play, so that it seldom changes. */
static char *
name_free_square (const TttPosition *position, TttMove place, const char *board, const char *square)
{
  TttPosition after = ttt_position_after (position, place);

  if (ttt_grid_contains (after.closed, ttt_move_square (place)))
    /* Translators: read aloud for a square of Ultimate. %1$s is its board, and %2$s its place
     * there. */
    return g_strdup_printf (_ ("%1$s, %2$s, empty. Gives a free choice."), board, square);
  /* Translators: the same, and %3$s is the board to which playing there sends the opponent. */
  return g_strdup_printf (_ ("%1$s, %2$s, empty. Sends to: %3$s."), board, square,
                          ttt_text_name_board (ttt_move_square (place)));
}

static char *
name_in_small_board (const TttPosition *position, TttMove place, const char *square, TttMark mark)
{
  const char *content = ttt_text_name_content (mark);
  const char *board = ttt_text_name_board (ttt_move_board (place));
  TttMark owner = ttt_position_get_board_owner (position, ttt_move_board (place));

  if (owner != TTT_MARK_NONE)
    /* Translators: read aloud: “Center board, Top left, empty, board won by X”. */
    return g_strdup_printf (_ ("%1$s, %2$s, %3$s, board won by %4$s"), board, square, content,
                            ttt_mark_letter (owner));
  if (mark == TTT_MARK_NONE && !ttt_position_is_over (position))
    return name_free_square (position, place, board, square);
  /* Translators: read aloud: “Center board, Top left, X”. */
  return g_strdup_printf (C_ ("board, square, mark", "%1$s, %2$s, %3$s"), board, square, content);
}

char *
ttt_square_name_find (const TttScene *scene, TttMove place)
{
  TttSquareLook look = ttt_scene_look_at_square (scene, place);
  const char *square = ttt_text_name_square (ttt_move_square (place));
  const char *content = ttt_text_name_content (look.tile.mark);

  if (look.is_small)
    return ttt_prose_join_take (
        name_in_small_board (&scene->position, place, square, look.tile.mark),
        look.is_rated && look.tile.mark == TTT_MARK_NONE
            ? ttt_review_text_for_percent (look.percent)
            : NULL);
  if (look.age == TTT_AGE_LEAVES_NEXT)
    /* Translators: read aloud in Vanishing, before the word “button”: “Top left, X, about to
     * leave.” */
    return g_strdup_printf (_ ("%1$s, %2$s, about to leave."), square, content);
  if (look.age == TTT_AGE_LEAVES_SECOND)
    /* Translators: the same for the mark that leaves one move later. */
    return g_strdup_printf (_ ("%1$s, %2$s, leaving soon."), square, content);
  if (look.age == TTT_AGE_MIDDLE)
    /* Translators: the same for the middle one of a player’s three marks. */
    return g_strdup_printf (_ ("%1$s, %2$s, second newest."), square, content);
  /* Translators: read aloud: “Top left, X”. */
  return g_strdup_printf (C_ ("square, mark", "%1$s, %2$s"), square, content);
}

void
ttt_square_update_name (TttSquare *self, const TttScene *scene)
{
  g_autofree char *old_name = self->name;

  self->name = ttt_square_name_find (scene, self->place);
  if (g_strcmp0 (self->name, old_name) != 0)
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    self->name, -1);
}

void
ttt_square_play_ending (TttSquare *self)
{
  if (self->look.tile.glow != TTT_GLOW_NONE)
    ttt_tween_start (&self->ending, GTK_WIDGET (self), TTT_ENDING_MILLISECONDS);
}
