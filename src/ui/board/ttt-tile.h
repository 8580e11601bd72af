/* A rounded tile with its mark: a square, or a won board of Ultimate. It acts out the game's
 * ending. */
#pragma once

#include <cairo.h>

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
  guint8 beat; /* How many beats late it joins in */
} TttTileLook;

/* These draw in the unit square. @time runs from 0 to 1 over the ending, and @inset is a share of
 * the side. */
void ttt_tile_paint_ground (cairo_t *cr, TttTileLook look, double inset, double time);

/* @progress is how much of the mark has been drawn, from 0 to 1. */
void ttt_tile_paint_mark (cairo_t *cr, TttTileLook look, double progress, double time);

/* Darkens a tile that is pointed at. */
void ttt_tile_paint_shade (cairo_t *cr, double inset);

/* Strokes the inside of the tile's edge in the present colour. */
void ttt_tile_paint_border (cairo_t *cr, double inset, double width);

/* The dot that tells the last move. */
void ttt_tile_paint_dot (cairo_t *cr, TttMark mark);
