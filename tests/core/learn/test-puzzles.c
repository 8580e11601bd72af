#include "support.h"

#include "oracle.h"
#include "ttt-exercise-text.h"
#include "ttt-mistake.h"
#include "ttt-puzzles.h"
#include "ttt-symmetry.h"

enum
{
  N_PUZZLES = TTT_N_DAILY_PUZZLES + TTT_N_EXTRA_PUZZLES,
};

static const TttStop never = { 0 };

static TttDay
get_day (int year, int month, int day)
{
  g_autoptr (GDateTime) time = g_date_time_new_utc (year, month, day, 0, 0, 0);

  return ttt_day_from_time (time);
}

static TttExercise
get_puzzle (int index)
{
  return index < TTT_N_DAILY_PUZZLES ? ttt_puzzles_get_daily (get_day (2027, 1, 1) + index)
                                     : ttt_puzzles_get_practice (index - TTT_N_DAILY_PUZZLES);
}

START_TEST (each_puzzle_has_one_winning_move_and_the_length_that_it_states)
{
  for (int i = 0; i < N_PUZZLES; i++)
    {
      TttExercise puzzle = get_puzzle (i);
      /* In Misère the loser's move ends the game. */
      int distance = 2 * puzzle.length - (puzzle.position.rules != TTT_RULES_MISERE);
      int horizon = ttt_position_is_nested (&puzzle.position) ? distance : ORACLE_FOREVER;
      TttMove moves[TTT_MAX_MOVES];
      TttMove right;

      require (puzzle.position.rules != TTT_RULES_CLASSIC && puzzle.position.turn == TTT_MARK_X);
      require (ttt_exercise_list_right_moves (&puzzle, &puzzle.position, moves) == 1);
      right = moves[0];
      require (oracle_wins_within (&puzzle.position, TTT_MARK_X, distance));
      require (!oracle_wins_within (&puzzle.position, TTT_MARK_X, distance - 1));
      for (int n = ttt_position_list_moves (&puzzle.position, moves); n > 0; n--)
        {
          TttPosition next = ttt_position_after (&puzzle.position, moves[n - 1]);

          require (oracle_wins_within (&next, TTT_MARK_X, horizon - 1) == (moves[n - 1] == right));
        }
    }
}
END_TEST

static void
check_practice_win (const TttExercise *puzzle, TttMove right)
{
  const TttPosition *position = &puzzle->position;
  int distance = 2 * puzzle->length - (position->rules != TTT_RULES_MISERE);
  TttPosition next = ttt_position_after (position, right);

  require (oracle_wins_within (&next, TTT_MARK_X, distance - 1));
  require (!oracle_wins_within (position, TTT_MARK_X, distance - 1));
}

/* An Ultimate win may have too many free squares to search to the end. */
START_TEST (each_further_puzzle_has_one_right_move_and_has_its_difficulty)
{
  for (int i = TTT_N_EXTRA_PUZZLES; i < ttt_puzzles_count_practice (); i++)
    {
      TttExercise puzzle = ttt_puzzles_get_practice (i);
      int difficulty = ttt_puzzles_get_difficulty (i, puzzle.position.rules);
      gboolean is_save = difficulty % 2 == 1;
      int horizon = is_save || !ttt_position_is_nested (&puzzle.position) ? ORACLE_FOREVER : 5;
      TttMove moves[TTT_MAX_MOVES];
      TttMove right;

      require (difficulty >= 0 && puzzle.length == (is_save ? 0 : difficulty / 2 + 1));
      require (ttt_exercise_list_right_moves (&puzzle, &puzzle.position, moves) == 1);
      right = moves[0];
      if (!is_save)
        check_practice_win (&puzzle, right);
      for (int n = ttt_position_list_moves (&puzzle.position, moves); n > 0; n--)
        {
          TttPosition next = ttt_position_after (&puzzle.position, moves[n - 1]);

          if (is_save && moves[n - 1] != right)
            require (oracle_wins_within (&next, TTT_MARK_O, difficulty));
          else if (is_save || moves[n - 1] != right)
            require (!oracle_wins_within (&next, is_save ? TTT_MARK_O : TTT_MARK_X, horizon));
        }
    }
}
END_TEST

START_TEST (a_clue_holds_the_square_and_an_idea_never_names_it)
{
  for (int i = 0; i < ttt_puzzles_count_practice (); i += 3)
    {
      TttExercise puzzle = ttt_puzzles_get_practice (i);
      TttAdvice hint = ttt_exercise_hint (&puzzle, &puzzle.position, never);
      TttClue clue;
      g_autofree char *idea = ttt_exercise_text_for_idea (&puzzle.position, hint);
      g_autofree char *place =
          ttt_exercise_text_for_place (&puzzle.position, hint.rating.move, &clue);

      require (*idea != '\0' &&
               !g_regex_match_simple (
                   "(?i)\\b(top|bottom|left|right) (left|right|middle|row)|^Here", idea, 0, 0));
      require (g_str_has_prefix (place, "Look in the ") &&
               clue.board == ttt_move_board (hint.rating.move));
      require (ttt_grid_contains (clue.squares, ttt_move_square (hint.rating.move)));
    }
}
END_TEST

START_TEST (the_best_defence_lasts_exactly_as_long_as_the_puzzle_says)
{
  for (int i = 0; i < N_PUZZLES; i += 11)
    {
      TttExercise puzzle = get_puzzle (i);
      TttPosition position = puzzle.position;
      int n_moves = 0;

      for (; !ttt_position_is_over (&position); n_moves++)
        {
          TttJudgement judgement = ttt_exercise_judge (
              &puzzle, &position, ttt_exercise_hint (&puzzle, &position, never).rating.move, never);

          require (judgement.is_right);
          for (int j = 0; j < judgement.sequel.n_moves; j++)
            ttt_position_apply (&position, judgement.sequel.moves[j]);
        }
      require (position.outcome == TTT_OUTCOME_X_WINS && n_moves == puzzle.length);
    }
}
END_TEST

START_TEST (no_puzzle_comes_twice_in_two_years_however_it_is_turned)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  ck_assert_int_ge (TTT_N_DAILY_PUZZLES, 365 + 366);
  for (int i = 0; i < TTT_N_DAILY_PUZZLES + ttt_puzzles_count_practice (); i++)
    {
      TttExercise puzzle = get_puzzle (i);

      require (g_hash_table_add (seen, ttt_symmetry_identify (&puzzle.position)));
    }
}
END_TEST

START_TEST (puzzles_grow_from_monday_to_sunday)
{
  static const int lengths[] = { 2, 2, 3, 3, 4, 4, 5 };
  TttDay monday = get_day (2026, 12, 28);

  ck_assert_str_eq (ttt_puzzles_get_daily (monday).id, "2026-12-28");
  for (int i = 0; i < TTT_N_DAILY_PUZZLES; i++)
    require (ttt_puzzles_get_daily (monday + i).length == lengths[i % 7]);
}
END_TEST

/* Nothing checks the form that a translator gives a date. */
START_TEST (a_date_is_written_even_if_its_format_is_faulty)
{
  assert_text (ttt_day_format (get_day (2026, 12, 28), "%-d/%m"), "28/12");
  assert_text (ttt_day_format (get_day (2026, 12, 28), "%-d %Q"), "2026-12-28");
}
END_TEST

/* Players with different releases must still get the same puzzle. */
START_TEST (the_daily_puzzles_never_change)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_MD5);

  for (int i = 0; i < TTT_N_DAILY_PUZZLES; i++)
    g_checksum_update (sum, (const guchar *) get_puzzle (i).game, -1);
  ck_assert_str_eq (g_checksum_get_string (sum), "71b69958627b6114672fb464e4d08fd0");
}
END_TEST

static gboolean
are_alike (const char *first, const char *second)
{
  TttPosition positions[] = { read_position (first), read_position (second) };
  g_autofree char *a = ttt_symmetry_identify (&positions[0]);
  g_autofree char *b = ttt_symmetry_identify (&positions[1]);

  return g_str_equal (a, b);
}

START_TEST (positions_are_alike_when_turned_mirrored_or_swapped)
{
  ck_assert (are_alike ("X1 O2", "X9 O6"));
  ck_assert (are_alike ("X1 O2", "O1 X4"));
  ck_assert (are_alike ("1 2 9", "9 2 1"));
  ck_assert (are_alike ("ultimate: 12 25", "ultimate: 36 65"));
  ck_assert (!are_alike ("X1 O2", "X1 O6"));
  ck_assert (!are_alike ("X1 O2", "misere: X1 O2"));
  ck_assert (!are_alike ("vanishing: 1 2 9", "vanishing: 9 2 1"));
  ck_assert (!are_alike ("ultimate: 12", "ultimate: 16"));
}
END_TEST

static const struct
{
  const char *lost;
  const char *with_mistake;
  TttTask task;
} losses[] = {
  { "X1 O5 X9 O3 X7 O4 X8", "X1 O5 X9 O3", TTT_TASK_HOLD },
  { "X1 O4 X2 O5 X9 O6", "X1 O4 X2 O5 X9", TTT_TASK_WIN },
  { "misere: 1 4 2 5 3", "misere: 1 4 2 5 3", TTT_TASK_HOLD },
  { "vanishing: X7 O8 X2 O1 X3 O9 X4 O5", "vanishing: X7 O8 X2 O1 X3 O9 X4", TTT_TASK_HOLD },
  /* This one is drawn. */
  { "1 2 3 5 4 6 8 7 9", "1 2 3 5 4 6 8", TTT_TASK_WIN },
};

START_TEST (a_mistake_comes_back_in_disguise)
{
  g_autoptr (TttHistory) lost = read_game (losses[_i].lost);
  TttPosition original = read_position (losses[_i].with_mistake);
  g_autoptr (GArray) mistakes = ttt_mistake_find_all (lost, ttt_mark_other (original.turn), never);
  TttMistake mistake = g_array_index (mistakes, TttMistake, 0);
  TttPosition found =
      ttt_position_after (ttt_history_get_position (mistake.history), mistake.played);
  g_autofree char *expected = ttt_symmetry_identify (&original);

  assert_text (ttt_symmetry_identify (&found), expected);
  ck_assert_mem_ne (found.marks, original.marks, sizeof original.marks);
  ck_assert_int_eq (mistakes->len, 1);
  ck_assert_int_eq (mistake.task, losses[_i].task);
}
END_TEST

static void
check_estimated_mistake (const TttMistake *mistake)
{
  TttExercise exercise = { .position = *ttt_history_get_position (mistake->history),
                           .task = mistake->task };
  TttMove right[TTT_MAX_MOVES];
  TttMove legal[TTT_MAX_MOVES];
  int n_right = ttt_exercise_list_right_moves (&exercise, &exercise.position, right);
  TttJudgement judgement = ttt_exercise_judge (&exercise, &exercise.position, right[0], never);

  ck_assert_int_lt (n_right, ttt_position_list_moves (&exercise.position, legal));
  ck_assert (judgement.is_right && judgement.remark.rating.percent >= 20);
  ck_assert (!ttt_exercise_judge (&exercise, &exercise.position, mistake->played, never).is_right);
}

START_TEST (a_faultless_draw_gives_no_exercise)
{
  g_autoptr (TttHistory) game = read_game ("9 5 1 2 8 7 3 6 4");
  g_autoptr (GArray) mistakes = ttt_mistake_find_all (game, TTT_MARK_X, never);

  ck_assert_int_eq (mistakes->len, 0);
}
END_TEST

START_TEST (a_loss_at_ultimate_gives_up_to_three_exercises)
{
  g_autoptr (TttHistory) game = read_game (ULTIMATE_WIN);
  g_autoptr (GArray) mistakes = ttt_mistake_find_all (game, TTT_MARK_O, never);

  ck_assert_int_ge (mistakes->len, 2);
  ck_assert_int_le (mistakes->len, 3);
  for (guint i = 0; i < mistakes->len; i++)
    check_estimated_mistake (&g_array_index (mistakes, TttMistake, i));
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_test (tests, each_puzzle_has_one_winning_move_and_the_length_that_it_states);
  tcase_add_test (tests, each_further_puzzle_has_one_right_move_and_has_its_difficulty);
  tcase_add_test (tests, a_clue_holds_the_square_and_an_idea_never_names_it);
  tcase_add_test (tests, the_best_defence_lasts_exactly_as_long_as_the_puzzle_says);
  tcase_add_test (tests, no_puzzle_comes_twice_in_two_years_however_it_is_turned);
  tcase_add_test (tests, puzzles_grow_from_monday_to_sunday);
  tcase_add_test (tests, a_date_is_written_even_if_its_format_is_faulty);
  tcase_add_test (tests, the_daily_puzzles_never_change);
  tcase_add_test (tests, positions_are_alike_when_turned_mirrored_or_swapped);
  add_table_test (tests, a_mistake_comes_back_in_disguise, losses);
  tcase_add_test (tests, a_faultless_draw_gives_no_exercise);
  tcase_add_test (tests, a_loss_at_ultimate_gives_up_to_three_exercises);
}
