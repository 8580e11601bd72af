#include "ttt-grid.h"

const TttSquares ttt_grid_lines[TTT_N_LINES] = {
  0007, 0070, 0700, 0111, 0222, 0444, TTT_FALLING_DIAGONAL, TTT_RISING_DIAGONAL,
};

TttLines
ttt_grid_find_lines (TttSquares squares)
{
  TttLines lines = 0;

  for (int i = 0; i < TTT_N_LINES; i++)
    if ((squares & ttt_grid_lines[i]) == ttt_grid_lines[i])
      lines |= 1 << i;
  return lines;
}

TttSquares
ttt_grid_cover (TttLines lines)
{
  TttSquares squares = 0;

  for (int i = 0; i < TTT_N_LINES; i++)
    if (lines & 1 << i)
      squares |= ttt_grid_lines[i];
  return squares;
}
