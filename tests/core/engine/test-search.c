#include "support.h"

#include "oracle.h"
#include "ttt-opponent.h"

/* A position a few moves before the end of a random game. */
static TttPosition
make_endgame (GRand *rand, int max_moves_back)
{
  g_autoptr (TttHistory) history = play_random_game (TTT_RULES_ULTIMATE, TTT_MAX_MOVES, rand);

  return ttt_history_replay (history, ttt_history_get_cursor (history) -
                                          g_rand_int_range (rand, 1, max_moves_back + 1));
}

static int
count_free_squares (const TttPosition *position)
{
  int count = 0;

  for (int board = 0; board < TTT_N_SQUARES; board++)
    if (!ttt_grid_contains (position->closed, board))
      count += ttt_grid_count (ttt_position_get_free (position, board));
  return count;
}

START_TEST (it_takes_a_win_and_avoids_a_loss)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (_i);
  TttOpponent opponent = { _i, .milliseconds = 1 };
  int n_mattered = 0;

  for (int i = 0; i < 500; i++)
    {
      TttPosition position = make_endgame (rand, 4);
      TttRating chosen =
          oracle_rate (&position, ttt_opponent_choose (&opponent, &position, rand), 2);
      TttMove moves[TTT_MAX_MOVES];

      for (int n = ttt_position_list_moves (&position, moves); n > 0; n--)
        {
          TttRating other = oracle_rate (&position, moves[n - 1], 2);

          require (chosen.result >= other.result);
          n_mattered += chosen.result > other.result;
        }
    }
  ck_assert_int_gt (n_mattered, 200);
}
END_TEST

START_TEST (what_it_calls_exact_is_exact)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (_i);
  int n_checked[3] = { 0 };

  for (int i = 0; i < 400; i++)
    {
      TttPosition position = make_endgame (rand, 8);
      TttSearch search = {
        .positions = 50 << i % 8,
        .rating_share = 50 * (_i % 3),
        .noise = 50,
        .seed = i,
        .is_selective = _i >= 3,
      };
      int n_free = count_free_squares (&position);
      TttRatings ratings;

      ttt_search_run (&search, &position, &ratings);
      for (int j = 0; j < ratings.n_moves; j++)
        {
          TttRating rating = ratings.moves[j];
          int horizon = rating.result == TTT_RESULT_DRAW ? n_free : rating.distance;

          require (rating.result <= ratings.moves[ratings.best].result);
          if (rating.exact && horizon <= 10)
            {
              TttRating expected = oracle_rate (&position, rating.move, horizon);

              require (memcmp (&rating, &expected, sizeof rating) == 0);
              n_checked[rating.result]++;
            }
        }
    }
  ck_assert_int_gt (MIN (n_checked[0], MIN (n_checked[1], n_checked[2])), 50);
}
END_TEST

/* These wins are too long for the oracle, and long enough for reductions to pass over a quicker
 * one.
 */
START_TEST (reductions_change_no_distance)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int n_long = 0;

  for (int i = 0; i < 150; i++)
    {
      TttPosition position = make_endgame (rand, 24);
      TttRatings selective;
      TttRatings full;

      ttt_search_run (&(TttSearch){ .positions = 30000, .is_selective = TRUE }, &position,
                      &selective);
      ttt_search_run (&(TttSearch){ .positions = 100000, .rating_share = 100 }, &position, &full);
      for (int j = 0; j < full.n_moves; j++)
        if (selective.moves[j].exact && full.moves[j].exact)
          {
            require (memcmp (&selective.moves[j], &full.moves[j], sizeof (TttRating)) == 0);
            n_long += full.moves[j].distance >= 9;
          }
    }
  ck_assert_int_gt (n_long, 10);
}
END_TEST

START_TEST (a_selective_search_looks_further)
{
  TttPosition position = read_position ("ultimate: 55 51");
  TttSearch full = { .positions = 50000 };
  TttSearch selective = { .positions = 50000, .is_selective = TRUE };
  TttRatings ratings;

  ck_assert_int_gt (ttt_search_run (&selective, &position, &ratings).depth,
                    ttt_search_run (&full, &position, &ratings).depth);
}
END_TEST

/* Reductions leave guesses behind even at a depth that covers the game, so they have to end. */
START_TEST (a_selective_search_solves_an_endgame)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  TttSearch search = { .positions = 1000000, .is_selective = TRUE };
  int n_drawn = 0;

  for (int i = 0; i < 1000; i++)
    {
      TttPosition position = make_endgame (rand, 12);
      int n_free = count_free_squares (&position);
      TttRatings ratings;

      if (n_free > 14)
        continue;
      require (ttt_search_run (&search, &position, &ratings).depth <= n_free + 1);
      require (ratings.moves[ratings.best].exact);
      n_drawn += ttt_rating_is (ratings.moves[ratings.best], TTT_RESULT_DRAW);
    }
  ck_assert_int_gt (n_drawn, 20);
}
END_TEST

START_TEST (a_budget_in_positions_repeats)
{
  TttPosition position = read_position ("ultimate: 55 51");
  TttSearch search = { .positions = 20000, .noise = 30, .seed = 7, .is_selective = _i };
  TttRatings first = { 0 };
  TttRatings second = { 0 };

  ck_assert_int_lt (ttt_search_run (&search, &position, &first).n_positions, 21000);
  ttt_search_run (&search, &position, &second);
  ck_assert_mem_eq (&first, &second, sizeof first);
}
END_TEST

static gboolean
count_down (gpointer n_left)
{
  return --*(int *) n_left < 0;
}

START_TEST (it_stops_when_asked)
{
  TttPosition position = read_position ("ultimate:");
  int n_left = 100;
  TttSearch search = { .positions = G_MAXINT, .stop = { count_down, &n_left } };
  TttRatings ratings;

  ck_assert_int_lt (ttt_search_run (&search, &position, &ratings).n_positions, 100000);
  ck_assert_int_eq (ratings.n_moves, 81);
}
END_TEST

/* Medium's place is fixed by the benchmark's novice. Hard must usually beat it, but not always. */
static const struct
{
  TttLevel level;
  int least_percent;
  int most_percent;
} matches[] = {
  { TTT_LEVEL_MEDIUM, 85, 100 },
  { TTT_LEVEL_HARD, 85, 93 },
};

START_TEST (each_level_beats_the_one_below)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int n_games = 400;
  int half_points = 0;

  for (int game = 0; game < n_games; game++)
    {
      TttPosition position = ttt_position_start (TTT_RULES_ULTIMATE, game % 2);

      while (!ttt_position_is_over (&position))
        ttt_position_apply (
            &position, ttt_opponent_choose (&(TttOpponent){ matches[_i].level - position.turn },
                                            &position, rand));
      half_points +=
          2 * (position.outcome == TTT_OUTCOME_X_WINS) + (position.outcome == TTT_OUTCOME_DRAW);
    }
  ck_assert_int_ge (50 * half_points, matches[_i].least_percent * n_games);
  ck_assert_int_le (50 * half_points, matches[_i].most_percent * n_games);
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, it_takes_a_win_and_avoids_a_loss, TTT_LEVEL_MEDIUM, TTT_N_LEVELS);
  tcase_add_loop_test (tests, what_it_calls_exact_is_exact, 0, 5);
  tcase_add_test (tests, reductions_change_no_distance);
  tcase_add_test (tests, a_selective_search_looks_further);
  tcase_add_test (tests, a_selective_search_solves_an_endgame);
  tcase_add_loop_test (tests, a_budget_in_positions_repeats, FALSE, TRUE + 1);
  tcase_add_test (tests, it_stops_when_asked);
  add_table_test (tests, each_level_beats_the_one_below, matches);
}
