/* What each player could do with one more move. Everything here asks the rules, so it holds for all
 * of them. */
#pragma once

#include "ttt-position.h"

/* The lines that @mark would have on the board of @move by playing it next. */
TttLines ttt_threats_find_lines (const TttPosition *position, TttMark mark, TttMove move);

/* The squares of a lone board on which @mark would win by moving next. */
TttSquares ttt_threats_find_wins (const TttPosition *position, TttMark mark);

/* The lines that those wins would make. */
TttLines ttt_threats_find_winning_lines (const TttPosition *position, TttMark mark);

/* The squares of a lone board on which @mark, moving next, would make two threats. */
TttSquares ttt_threats_find_forks (const TttPosition *position, TttMark mark);

/* The squares of @board that would win that board for @mark. */
TttSquares ttt_threats_find_board_wins (const TttPosition *position, TttMark mark, int board);

/* The lines that those squares would make. */
TttLines ttt_threats_find_board_lines (const TttPosition *position, TttMark mark, int board);

/* The boards in play in which @mark has such a square. */
TttSquares ttt_threats_find_boards (const TttPosition *position, TttMark mark);

/* The position after @mark plays @move, even if that is out of turn. */
TttPosition ttt_threats_suppose (const TttPosition *position, TttMark mark, TttMove move);

/* What the helper shows the player to move, on one board. */
typedef struct
{
  TttLines lines;    /* Those that they can finish, or else those that they must block */
  TttSquares wanted; /* The squares that do that */
  guint8 owner;      /* The mark whose lines they are */
  TttSquares unsafe; /* The squares that lose at once in Misère, or give a board away in Ultimate */
} TttHelp;

/* It is empty for a board that is not in play. */
TttHelp ttt_threats_find_help (const TttPosition *position, int board);
