/* The geometry of one 3×3 grid. Squares run 0–8, row by row, and a set of them is nine bits.
 * It is all inline, because Ultimate's search runs it millions of times a second. */
#pragma once

#include <glib.h>

typedef guint16 TttSquares;

enum
{
  TTT_CENTER = 4,
  TTT_N_LINES = 8,
  TTT_N_SQUARES = 9,
  /* Sets are written in octal, where each digit is a row. */
  TTT_ALL_SQUARES = 0777,
  TTT_CORNERS = 0505,
  TTT_EDGES = 0252,
  TTT_FALLING_DIAGONAL = 0421,
  TTT_RISING_DIAGONAL = 0124,
};

/* A set of lines: bit N stands for ttt_grid_lines[N]. */
typedef guint8 TttLines;

static const TttSquares ttt_grid_lines[TTT_N_LINES] = {
  0007, 0070, 0700, 0111, 0222, 0444, TTT_FALLING_DIAGONAL, TTT_RISING_DIAGONAL,
};

/* The lines that lie wholly within @squares. */
static inline TttLines
ttt_grid_find_lines (TttSquares squares)
{
  TttLines lines = 0;

  for (int i = 0; i < TTT_N_LINES; i++)
    if ((squares & ttt_grid_lines[i]) == ttt_grid_lines[i])
      lines |= 1 << i;
  return lines;
}

/* Every square that one of @lines passes through. */
static inline TttSquares
ttt_grid_cover (TttLines lines)
{
  TttSquares squares = 0;

  for (int i = 0; i < TTT_N_LINES; i++)
    if (lines & 1 << i)
      squares |= ttt_grid_lines[i];
  return squares;
}

static inline TttSquares
ttt_grid_bit (int square)
{
  return (TttSquares) (1U << (guint) square);
}

static inline gboolean
ttt_grid_contains (TttSquares squares, int square)
{
  return (squares & ttt_grid_bit (square)) != 0;
}

static inline int
ttt_grid_count (TttSquares squares)
{
  return __builtin_popcount (squares);
}

/* The lowest square of a set that is not empty. */
static inline int
ttt_grid_first (TttSquares squares)
{
  return __builtin_ctz (squares);
}

static inline gboolean
ttt_grid_has_line (TttSquares squares)
{
  int rows = squares & squares >> 1 & squares >> 2 & 0111;
  int columns = squares & squares >> 3 & squares >> 6;

  return (rows | columns) != 0 || (squares & TTT_FALLING_DIAGONAL) == TTT_FALLING_DIAGONAL ||
         (squares & TTT_RISING_DIAGONAL) == TTT_RISING_DIAGONAL;
}

/* The squares that would each give @own a line, whether they are free or not. */
static inline TttSquares
ttt_grid_find_completions (TttSquares own)
{
  int rows = ((own >> 1 & 0333) | (own << 2 & 0444)) & ((own >> 2 & 0111) | (own << 1 & 0666));
  int columns = (own >> 3 | own << 6) & (own >> 6 | own << 3);
  int falling = TTT_FALLING_DIAGONAL & ~own;
  int rising = TTT_RISING_DIAGONAL & ~own;

  falling = falling & (falling - 1) ? 0 : falling;
  rising = rising & (rising - 1) ? 0 : rising;
  return (rows | columns | falling | rising) & TTT_ALL_SQUARES;
}
