/* The steps of a hint in an exercise that come before the square itself. */
#pragma once

#include "ttt-exercise.h"

/* Where to look. */
typedef struct
{
  int board;
  TttSquares squares;
} TttClue;

/* The idea behind @hint. */
char *ttt_clue_text_for_idea (const TttPosition *position, TttAdvice hint);

/* The board, row or column that @move is in. */
char *ttt_clue_text_for_place (const TttPosition *position, TttMove move, TttClue *clue);
