#include "support.h"

#include "ttt-notation.h"

static const char *const spellings[][2] = {
  { "X5 O1 X9", "X5 O1 X9" },
  { "x5 o1 x9", "X5 O1 X9" },
  { "5 1 9", "X5 O1 X9" },
  { "5 O1 9", "X5 O1 X9" },
  { "X 5, O 1, X 9", "X5 O1 X9" },
  { "  5,1;9\t", "X5 O1 X9" },
  { "5\r\n1\r\n9\r\n", "X5 O1 X9" },
  { "\uFEFFX5\u00A0O1\u200F X9", "X5 O1 X9" },
  { "Ｘ５，１ ٩", "X5 O1 X9" },
  { "Classic : 5", "X5" },
  { "o1 4", "O1 X4" },
  { "", "" },
  { " \r\n", "" },
  { "X", "" },
  { "o", "O" },
  { "MISÈRE:5", "misere: X5" },
  { "mise\u0300re: O", "misere: O" },
  { "\uFEFFvanishing:\r\n", "vanishing:" },
  { "ultimate: 55 o51", "ultimate: X55 O51" },
};

START_TEST (ordinary_spellings_are_read)
{
  g_autoptr (TttHistory) history = read_game (spellings[_i][0]);

  assert_game (history, spellings[_i][1]);
}
END_TEST

static const char *const mistakes[][2] = {
  { "5 5", "Move 2: that square is taken" },
  { "X1 X2", "Move 2: it is O’s turn" },
  { "1 4 2 5 3 X9", "Move 6: the game is already over" },
  { "5 0", "Move 2: no such square as “0”" },
  { "10", "Move 1: no such square as “10”" },
  { "-1", "Move 1: no such square as “-1”" },
  { "5 O", "Move 2: no such square as “O”" },
  { "5 xyz", "Move 2: no such square as “xyz”" },
  { "%s%n\033[2J", "Move 1: no such square as “%s%n?[2J”" },
  { "123456789012345678901234", "Move 1: no such square as “12345678901234567890…”" },
  { "ultimate: 5", "Move 1: no such square as “5”" },
  { "ultimate: 55 11", "Move 2: wrong board, it must be in board 5" },
  { "ultimate: 55 51 15 53 35 52 25 59", "Move 8: wrong board, that one is closed" },
  { "chess: 5", "Unknown rules “chess”: use classic, misere, vanishing or ultimate" },
  { "classic\tx: 5", "Unknown rules “classic?x”: use classic, misere, vanishing or ultimate" },
  { ":", "Unknown rules “”: use classic, misere, vanishing or ultimate" },
  { "\xFF\xFEX", "That is not UTF-8 text" },
};

START_TEST (a_refusal_names_the_move_and_the_cause)
{
  g_autoptr (GError) error = NULL;

  ck_assert_ptr_null (ttt_notation_read (mistakes[_i][0], strlen (mistakes[_i][0]), &error));
  ck_assert_str_eq (error->message, mistakes[_i][1]);
}
END_TEST

START_TEST (a_nul_does_not_end_the_text)
{
  g_autoptr (GError) error = NULL;

  ck_assert_ptr_null (ttt_notation_read ("5\0 1", 4, &error));
  ck_assert_int_eq (error->code, TTT_NOTATION_ERROR_NOT_TEXT);
}
END_TEST

START_TEST (the_limit_is_one_mebibyte)
{
  g_autofree char *blank = g_strnfill (1024 * 1024 + 1, ' ');
  g_autoptr (TttHistory) longest = read_game (blank + 1);
  g_autoptr (GError) error = NULL;

  assert_game (longest, "");
  ck_assert_ptr_null (ttt_notation_read (blank, strlen (blank), &error));
  ck_assert_int_eq (error->code, TTT_NOTATION_ERROR_TOO_LONG);
}
END_TEST

void
add_tests (TCase *tests)
{
  add_table_test (tests, ordinary_spellings_are_read, spellings);
  add_table_test (tests, a_refusal_names_the_move_and_the_cause, mistakes);
  tcase_add_test (tests, a_nul_does_not_end_the_text);
  tcase_add_test (tests, the_limit_is_one_mebibyte);
}
