/* The shapes of the game, drawn with Cairo in a unit square so that they are sharp at any size. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-palette.h"
#include "ttt-rating.h"

/* Starts drawing with the unit square over @widget, in a square of side @size around its middle.
 * Without a GPU, every pixel of that costs. The caller destroys the context. */
cairo_t *ttt_paint_begin (GtkWidget *widget, GtkSnapshot *snapshot, double size);

/* Starts drawing with the unit square over the part of @widget that has side @size around a point.
 */
cairo_t *
ttt_paint_begin_badge (GtkWidget *widget, GtkSnapshot *snapshot, double x, double y, double size);

/* Moves the unit square to one of side @size around a point. */
void ttt_paint_zoom (cairo_t *cr, double x, double y, double size);

void ttt_paint_set_color (cairo_t *cr, TttColor color, double alpha);

/* The length, in the present units, of so many @pixels of the layout. */
double ttt_paint_pixels (GtkWidget *widget, double pixels);

/* Makes a rounded square the path. A negative @inset reaches outside the unit square. */
void ttt_paint_trace_tile (cairo_t *cr, double inset, double radius);

void ttt_paint_disc (cairo_t *cr, double x, double y, double radius);

/* Draws a whole dashed border of @widget. The middle of its line runs at @inset. */
void ttt_paint_dashed_border (GtkWidget *widget,
                              GtkSnapshot *snapshot,
                              double inset,
                              double radius,
                              double width,
                              TttColor color);

/* Draws the first @progress of a mark, from 0 to 1, in the present colour. A @weight of 1 gives the
 * usual width. */
void ttt_paint_stroke_mark (cairo_t *cr, TttMark mark, double progress, double weight);

void ttt_paint_mark (cairo_t *cr, TttMark mark, double alpha, double weight);

/* The mark that leaves next. */
void ttt_paint_dashed_mark (cairo_t *cr, TttMark mark, double alpha);

/* A triangle that points up for a win and down for a loss, or an equals sign. */
void ttt_paint_result (cairo_t *cr, TttResult result);

/* A dot of diameter @size in the sign's colour. The other player's mistake is a ring. */
void ttt_paint_sign (cairo_t *cr, double x, double y, double size, TttSign sign);

/* A tick on a green disc. */
void ttt_paint_tick (cairo_t *cr, gboolean is_full);

void ttt_paint_star (cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
