/* The shapes of the game, drawn with Cairo in a unit square so that they are sharp at any size. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-palette.h"
#include "ttt-rating.h"

/* Starts drawing with the unit square over @widget, and room for @overhang outside it.
 * The caller destroys the context. */
cairo_t *ttt_paint_begin (GtkWidget *widget, GtkSnapshot *snapshot, float overhang);

/* The same, for a square of side @size around a point. Without a GPU, every pixel of it costs. */
cairo_t *
ttt_paint_begin_around (GtkWidget *widget, GtkSnapshot *snapshot, float x, float y, float size);

/* Moves the unit square to one of side @size around a point. */
void ttt_paint_zoom (cairo_t *cr, double x, double y, double size);

void ttt_paint_set_color (cairo_t *cr, TttColor color, double alpha);

/* The length, in the present units, of so many @pixels of the layout. */
double ttt_paint_pixels (GtkWidget *widget, double pixels);

/* Makes a rounded square the path. A negative @inset reaches outside the unit square. */
void ttt_paint_trace_tile (cairo_t *cr, double inset, double radius);

/* Draws the first @progress of a mark, from 0 to 1, in the present colour. */
void ttt_paint_stroke_mark (cairo_t *cr, TttMark mark, double progress);

void ttt_paint_mark (cairo_t *cr, TttMark mark, double alpha);

/* A mark that is only suggested. Its outline is @width wide. */
void ttt_paint_hollow_mark (cairo_t *cr, TttMark mark, double width);

/* An older mark of Vanishing, with a @share of the usual width. */
void ttt_paint_thin_mark (cairo_t *cr, TttMark mark, double share);

/* The mark that leaves next. */
void ttt_paint_dashed_mark (cairo_t *cr, TttMark mark, double alpha);

/* A triangle that points up for a win and down for a loss, or an equals sign. */
void ttt_paint_result (cairo_t *cr, TttResult result);

/* A dot of diameter @size in the sign's colour. The other player's mistake is a ring. */
void ttt_paint_sign (cairo_t *cr, double x, double y, double size, TttSign sign);

/* A tick on a green disc. */
void ttt_paint_tick (cairo_t *cr, gboolean is_full);

void ttt_paint_star (cairo_t *cr);

/* A number as high as the unit square, in the present colour and the font of @widget. */
void ttt_paint_number (cairo_t *cr, GtkWidget *widget, int number);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
