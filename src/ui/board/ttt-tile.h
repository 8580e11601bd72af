/* A rounded tile with its mark: a square, or a won board of Ultimate. It acts out the game's
 * ending. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-position.h"

enum
{
  TTT_ENDING_MILLISECONDS = 1400,
};

/* A tile's part in the ending. */
typedef enum
{
  TTT_GLOW_NONE,
  TTT_GLOW_BRIGHT,  /* It won for a person: filled with its colour, and it bounces */
  TTT_GLOW_SOFT,    /* It won for the computer: tinted and outlined */
  TTT_GLOW_SLUMPED, /* It is in a line that lost */
  TTT_GLOW_EVEN,    /* A draw */
  TTT_GLOW_DIM,
} TttGlow;

typedef struct
{
  guint8 mark;
  guint8 tint;
  guint8 glow;
  guint8 beat;      /* How many beats late it joins in */
  guint8 is_shaded; /* It is pointed at */
} TttTileLook;

/* @time runs from 0 to 1 over the ending, and @inset is a share of the side.
 *
 * What is plain is drawn over @widget with GTK's own nodes. They need no image in between, and are
 * drawn again only when they differ. */
void ttt_tile_append_background (
    GtkWidget *widget, GtkSnapshot *snapshot, TttTileLook look, double inset, double time);

/* Lays @color over the tile, at @strength from 0 to 1. */
void ttt_tile_append_wash (
    GtkWidget *widget, GtkSnapshot *snapshot, double inset, GdkRGBA color, double strength);

/* @width is in pixels. */
void ttt_tile_append_border (
    GtkWidget *widget, GtkSnapshot *snapshot, double inset, float width, GdkRGBA color);

/* The dot that tells the last move, towards the place of @square. */
void ttt_tile_append_dot (GtkWidget *widget, GtkSnapshot *snapshot, TttMark mark, int square);

/* The rest draw in the unit square. */
void ttt_tile_paint_background (cairo_t *cr, TttTileLook look, double inset);

/* Starts drawing in just the area that the mark stays within. */
cairo_t *
ttt_tile_begin_mark (GtkWidget *widget, GtkSnapshot *snapshot, TttTileLook look, double time);

/* @progress is how much of the mark has been drawn, from 0 to 1. */
void ttt_tile_paint_mark (cairo_t *cr, TttTileLook look, double progress, double time);
