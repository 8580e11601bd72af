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
  { "ultimate: 5-5 5–1 X1/9", "ultimate: X55 O51 X19" },
  { "1. X5 O1 2. X9", "X5 O1 X9" },
  { "misere: 1.5 2.1\n3) X 9", "misere: X5 O1 X9" },
  { "2,1", "X2 O1" },
  { "1 2 3 4 X 6 7 8 9", "X1 O2 X3 O4 X6 O7 X8 O9" },
  { "4 5 6\n1 2 3\n7 8 9", "X4 O5 X6 O1 X2 O3 X7 O8 X9" },
  { "X 5 1\n9 3 7\n4 6 8", "X5 O1 X9 O3 X7 O4 X6 O8" },
  { "1 O3\n4 O6\n8 O9", "X1 O3 X4 O6 X8 O9" },
  { "1 2 3\n4 X 6", "X1 O2 X3 O4 X6" },
  { "5,,,\n,,,\n,,,\n,,,\n1", "X5 O1" },
  { "vanishing: 1 2 3\n4 X 6\n7 8 9\n1", "vanishing: X1 O2 X3 O4 X6 O7 X8 O9 X1" },
};

START_TEST (ordinary_spellings_are_read)
{
  g_autoptr (TttHistory) history = read_game (spellings[_i][0]);

  assert_game (history, spellings[_i][1]);
}
END_TEST

#define EXAMPLE ". Write squares from 1 to 9, like this: X5 O1 X9"
#define WORDS "Some of those words are not moves. Write only the game, like this: "
#define PICTURE "That is a picture of a board. Write the moves in order, like this: "

static const char *const mistakes[][2] = {
  { "5 5", "Move 2: that square is taken." },
  { "X1 X2", "Move 2: it is O’s turn." },
  { "1 4 2 5 3 X9", "Move 6: the game is already over." },
  { "5 0", "Move 2: no such square as “0”" EXAMPLE },
  { "10", "Move 1: no such square as “10”" EXAMPLE },
  { "-1", "Move 1: no such square as “-1”" EXAMPLE },
  { "5 O", "Move 2: no such square as “O”" EXAMPLE },
  { "a1 b2", "Move 1: no such square as “a1”" EXAMPLE },
  { "5 1 9.", "Move 3: no such square as “9.”" EXAMPLE },
  { "1. 5 1 9.", "Move 3: no such square as “9.”" EXAMPLE },
  { "1. 5. 9.", "Move 1: no such square as “5.”" EXAMPLE },
  { "%s%n\033[2J", "Move 1: no such square as “%s%n?[2J”" EXAMPLE },
  { "123456789012345678901234", "Move 1: no such square as “12345678901234567890…”" EXAMPLE },
  { "X55 O51",
    "Move 1: no such square as “X55”. An Ultimate game begins like this: ultimate: X55 O51" },
  { "ultimate: 5",
    "Move 1: no such square as “5”. Write a board and a square, like this: ultimate: X55 O51" },
  { "ultimate: 55 11", "Move 2: wrong board, it must be in board 5." },
  { "ultimate: 55 51 15 53 35 52 25 59", "Move 8: wrong board, that one is closed." },
  { "chess: 5", "Unknown rules “chess”: use classic, misere, vanishing or ultimate." },
  { "Your move! ultimate: X55 O51", WORDS "ultimate: X55 O51" },
  { "Anna: misère:5", WORDS "misere: X5 O1 X9" },
  { "[Event \"a: b\"]", WORDS "X5 O1 X9" },
  { "12:30", WORDS "X5 O1 X9" },
  { ":", WORDS "X5 O1 X9" },
  { "2,2 2,1", "Those are rows and columns. Write a game like this: X5 O1 X9" },
  { "1 2 3\n4 X 6\n7 8 9", PICTURE "X5 O1 X9" },
  { "\uFEFF1\t2\t3\r\n4\tx\t6\r\n7\t8\t9\r\n", PICTURE "X5 O1 X9" },
  { "1 2 3\n4 5 6\n7 8 9", PICTURE "X5 O1 X9" },
  { "7,8,9\n\n4,X,6\n\n1,2,3", PICTURE "X5 O1 X9" },
  { "١ ٢ ٣\n٤ X ٦\n٧ ٨ ٩", PICTURE "X5 O1 X9" },
  { "misere:\nO 2 3\n4 X 6\n7 8 9", PICTURE "misere: X5 O1 X9" },
  { "X . O\r\n. X .\r\n. . .\r\n", PICTURE "X5 O1 X9" },
  { "xo_\n_x_\n__o", PICTURE "X5 O1 X9" },
  { "❌⭕⬜\n⬜❌⬜\n⬜⬜⭕", PICTURE "X5 O1 X9" },
  { "│X│ │ │\n├─┼─┼─┤\n│ │O│ │\n├─┼─┼─┤\n│ │ │ │", PICTURE "X5 O1 X9" },
  { "5 1 9\n3 7 4\n6 8 8", "Move 9: that square is taken." },
  { "X5 | O1 | X9", "Move 2: no such square as “|”" EXAMPLE },
  { "\xFF\xFEX", "That is not UTF-8 text." },
};

START_TEST (a_refusal_names_the_move_and_the_cause)
{
  g_autoptr (GError) error = NULL;

  ck_assert_ptr_null (ttt_notation_read (mistakes[_i][0], strlen (mistakes[_i][0]), &error));
  ck_assert_str_eq (error->message, mistakes[_i][1]);
}
END_TEST

/* The example must itself paste as a game of @meant, whatever is on screen. */
static void
assert_example (const char *text, TttRulesId shown, TttRulesId meant)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TttHistory) example = NULL;

  ck_assert_ptr_null (ttt_notation_read_pasted (text, strlen (text), shown, &error));
  ck_assert_ptr_nonnull (strstr (error->message, "this: "));
  example = read_game (strstr (error->message, "this: ") + strlen ("this: "));
  ck_assert_msg (ttt_position_get_rules (ttt_history_get_position (example)) == &ttt_rules[meant],
                 "“%s” over %s: %s", text, ttt_rules[shown].id, error->message);
}

START_TEST (an_example_is_of_the_rules_in_question)
{
  static const char *const forms[] = {
    "Your move! %s: X5", "Your move! %s:X55", "[12:30] %s : 5", "%s: X0",
    "%s: 555",           "%s: X5 :)",         "%s 5",           "Game 2 of 15 %s: X"
  };
  TttRulesId shown = _i;

  for (TttRulesId named = 0; named < TTT_N_RULES; named++)
    for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
      {
        g_autofree char *text = g_strdup_printf (forms[i], ttt_rules[named].id);

        assert_example (text, shown, named);
      }
  assert_example ("hello", shown, shown);
  assert_example ("see you at 12:30", shown, shown);
  assert_example ("misere: X55", shown, TTT_RULES_MISERE);
  assert_example ("Your move! X55 O51", shown, TTT_RULES_ULTIMATE);
  assert_example ("X55 O5", shown, TTT_RULES_ULTIMATE);
  assert_example ("X5 O55", shown, shown == TTT_RULES_ULTIMATE ? TTT_RULES_CLASSIC : shown);
}
END_TEST

START_TEST (a_nul_does_not_end_the_text)
{
  g_autoptr (GError) error = NULL;

  ck_assert_ptr_null (ttt_notation_read ("5\0 1", 4, &error));
  ck_assert_str_eq (error->message, "That is not UTF-8 text.");
}
END_TEST

START_TEST (the_limit_is_one_mebibyte)
{
  g_autofree char *blank = g_strnfill (1024 * 1024 + 1, ' ');
  g_autoptr (TttHistory) longest = read_game (blank + 1);
  g_autoptr (GError) error = NULL;

  assert_game (longest, "");
  ck_assert_ptr_null (ttt_notation_read (blank, strlen (blank), &error));
  ck_assert_str_eq (error->message, "The text is too long: the limit is 1 MiB.");
}
END_TEST

static const char *const pasted_over_ultimate[][2] = {
  { "X55 O51", "ultimate: X55 O51" },
  { "1. 5-5", "ultimate: X55" },
  { "X5 O1", "X5 O1" },
  { "X", "" },
};

START_TEST (ultimate_need_not_be_named_while_it_is_shown)
{
  const char *text = pasted_over_ultimate[_i][0];
  g_autoptr (TttHistory) history =
      ttt_notation_read_pasted (text, strlen (text), TTT_RULES_ULTIMATE, NULL);

  assert_game (history, pasted_over_ultimate[_i][1]);
}
END_TEST

static const char *const wrapped[][2] = {
  { "X5 O1.", "X5 O1" },
  { "\"X5 O1\"", "X5 O1" },
  { "„misere: X5 O1“!\r\n", "misere: X5 O1" },
  { "> X5 O1", "X5 O1" },
  { "> > X5 O1\r\n> > X9", "X5 O1 X9" },
  { "`ultimate: X55`", "ultimate: X55" },
  { "```\nX5 O1\n```", "X5 O1" },
  { "X5 O1 👍🏽❤️", "X5 O1" },
  { "🎲X5 O1❌⭕", "X5 O1" },
  { "「Ⓞ５。」", "O5" },
  { "'vanishing:'", "vanishing:" },
  { "(1. X5 O1 2. X9.)", "X5 O1 X9" },
};

START_TEST (what_a_message_puts_around_a_game_is_passed_over)
{
  const char *text = wrapped[_i][0];
  g_autoptr (TttHistory) history =
      ttt_notation_read_pasted (text, strlen (text), TTT_RULES_CLASSIC, NULL);

  ck_assert_ptr_nonnull (history);
  assert_game (history, wrapped[_i][1]);
}
END_TEST

static const char *const pasted_mistakes[][2] = {
  { "\"misere X5 O1\"", "Move 1: no such square as “misere”*" },
  { "X5 O1 ok?", "Move 3: no such square as “ok”*" },
  { "> chess: 5.", "Unknown rules “chess”*" },
  { "`5 5`", "Move 2: that square is taken." },
  { "1. X5 O1 2.", "Move 3: no such square as “2.”*" },
  { "⭕5", "Move 1: no such square as “⭕5”*" },
  { "-1", "Move 1: no such square as “-1”*" },
  { "👍", "Move 1: no such square as “👍”*" },
  { ". . .\n. X .\n. . .", PICTURE "*" },
  { "```\n1 2 3\n4 X 6\n7 8 9\n```", PICTURE "*" },
};

START_TEST (nothing_that_may_have_a_meaning_is_passed_over)
{
  const char *text = pasted_mistakes[_i][0];
  g_autoptr (GError) error = NULL;

  ck_assert_ptr_null (ttt_notation_read_pasted (text, strlen (text), TTT_RULES_CLASSIC, &error));
  ck_assert_msg (g_pattern_match_simple (pasted_mistakes[_i][1], error->message), "%s",
                 error->message);
}
END_TEST

static const struct
{
  int n_moves;
  gboolean is_whole;
} copies[] = {
  { 0, TRUE }, { 520000, TRUE }, { 524282, TRUE }, { 524283, FALSE }, { 600001, FALSE }
};

START_TEST (what_is_copied_can_be_pasted)
{
  static const TttMove endless[] = { 0, 1, 2, 3, 7, 6, 5, 8 };
  int n_moves = copies[_i].n_moves;
  g_autoptr (TttHistory) history =
      ttt_history_new (n_moves > 0 ? TTT_RULES_VANISHING : TTT_RULES_CLASSIC, TTT_MARK_X);
  g_autoptr (TttHistory) pasted = NULL;
  g_autofree char *text = NULL;
  gboolean is_whole;

  for (int i = 0; i < n_moves; i++)
    ttt_history_play (history, endless[i % G_N_ELEMENTS (endless)]);
  text = ttt_notation_write_for_pasting (history, &is_whole);
  pasted = ttt_notation_read_pasted (text, strlen (text), TTT_RULES_MISERE, NULL);
  ck_assert_ptr_nonnull (pasted);
  assert_same_position (ttt_history_get_position (pasted), ttt_history_get_position (history));
  ck_assert_int_eq (is_whole, copies[_i].is_whole);
  ck_assert_int_eq (ttt_history_get_length (pasted) == n_moves, is_whole);
}
END_TEST

void
add_tests (TCase *tests)
{
  add_table_test (tests, ordinary_spellings_are_read, spellings);
  add_table_test (tests, a_refusal_names_the_move_and_the_cause, mistakes);
  tcase_add_loop_test (tests, an_example_is_of_the_rules_in_question, 0, TTT_N_RULES);
  tcase_add_test (tests, a_nul_does_not_end_the_text);
  add_table_test (tests, ultimate_need_not_be_named_while_it_is_shown, pasted_over_ultimate);
  add_table_test (tests, what_a_message_puts_around_a_game_is_passed_over, wrapped);
  add_table_test (tests, nothing_that_may_have_a_meaning_is_passed_over, pasted_mistakes);
  add_table_test (tests, what_is_copied_can_be_pasted, copies);
  tcase_add_test (tests, the_limit_is_one_mebibyte);
}
