#include "support.h"

#include "oracle.h"
#include "ttt-opponent.h"

/* The exact chance that @mark wins, when each mark plays at its level. */
static double
find_win_chance (const TttPosition *position, TttMark mark, const TttLevel levels[2])
{
  TttMove moves[TTT_MAX_MOVES];
  int n_moves;
  double total = 0;

  if (ttt_position_is_over (position))
    return ttt_outcome_winner (position->outcome) == mark;
  n_moves = ttt_opponent_list_favourites (levels[position->turn], position, moves);
  for (int i = 0; i < n_moves; i++)
    {
      TttPosition next = ttt_position_after (position, moves[i]);

      total += find_win_chance (&next, mark, levels);
    }
  return total / n_moves;
}

static const struct
{
  TttLevel levels[2];
  double starting;
  double second;
} win_rates[] = {
  { { TTT_LEVEL_MEDIUM, TTT_LEVEL_EASY }, 89.6, 70.0 },
  { { TTT_LEVEL_MEDIUM, TTT_LEVEL_MEDIUM }, 31.1, 17.4 },
  { { TTT_LEVEL_HARD, TTT_LEVEL_EASY }, 97.4, 83.2 },
  { { TTT_LEVEL_HARD, TTT_LEVEL_MEDIUM }, 50.0, 8.8 },
  { { TTT_LEVEL_PERFECT, TTT_LEVEL_EASY }, 99.2, 88.1 },
  { { TTT_LEVEL_PERFECT, TTT_LEVEL_MEDIUM }, 87.5, 21.0 },
};

START_TEST (levels_win_at_their_known_rates)
{
  TttPosition starting = read_position ("X");
  TttPosition second = read_position ("O");

  ck_assert_double_eq_tol (100 * find_win_chance (&starting, TTT_MARK_X, win_rates[_i].levels),
                           win_rates[_i].starting, 0.051);
  ck_assert_double_eq_tol (100 * find_win_chance (&second, TTT_MARK_X, win_rates[_i].levels),
                           win_rates[_i].second, 0.051);
}
END_TEST

/* Easy tries every move, so a chance of zero covers every opposing line and every tie-break. */
START_TEST (perfect_is_never_beaten)
{
  static const TttLevel levels[] = { TTT_LEVEL_EASY, TTT_LEVEL_PERFECT };
  TttPosition start =
      ttt_position_start (_i / 2 == 0 ? TTT_RULES_CLASSIC : TTT_RULES_MISERE, _i % 2);

  ck_assert_double_eq (find_win_chance (&start, TTT_MARK_X, levels), 0);
  ck_assert_double_gt (find_win_chance (&start, TTT_MARK_O, levels), 0.5);
}
END_TEST

static void
check_favourites (TttLevel level, const TttPosition *position, int horizon)
{
  TttMove moves[TTT_MAX_MOVES];
  int best = G_MININT;

  for (int n = ttt_position_list_moves (position, moves); n > 0; n--)
    best = MAX (best, ttt_rating_rank (oracle_rate (position, moves[n - 1], horizon)));
  for (int n = ttt_opponent_list_favourites (level, position, moves); n > 0; n--)
    require (ttt_rating_rank (oracle_rate (position, moves[n - 1], horizon)) == best);
}

/* For Perfect this means that each move of a won game brings the end nearer, so it always converts.
 */
START_TEST (each_level_plays_the_best_that_it_can_see)
{
  g_autoptr (GArray) positions = list_positions (_i, TTT_MARK_X);

  for (guint i = 0; i < positions->len; i++)
    {
      check_favourites (TTT_LEVEL_MEDIUM, &g_array_index (positions, TttPosition, i), 2);
      check_favourites (TTT_LEVEL_HARD, &g_array_index (positions, TttPosition, i), 3);
      check_favourites (TTT_LEVEL_PERFECT, &g_array_index (positions, TttPosition, i),
                        ORACLE_FOREVER);
    }
}
END_TEST

static const struct
{
  const char *game;
  TttLevel lowest_level;
  TttSquares choices;
} choices[] = {
  { "9 5 1", TTT_LEVEL_PERFECT, TTT_EDGES },
  { "O1 X4 O2 X5", TTT_LEVEL_MEDIUM, 1 << 2 },
  { "1 5 2", TTT_LEVEL_MEDIUM, 1 << 2 },
  { "", TTT_LEVEL_PERFECT, TTT_CORNERS },
};

START_TEST (choices_vary_among_the_right_moves)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  TttPosition position = read_position (choices[_i].game);
  TttPosition before = position;

  for (TttLevel level = choices[_i].lowest_level; level < TTT_N_LEVELS; level++)
    {
      TttSquares chosen = 0;

      for (int i = 0; i < 100; i++)
        chosen |= 1 << ttt_opponent_choose (&(TttOpponent){ level }, &position, rand);
      ck_assert_int_eq (chosen, choices[_i].choices);
    }
  assert_same_position (&position, &before);
}
END_TEST

void
add_tests (TCase *tests)
{
  add_table_test (tests, levels_win_at_their_known_rates, win_rates);
  tcase_add_loop_test (tests, perfect_is_never_beaten, 0, 4);
  tcase_add_loop_test (tests, each_level_plays_the_best_that_it_can_see, 0, TTT_RULES_ULTIMATE);
  add_table_test (tests, choices_vary_among_the_right_moves, choices);
}
