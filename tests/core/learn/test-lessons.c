#include "support.h"

#include "oracle.h"
#include "ttt-advisor.h"
#include "ttt-exercise-text.h"
#include "ttt-lessons.h"
#include "ttt-threats.h"

static const TttStop never = { 0 };

/* The six rules, as the lessons word them. */
typedef enum
{
  WIN,
  BLOCK,
  FORK,
  STOP_FORK,
  CENTER,
  CORNER,
  ANY,
} Rule;

static gboolean
stops_fork (const TttPosition *position, TttMove move)
{
  TttPosition after = ttt_position_after (position, move);
  TttSquares forks = ttt_threats_find_forks (&after, after.turn);
  TttSquares threats = ttt_threats_find_wins (&after, position->turn);

  return ttt_threats_find_forks (position, after.turn) != 0 &&
         (forks == 0 || (threats != 0 && (threats & forks) == 0));
}

static TttSquares
apply_rule (const TttPosition *position, Rule rule)
{
  TttSquares free = ttt_position_get_free (position, 0);
  TttSquares squares[] = {
    [WIN] = ttt_threats_find_wins (position, position->turn),
    [BLOCK] = ttt_threats_find_wins (position, ttt_mark_other (position->turn)),
    [FORK] = ttt_threats_find_forks (position, position->turn),
    [CENTER] = ttt_grid_bit (TTT_CENTER),
    [CORNER] = TTT_CORNERS,
    [ANY] = TTT_ALL_SQUARES,
  };

  for (TttSquares left = free; left; left &= left - 1)
    if (stops_fork (position, ttt_grid_first (left)))
      squares[STOP_FORK] |= ttt_grid_bit (ttt_grid_first (left));
  return squares[rule] & free;
}

static Rule
find_rule (const TttPosition *position, Rule skipped)
{
  Rule rule = WIN;

  while (rule < ANY && (rule == skipped || apply_rule (position, rule) == 0))
    rule++;
  return rule;
}

/* Over every choice that the rules leave to X, and every move of O's. */
static int
count_losses (const TttPosition *position, Rule skipped)
{
  int count = 0;

  if (ttt_position_is_over (position))
    return position->outcome == TTT_OUTCOME_O_WINS;
  for (TttSquares left = apply_rule (
           position, position->turn == TTT_MARK_X ? find_rule (position, skipped) : ANY);
       left; left &= left - 1)
    {
      TttPosition next = ttt_position_after (position, ttt_grid_first (left));

      count += count_losses (&next, skipped);
    }
  return count;
}

START_TEST (the_six_rules_never_lose)
{
  TttPosition first = read_position ("X");
  TttPosition second = read_position ("O");

  ck_assert_int_eq (count_losses (&first, ANY), 0);
  ck_assert_int_eq (count_losses (&second, ANY), 0);
  ck_assert_int_gt (count_losses (&second, STOP_FORK), 0);
  ck_assert_int_gt (count_losses (&second, CORNER), 0);
}
END_TEST

static TttSquares
get_right_squares (const TttExercise *exercise)
{
  TttMove moves[TTT_MAX_MOVES];
  TttSquares squares = 0;

  for (int n = ttt_exercise_list_right_moves (exercise, &exercise->position, moves); n > 0; n--)
    squares |= ttt_grid_bit (moves[n - 1]);
  return squares;
}

static const struct
{
  const char *id;
  Rule first;
  Rule last;
} topics[] = {
  { "finish", WIN, WIN },
  { "block", BLOCK, BLOCK },
  { "fork", FORK, FORK },
  { "stop-fork", STOP_FORK, STOP_FORK },
  { "openings", CENTER, CORNER },
  { "mixed", WIN, CORNER },
  { "hold-perfect", CENTER, CORNER },
};

START_TEST (a_classic_lesson_practises_its_own_rule)
{
  const TttLesson *lesson = ttt_lesson_find (topics[_i].id);

  for (int i = 0; i < ttt_lesson_get_length (lesson); i++)
    {
      TttExercise exercise = ttt_lesson_get_exercise (lesson, i);
      Rule rule = find_rule (&exercise.position, ANY);

      ck_assert_msg (rule >= topics[_i].first && rule <= topics[_i].last, "%s", exercise.id);
      ck_assert_msg ((apply_rule (&exercise.position, rule) & ~get_right_squares (&exercise)) == 0,
                     "%s", exercise.id);
    }
}
END_TEST

static void
check_against_oracle (const TttExercise *exercise, TttMove move, const TttJudgement *judgement)
{
  TttRating truth = oracle_rate (&exercise->position, move, ORACLE_FOREVER);
  TttPosition end = exercise->position;

  require (judgement->is_right ==
           (truth.result >= (exercise->task == TTT_TASK_WIN ? TTT_RESULT_WIN : TTT_RESULT_DRAW)));
  for (int i = 0; i < judgement->sequel.n_moves; i++)
    ttt_position_apply (&end, judgement->sequel.moves[i]);
  if (truth.result == TTT_RESULT_LOSS && truth.distance <= 7)
    require (end.outcome == TTT_OUTCOME_O_WINS);
}

static gboolean
check_move (const TttExercise *exercise, TttMove move)
{
  TttJudgement judgement = ttt_exercise_judge (exercise, &exercise->position, move, never);
  g_autofree char *text =
      ttt_exercise_text_for_judgement (exercise, &exercise->position, &judgement);
  TttPosition position = exercise->position;

  require (judgement.sequel.moves[0] == move && g_str_has_suffix (text, " ") == FALSE &&
           *text != 0);
  for (int i = 0; i < judgement.sequel.n_moves; i++)
    {
      require (ttt_position_check (&position, judgement.sequel.moves[i]) == TTT_MOVE_ALLOWED);
      ttt_position_apply (&position, judgement.sequel.moves[i]);
    }
  if (!ttt_task_is_rule (exercise->task) && ttt_position_has_solver (&exercise->position))
    check_against_oracle (exercise, move, &judgement);
  return judgement.is_right;
}

START_TEST (every_move_of_every_exercise_is_judged_truly)
{
  const TttLesson *lesson = &ttt_lessons[_i];

  for (int i = 0; i < ttt_lesson_get_length (lesson); i++)
    {
      TttExercise exercise = ttt_lesson_get_exercise (lesson, i);
      TttMove moves[TTT_MAX_MOVES];
      int n_moves = ttt_position_list_moves (&exercise.position, moves);
      int n_right = 0;

      ck_assert (exercise.position.turn == TTT_MARK_X && exercise.position.rules == lesson->rules);
      for (int j = 0; j < n_moves; j++)
        n_right += check_move (&exercise, moves[j]);
      ck_assert_int_eq (n_right,
                        ttt_exercise_list_right_moves (&exercise, &exercise.position, moves));
      ck_assert (n_right < n_moves || exercise.task == TTT_TASK_HOLD_TO_THE_END);
      ck_assert (check_move (&exercise,
                             ttt_exercise_hint (&exercise, &exercise.position, never).rating.move));
    }
}
END_TEST

START_TEST (no_exercise_of_ultimate_praises_a_lost_position)
{
  for (const TttLesson *lesson = ttt_lesson_find ("ultimate-sending"); lesson != NULL;
       lesson = ttt_lesson_get_next (lesson))
    for (int i = 0; i < ttt_lesson_get_length (lesson); i++)
      {
        TttExercise exercise = ttt_lesson_get_exercise (lesson, i);
        TttMove moves[TTT_MAX_MOVES];
        TttRatings ratings;

        ttt_search_rate (&exercise.position, 200000, never, &ratings);
        for (int n = ttt_exercise_list_right_moves (&exercise, &exercise.position, moves); n > 0;
             n--)
          ck_assert_msg (ttt_ratings_find (&ratings, moves[n - 1])->percent >= 25, "%s",
                         exercise.id);
      }
}
END_TEST

static int
count_moves (const TttPosition *position, gboolean (*test) (const TttPosition *, TttMove))
{
  TttMove moves[TTT_MAX_MOVES];
  int count = 0;

  for (int n = ttt_position_list_moves (position, moves); n > 0; n--)
    count += test (position, moves[n - 1]);
  return count;
}

static gboolean
gives_choice (const TttPosition *position, TttMove move)
{
  TttPosition after = ttt_position_after (position, move);

  return ttt_position_get_forced_board (&after) < 0;
}

static gboolean
gives_board (const TttPosition *position, TttMove move, TttSquares boards)
{
  TttPosition after = ttt_position_after (position, move);

  return ttt_grid_contains (boards, ttt_move_square (move)) &&
         ttt_threats_find_board_wins (&after, after.turn, ttt_move_square (move)) != 0;
}

static gboolean
gives_nothing (const TttPosition *position, TttMove move)
{
  return !gives_choice (position, move) && !gives_board (position, move, TTT_ALL_SQUARES);
}

static gboolean
wins_useless_board (const TttPosition *position, TttMove move)
{
  TttSquares lost = position->closed & ~position->lined[position->turn];

  for (int i = 0; i < TTT_N_LINES; i++)
    if (ttt_grid_contains (ttt_grid_lines[i], ttt_move_board (move)) && !(ttt_grid_lines[i] & lost))
      return FALSE;
  return ttt_threats_find_lines (position, position->turn, move) != 0;
}

static const char *const strategies[] = { "ultimate-choice", "ultimate-matter", "ultimate-trade",
                                          "ultimate-trap", "ultimate-finish" };

START_TEST (a_lesson_in_strategy_is_proven_and_practises_its_idea)
{
  const TttLesson *lesson = ttt_lesson_find (strategies[_i]);

  for (int i = 0; i < ttt_lesson_get_length (lesson); i++)
    {
      TttExercise exercise = ttt_lesson_get_exercise (lesson, i);
      const TttPosition *start = &exercise.position;
      TttRatings ratings;
      gboolean is_proven = ttt_exercise_rate (start, never, &ratings);
      TttRating best = ratings.moves[ratings.best];
      TttPosition after = ttt_position_after (start, best.move);
      TttPosition answered = ttt_position_after (
          &after, ttt_exercise_judge (&exercise, start, best.move, never).sequel.moves[1]);
      const gboolean practises[] = {
        !gives_choice (start, best.move) &&
            count_moves (start, gives_choice) == ratings.n_moves - 1,
        !wins_useless_board (start, best.move) && count_moves (start, wins_useless_board) > 0,
        answered.lined[TTT_MARK_O] != start->lined[TTT_MARK_O],
        gives_nothing (start, best.move) && count_moves (&after, gives_nothing) == 0,
        ttt_grid_count (start->lined[TTT_MARK_X]) > ttt_grid_count (start->lined[TTT_MARK_O]),
      };

      ck_assert_msg (is_proven && ttt_ratings_count (&ratings, TTT_RESULT_WIN) == 1 &&
                         practises[_i],
                     "%s", exercise.id);
      ck_assert (best.distance >= 3 && oracle_wins_within (&after, TTT_MARK_X, best.distance - 1));
    }
}
END_TEST

static gboolean
wins_outer_board (const TttPosition *position, TttMove move)
{
  return ttt_threats_find_lines (position, position->turn, move) != 0 &&
         ttt_move_board (move) != TTT_CENTER;
}

static gboolean
trades_center (const TttPosition *position, TttMove move)
{
  return wins_outer_board (position, move) &&
         gives_board (position, move, ttt_grid_bit (TTT_CENTER));
}

static const char *const estimates[] = { "ultimate-center", "ultimate-give" };

/* These come too early in the game to be proven. */
START_TEST (a_long_search_confirms_a_lesson_in_the_middle_game)
{
  const TttLesson *lesson = ttt_lesson_find (estimates[_i]);

  for (int i = 0; i < ttt_lesson_get_length (lesson); i++)
    {
      TttExercise exercise = ttt_lesson_get_exercise (lesson, i);
      const TttPosition *start = &exercise.position;
      TttMove right[TTT_MAX_MOVES];
      int n_right = ttt_exercise_list_right_moves (&exercise, start, right);
      TttRatings ratings;
      const gboolean practises[] = {
        ttt_move_board (right[0]) == TTT_CENTER
            ? ttt_threats_find_lines (start, TTT_MARK_X, right[0]) != 0 &&
                  count_moves (start, wins_outer_board) > 0
            : !gives_board (start, right[0], ttt_grid_bit (TTT_CENTER)) &&
                  count_moves (start, trades_center) > 0,
        gives_board (start, right[0], TTT_EDGES) && count_moves (start, gives_nothing) > 0,
      };

      ck_assert_msg (n_right == 1 && practises[_i], "%s", exercise.id);
      ttt_search_rate (start, 5000000, never, &ratings);
      for (int j = 0; j < ratings.n_moves; j++)
        ck_assert_msg (ratings.moves[j].move == right[0] ||
                           ttt_ratings_find (&ratings, right[0])->percent -
                                   ratings.moves[j].percent >=
                               TTT_SLIP_FALL,
                       "%s", exercise.id);
    }
}
END_TEST

static const struct
{
  const char *lesson;
  int index;
  TttMove move;
  int n_moves_shown;
  const char *text;
} remarks[] = {
  { "block", 0, 0, 2, "Your opponent had two in a line, and you left it open." },
  { "finish", 2, 0, 2, "You are still winning, but you could have won at once." },
  { "stop-fork", 3, 2, 4, "Your move lets your opponent make a fork: two ways to win." },
  { "vanishing-leaving", 0, 5, 2, "Your oldest mark leaves as you play, so that makes no line." },
  { "misere-lines", 3, 2, 2, "Your move lets your opponent escape." },
  { "ultimate-sending", 4, 72, 2, "You let your opponent win the top left board." },
  { "ultimate-closed", 3, 18, 1,
    "The top left board is closed, so your opponent may play anywhere." },
};

START_TEST (a_move_is_explained)
{
  TttExercise exercise =
      ttt_lesson_get_exercise (ttt_lesson_find (remarks[_i].lesson), remarks[_i].index);
  TttJudgement judgement =
      ttt_exercise_judge (&exercise, &exercise.position, remarks[_i].move, never);

  assert_text (ttt_exercise_text_for_judgement (&exercise, &exercise.position, &judgement),
               remarks[_i].text);
  ck_assert_int_eq (judgement.sequel.n_moves, remarks[_i].n_moves_shown);
}
END_TEST

START_TEST (every_id_of_release_1_1_0_names_one_exercise)
{
  static const struct
  {
    const char *lesson;
    int length;
  } released[] = {
    { "finish", 5 },
    { "block", 5 },
    { "fork", 5 },
    { "stop-fork", 5 },
    { "openings", 5 },
    { "mixed", 6 },
    { "hold-perfect", 3 },
    { "misere-lines", 5 },
    { "misere-mirror", 5 },
    { "vanishing-leaving", 5 },
    { "vanishing-aim", 5 },
    { "ultimate-sending", 5 },
    { "ultimate-closed", 5 },
    { "ultimate-three", 5 },
  };
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int i = 0; i < TTT_N_LESSONS; i++)
    for (int j = 0; j < ttt_lesson_get_length (&ttt_lessons[i]); j++)
      ck_assert (
          g_hash_table_add (ids, g_strdup (ttt_lesson_get_exercise (&ttt_lessons[i], j).id)));
  for (guint i = 0; i < G_N_ELEMENTS (released); i++)
    for (int number = 1; number <= released[i].length; number++)
      {
        g_autofree char *id = g_strdup_printf ("%s-%d", released[i].lesson, number);

        ck_assert_msg (g_hash_table_contains (ids, id), "%s is gone", id);
      }
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_test (tests, the_six_rules_never_lose);
  add_table_test (tests, a_classic_lesson_practises_its_own_rule, topics);
  tcase_add_loop_test (tests, every_move_of_every_exercise_is_judged_truly, 0, TTT_N_LESSONS);
  tcase_add_test (tests, no_exercise_of_ultimate_praises_a_lost_position);
  add_table_test (tests, a_lesson_in_strategy_is_proven_and_practises_its_idea, strategies);
  add_table_test (tests, a_long_search_confirms_a_lesson_in_the_middle_game, estimates);
  add_table_test (tests, a_move_is_explained, remarks);
  tcase_add_test (tests, every_id_of_release_1_1_0_names_one_exercise);
}
