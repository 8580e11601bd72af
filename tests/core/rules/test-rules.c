#include "support.h"

#include "perft.h"
#include "ttt-notation.h"

static void
count_games (const TttPosition *position, int by_outcome[3])
{
  TttMove moves[TTT_MAX_MOVES];

  if (ttt_position_is_over (position))
    by_outcome[position->outcome]++;
  for (int n = ttt_position_list_moves (position, moves); n > 0; n--)
    {
      TttPosition next = ttt_position_after (position, moves[n - 1]);

      count_games (&next, by_outcome);
    }
}

START_TEST (classic_has_the_known_games)
{
  TttPosition start = read_position ("");
  int games[3] = { 0 };

  count_games (&start, games);
  ck_assert_int_eq (games[TTT_OUTCOME_X_WINS], 131184);
  ck_assert_int_eq (games[TTT_OUTCOME_O_WINS], 77904);
  ck_assert_int_eq (games[TTT_OUTCOME_DRAW], 46080);
}
END_TEST

static void
count_positions (TttRulesId rules, guint expected, int by_outcome[4])
{
  g_autoptr (GArray) positions = list_positions (rules, TTT_MARK_X);

  ck_assert_uint_eq (positions->len, expected);
  for (guint i = 0; i < positions->len; i++)
    by_outcome[g_array_index (positions, TttPosition, i).outcome]++;
}

START_TEST (classic_has_the_known_positions)
{
  int positions[4] = { 0 };

  count_positions (TTT_RULES_CLASSIC, 5478, positions);
  ck_assert_int_eq (positions[TTT_OUTCOME_X_WINS], 626);
  ck_assert_int_eq (positions[TTT_OUTCOME_O_WINS], 316);
  ck_assert_int_eq (positions[TTT_OUTCOME_DRAW], 16);
}
END_TEST

START_TEST (vanishing_has_the_known_positions)
{
  int positions[4] = { 0 };

  count_positions (TTT_RULES_VANISHING, 128170, positions);
  ck_assert_int_eq (positions[TTT_OUTCOME_X_WINS] + positions[TTT_OUTCOME_O_WINS], 12096);
  ck_assert_int_eq (positions[TTT_OUTCOME_DRAW], 0);
}
END_TEST

START_TEST (ultimate_has_the_known_move_counts)
{
  TttPosition start = read_position ("ultimate:");

  ck_assert_int_eq (perft (&start, _i), perft_known[_i]);
}
END_TEST

/* Three places of a magic square add up to 15 exactly when they are in line. */
static gboolean
is_in_line (int a, int b, int c)
{
  static const int magic[] = { 2, 7, 6, 9, 5, 1, 4, 3, 8 };

  return magic[a] + magic[b] + magic[c] == 15;
}

START_TEST (exactly_eight_triples_win)
{
  TttMark mark = _i;
  int n_wins = 0;

  for (int a = 0; a < 9; a++)
    for (int b = a + 1; b < 9; b++)
      for (int c = b + 1; c < 9; c++)
        {
          TttPosition position = ttt_position_start (TTT_RULES_CLASSIC, mark);

          position.marks[mark][0] = 1 << a | 1 << b;
          ck_assert_int_eq (ttt_grid_contains (ttt_grid_find_completions (1 << a | 1 << b), c),
                            is_in_line (a, b, c));
          ttt_position_apply (&position, c);
          ck_assert_int_eq (ttt_outcome_winner (position.outcome) == mark, is_in_line (a, b, c));
          n_wins += ttt_position_is_over (&position);
        }
  ck_assert_int_eq (n_wins, 8);
}
END_TEST

START_TEST (a_win_on_the_last_square_has_both_diagonals)
{
  TttPosition position = read_position ("1 2 3 4 7 6 9 8 5");

  ck_assert_int_eq (position.outcome, TTT_OUTCOME_X_WINS);
  ck_assert_int_eq (ttt_grid_cover (ttt_position_get_final_lines (&position)),
                    TTT_CORNERS | 1 << TTT_CENTER);
}
END_TEST

static const struct
{
  const char *game;
  TttOutcome outcome;
} endings[] = {
  { "1 2 3 5 4 6 8 7 9", TTT_OUTCOME_DRAW },
  { "O1 4 2 5 3", TTT_OUTCOME_O_WINS },
  { "misere: 1 4 2 5 3", TTT_OUTCOME_O_WINS },
  { "misere: 1 2 3 4 7 6 9 8 5", TTT_OUTCOME_O_WINS },
  { "misere: 1 2 3 5 4 6 8 7 9", TTT_OUTCOME_DRAW },
  { "vanishing: 1 4 2 5 3", TTT_OUTCOME_X_WINS },
  { "vanishing: 1 4 2 5 9 7 3", TTT_OUTCOME_PLAYING },
  { ULTIMATE_WIN, TTT_OUTCOME_X_WINS },
  { ULTIMATE_DRAW, TTT_OUTCOME_DRAW },
};

START_TEST (games_end_as_they_should)
{
  ck_assert_int_eq (read_position (endings[_i].game).outcome, endings[_i].outcome);
}
END_TEST

START_TEST (the_oldest_mark_leaves)
{
  TttPosition early = read_position ("vanishing: 1 4 2 5");
  TttPosition full = read_position ("vanishing: 1 4 2 5 9 7");
  TttPosition after = ttt_position_after (&full, 2);

  ck_assert_int_eq (ttt_position_get_leaving (&early), TTT_NO_MOVE);
  ck_assert_int_eq (ttt_position_get_leaving (&full), 0);
  ck_assert_int_eq (ttt_position_get_mark (&after, 0), TTT_MARK_NONE);
  ck_assert_int_eq (ttt_position_get_leaving (&after), 3);
}
END_TEST

static const struct
{
  const char *game;
  TttMove move;
  TttRefusal refusal;
} refusals[] = {
  { "5", 4, TTT_MOVE_TAKEN },
  { "5", 9, TTT_MOVE_NO_SUCH_SQUARE },
  { "5", -1, TTT_MOVE_NO_SUCH_SQUARE },
  { "1 4 2 5 3", 8, TTT_MOVE_GAME_OVER },
  { "vanishing: 1 4 2 5 9 7", 0, TTT_MOVE_TAKEN },
  { "ultimate: 55", 0, TTT_MOVE_WRONG_BOARD },
  { "ultimate: 55", 81, TTT_MOVE_NO_SUCH_SQUARE },
  { "ultimate: 55 51 15 53 35 52 25", 4 * 9 + 8, TTT_MOVE_CLOSED_BOARD },
};

START_TEST (a_refused_move_changes_nothing)
{
  g_autoptr (TttHistory) history = read_game (refusals[_i].game);
  TttPosition before = *ttt_history_get_position (history);
  int length = ttt_history_get_length (history);

  ck_assert_int_eq (ttt_history_play (history, refusals[_i].move), refusals[_i].refusal);
  assert_same_position (ttt_history_get_position (history), &before);
  ck_assert_int_eq (ttt_history_get_length (history), length);
}
END_TEST

static void
check_listed_moves (const TttPosition *position)
{
  TttMove moves[TTT_MAX_MOVES];
  int n_moves = ttt_position_list_moves (position, moves);
  int n_accepted = 0;

  for (TttMove move = -2; move < TTT_MAX_MOVES + 2; move++)
    if (ttt_position_check (position, move) == TTT_MOVE_ALLOWED)
      require (n_accepted < n_moves && moves[n_accepted++] == move);
  ck_assert_int_eq (n_accepted, n_moves);
  ck_assert_int_eq (n_moves == 0, ttt_position_is_over (position));
}

static void
check_undo (TttHistory *history, TttMove move)
{
  TttPosition before = *ttt_history_get_position (history);

  ck_assert_int_eq (ttt_history_play (history, move), TTT_MOVE_ALLOWED);
  ttt_history_seek (history, ttt_history_find_undo (history, TTT_MARK_NONE));
  assert_same_position (ttt_history_get_position (history), &before);
  ttt_history_seek (history, ttt_history_find_redo (history, TTT_MARK_NONE));
  ck_assert_int_eq (ttt_position_get_last_move (ttt_history_get_position (history)), move);
}

static void
check_round_trip (const TttHistory *history)
{
  g_autofree char *text = ttt_notation_write (history, ttt_history_get_cursor (history));
  g_autoptr (TttHistory) copy = read_game (text);

  assert_same_position (ttt_history_get_position (copy), ttt_history_get_position (history));
  assert_game (copy, text);
}

START_TEST (every_rule_set_keeps_the_contract)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (_i);

  for (int game = 0; game < 100; game++)
    {
      g_autoptr (TttHistory) history = ttt_history_new (_i, game % 2);
      const TttPosition *position = ttt_history_get_position (history);

      for (;;)
        {
          check_listed_moves (position);
          check_round_trip (history);
          if (ttt_position_is_over (position))
            break;
          check_undo (history, pick_any_move (position, rand));
        }
    }
}
END_TEST

START_TEST (broken_text_names_no_rule_set)
{
  TttRulesId rules;

  ck_assert (ttt_rules_find ("Misère", &rules));
  ck_assert (!ttt_rules_find ("Misère\xe2\x82", &rules));
  ck_assert (!ttt_rules_find ("è\xf7\xbf\xbf\xbf", &rules));
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_test (tests, broken_text_names_no_rule_set);
  tcase_add_test (tests, classic_has_the_known_games);
  tcase_add_test (tests, classic_has_the_known_positions);
  tcase_add_test (tests, vanishing_has_the_known_positions);
  tcase_add_loop_test (tests, ultimate_has_the_known_move_counts, 1, 8);
  tcase_add_loop_test (tests, exactly_eight_triples_win, TTT_MARK_X, TTT_MARK_O + 1);
  tcase_add_test (tests, a_win_on_the_last_square_has_both_diagonals);
  add_table_test (tests, games_end_as_they_should, endings);
  tcase_add_test (tests, the_oldest_mark_leaves);
  add_table_test (tests, a_refused_move_changes_nothing, refusals);
  tcase_add_loop_test (tests, every_rule_set_keeps_the_contract, 0, TTT_N_RULES);
}
