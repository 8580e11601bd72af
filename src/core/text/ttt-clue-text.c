#include "ttt-clue-text.h"

#include <glib/gi18n.h>

#include "ttt-advice-text.h"
#include "ttt-advisor.h"

enum
{
  TOP_ROW = 0007,
  LEFT_COLUMN = 0111,
};

static gboolean
wins_board (const TttPosition *position, TttMove move)
{
  return ttt_position_after (position, move).lined[position->turn] !=
         position->lined[position->turn];
}

static int
count_ways_to_win_board (const TttPosition *position)
{
  TttMove moves[TTT_MAX_MOVES];
  int n_ways = 0;

  for (int i = ttt_position_list_moves (position, moves) - 1; i >= 0; i--)
    n_ways += wins_board (position, moves[i]);
  return n_ways;
}

static const char *
word_ultimate_idea (const TttPosition *position, TttRating rating)
{
  TttPosition after = ttt_position_after (position, rating.move);

  if (wins_board (position, rating.move))
    return count_ways_to_win_board (position) > 1
               ? _ ("More than one square wins a board. Look at where each sends your opponent.")
               : _ ("You can win a board. Can you see where?");
  if (ttt_rating_is (rating, TTT_RESULT_WIN) && ttt_position_get_forced_board (&after) >= 0)
    return _ ("Send your opponent to a board where no move can save them.");
  return _ ("Before you play, look at where each square sends your opponent.");
}

static const char *
word_idea (const TttPosition *position, TttAdvice hint)
{
  const TttRules *rules = ttt_position_get_rules (position);

  if (ttt_position_is_nested (position))
    return word_ultimate_idea (position, hint.rating);
  if (hint.reason == TTT_REASON_PREPARES_FORK)
    return _ ("Get ready to make a fork on your next turn: two ways to win at once.");
  if (hint.reason == TTT_REASON_LEAVES_NO_SAFE_SQUARE)
    return _ ("Can you leave your opponent only squares that make a line?");
  if (rules->line_loses)
    return _ ("Which squares are safe for you? Which are safe for your opponent?");
  if (rules->mark_limit > 0)
    return _ ("Look at the marks that leave next. Which lines will be open then?");
  return _ ("Before you play, think what your opponent would do next.");
}

char *
ttt_clue_text_for_idea (const TttPosition *position, TttAdvice hint)
{
  TttAdvice nudge = ttt_advisor_nudge (position, hint);

  return nudge.rating.move == TTT_NO_MOVE ? ttt_hint_text (position, nudge)
                                          : g_strdup (word_idea (position, hint));
}

char *
ttt_clue_text_for_place (const TttPosition *position, TttMove move, TttClue *clue)
{
  static const char *const rows[] = {
    N_ ("Look in the top row."),
    N_ ("Look in the middle row."),
    N_ ("Look in the bottom row."),
  };
  static const char *const columns[] = {
    N_ ("Look in the left-hand column."),
    N_ ("Look in the middle column."),
    N_ ("Look in the right-hand column."),
  };
  int board = ttt_move_board (move);
  int row = ttt_move_square (move) / 3;
  int column = ttt_move_square (move) % 3;
  TttSquares open = ttt_position_get_free (position, board);
  TttSquares in_row = open & TOP_ROW << 3 * row;
  TttSquares in_column = open & LEFT_COLUMN << column;
  /* The one that leaves more to think about. */
  gboolean by_column = ttt_grid_count (in_column) > ttt_grid_count (in_row);

  if (ttt_grid_count (ttt_position_get_boards_in_play (position)) > 1)
    {
      *clue = (TttClue){ board, open };
      /* Translators: %s is the place of a small board, such as “top left”. */
      return g_strdup_printf (_ ("Look in the %s board."), ttt_reason_text_place_board (board));
    }
  *clue = (TttClue){ board, by_column ? in_column : in_row };
  return g_strdup (_ (by_column ? columns[column] : rows[row]));
}
