#include "ttt-icon.h"

#include <stdlib.h>
#include <string.h>

#include "ttt-notation.h"
#include "ttt-paint.h"
#include "ttt-scene.h"

static const double INSET = 0.05;

struct _TttIcon
{
  GtkWidget parent_instance;

  TttIconKind kind;
  TttPosition position;
};

G_DEFINE_FINAL_TYPE (TttIcon, ttt_icon, GTK_TYPE_WIDGET)

static void
paint_tile (cairo_t *cr, TttTileLook tile, gboolean is_leaving)
{
  ttt_tile_paint_background (cr, tile, INSET);
  ttt_paint_zoom (cr, 0.5, 0.5, 1.1);
  if (is_leaving)
    ttt_paint_dashed_mark (cr, tile.mark, 1);
  else if (tile.mark != TTT_MARK_NONE)
    ttt_tile_paint_mark (cr, tile, 1, 1);
}

/* At this size a mark in one of Ultimate's open boards is a dot. */
static void
paint_small_board (cairo_t *cr, const TttScene *scene, int board)
{
  TttGridLook look = ttt_scene_look_at_small_board (scene, board, -1, TTT_NO_MOVE);

  if (board == ttt_position_get_forced_board (&scene->position))
    look.cover.tint = scene->position.turn;
  paint_tile (cr, look.cover, FALSE);
  for (int square = 0; square < TTT_N_SQUARES && look.cover.mark == TTT_MARK_NONE; square++)
    {
      TttMark mark = ttt_position_get_mark (&scene->position, ttt_move_new (board, square));
      div_t place = div (square, 3);

      if (mark == TTT_MARK_NONE)
        continue;
      ttt_paint_set_color (cr, ttt_color_of_mark (mark), scene->finished ? 0.45 : 1);
      ttt_paint_disc (cr, 0.27 + 0.23 * place.rem, 0.27 + 0.23 * place.quot, 0.085);
    }
}

static void
paint_position (cairo_t *cr, const TttPosition *position)
{
  TttScene scene = ttt_scene_from_position (position);

  ttt_paint_set_color (cr, TTT_COLOR_SLAB, 1);
  ttt_paint_trace_tile (cr, 0, 0.11);
  cairo_fill (cr);
  ttt_paint_zoom (cr, 0.5, 0.5, 0.93);
  for (int cell = 0; cell < TTT_N_SQUARES; cell++)
    {
      TttTileLook tile = ttt_scene_look_at_square (&scene, cell).tile;
      div_t place = div (cell, 3);

      tile.tint = TTT_MARK_NONE;
      cairo_save (cr);
      ttt_paint_zoom (cr, (place.rem + 0.5) / 3, (place.quot + 0.5) / 3, 1.0 / 3);
      if (ttt_position_is_nested (position))
        paint_small_board (cr, &scene, cell);
      else
        paint_tile (cr, tile, cell == ttt_position_get_leaving (position));
      cairo_restore (cr);
    }
}

static void
paint_ring (cairo_t *cr, TttColor color, double width)
{
  ttt_paint_set_color (cr, color, 1);
  cairo_set_line_width (cr, width);
  cairo_arc (cr, 0.5, 0.5, 0.45 - width / 2, 0, 2 * G_PI);
  cairo_stroke (cr);
}

static void
paint_trophy (cairo_t *cr)
{
  cairo_set_line_width (cr, 0.07);
  ttt_paint_set_color (cr, TTT_COLOR_STAR_EDGE, 1);
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, 0.5 + side * 0.26, 0.18);
      cairo_curve_to (cr, 0.5 + side * 0.54, 0.1, 0.5 + side * 0.48, 0.46, 0.5 + side * 0.2, 0.48);
    }
  cairo_stroke (cr);
  cairo_move_to (cr, 0.22, 0.07);
  cairo_curve_to (cr, 0.2, 0.5, 0.34, 0.6, 0.44, 0.64);
  cairo_curve_to (cr, 0.44, 0.82, 0.28, 0.78, 0.27, 0.94);
  cairo_line_to (cr, 0.73, 0.94);
  cairo_curve_to (cr, 0.72, 0.78, 0.56, 0.82, 0.56, 0.64);
  cairo_curve_to (cr, 0.66, 0.6, 0.8, 0.5, 0.78, 0.07);
  cairo_close_path (cr);
  cairo_stroke_preserve (cr);
  ttt_paint_set_color (cr, TTT_COLOR_STAR, 1);
  cairo_fill (cr);
}

static void
ttt_icon_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  g_autoptr (cairo_t) cr = ttt_paint_begin (widget, snapshot, 1);
  TttIconKind kind = TTT_ICON (widget)->kind;

  if (kind == TTT_ICON_THUMBNAIL)
    paint_position (cr, &TTT_ICON (widget)->position);
  else if (kind >= TTT_ICON_SIGN)
    ttt_paint_sign (cr, 0.5, 0.5, 0.6, kind - TTT_ICON_SIGN);
  else if (kind == TTT_ICON_TROPHY)
    paint_trophy (cr);
  else if (kind == TTT_ICON_STAR)
    ttt_paint_star (cr);
  else if (kind == TTT_ICON_DONE || kind == TTT_ICON_HELPED)
    ttt_paint_tick (cr, kind == TTT_ICON_DONE);
  else if (kind == TTT_ICON_CURRENT)
    paint_ring (cr, TTT_COLOR_X, ttt_paint_pixels (widget, 3.5));
  else
    paint_ring (cr, TTT_COLOR_GREY, ttt_paint_pixels (widget, 1.2));
}

static void
ttt_icon_class_init (TttIconClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = ttt_icon_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "ttt-icon");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
ttt_icon_init (TttIcon *self)
{
  g_object_set (self, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
}

void
ttt_icon_show (TttIcon *self, TttIconKind kind)
{
  if (self->kind == kind)
    return;
  self->kind = kind;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ttt_icon_show_position (TttIcon *self, const TttPosition *position)
{
  self->kind = TTT_ICON_THUMBNAIL;
  self->position = *position;
  gtk_widget_add_css_class (GTK_WIDGET (self), "thumbnail");
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

GtkWidget *
ttt_icon_new (TttIconKind kind)
{
  TttIcon *self = g_object_new (TTT_TYPE_ICON, NULL);

  self->kind = kind;
  return GTK_WIDGET (self);
}

GtkWidget *
ttt_icon_new_for_rules (TttRulesId rules)
{
  const char *text = ttt_rules[rules].picture;
  g_autoptr (TttHistory) game = ttt_notation_read (text, strlen (text), NULL);
  TttIcon *self = g_object_new (TTT_TYPE_ICON, NULL);

  ttt_icon_show_position (self, ttt_history_get_position (game));
  return GTK_WIDGET (self);
}
