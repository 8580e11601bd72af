#include "support.h"

#include "ttt-board-text.h"

static char *
read_first_board (const TttPosition *position)
{
  return ttt_board_text_for_board (position, 0);
}

static char *
undo_top_right (const TttPosition *position)
{
  return ttt_board_text_for_undo (position, 2);
}

#define TWO_BOARDS "ultimate: O75 X51 O11 X15 O55 X57 O79 X97 O71 X13 O35 X54 O47 X95 O87 X17 O49"

static const struct
{
  char *(*read) (const TttPosition *position);
  const char *game;
  const char *text;
} readings[] = {
  { read_first_board, "1 5 8",
    "Top row: X, empty, empty. Middle row: empty, O, empty. Bottom row: empty, X, empty." },
  { read_first_board, "vanishing: 1 5 8",
    "Top row: X, empty, empty. Middle row: empty, O, empty. Bottom row: empty, X, empty. The marks "
    "leave in this order: Top left, Center, Bottom middle." },
  { read_first_board, "ultimate: 13",
    "Top left board. Top row: empty, empty, X. Middle row: empty, empty, empty. Bottom row: empty, "
    "empty, empty." },
  { ttt_board_text_for_big_board, TWO_BOARDS,
    "The big board. Top row: X, open, open. Middle row: open, X, open. Bottom row: O, open, open. "
    "Play in the bottom right board." },
  { ttt_board_text_for_last_move, "", "Nobody has moved yet." },
  { ttt_board_text_for_last_move, "ultimate: O13", "O played: Top right in the top left board." },
  { ttt_board_text_for_threats, "1 5", "There are no threats." },
  { ttt_board_text_for_threats, "1 4 2 5",
    "Squares where one more X would win: Top right. Squares where one more O would win: Middle "
    "right." },
  { ttt_board_text_for_threats, "misere: 1 4 2",
    "Squares where one more X would lose: Top right." },
  /* The top row's X is about to leave. */
  { ttt_board_text_for_threats, "vanishing: 1 4 2 9 7 8", "There are no threats." },
  { ttt_board_text_for_threats, TWO_BOARDS,
    "Squares where one more X would win a board: Top right in the bottom right board. Boards that "
    "would win the game for X: "
    "Bottom right board. Squares where one more O would win a board: Bottom middle in the middle "
    "left board." },
  { ttt_board_text_for_threats, "1 4 2 5 3",
    "The game is already over. The line: Top left, Top middle, Top right." },
  { ttt_board_text_for_final_line, TWO_BOARDS " X93",
    "The line: Top left board, Center board, Bottom right board." },
  { undo_top_right, "1", "Taken back: O, Top right." },
  { undo_top_right, "vanishing: 1 4 2 9 7 8",
    "Taken back: X, Top right. Back on the board: X, Top left." },
};

START_TEST (the_board_is_read_truly)
{
  TttPosition position = read_position (readings[_i].game);

  assert_text (readings[_i].read (&position), readings[_i].text);
}
END_TEST

void
add_tests (TCase *tests)
{
  add_table_test (tests, the_board_is_read_truly, readings);
}
