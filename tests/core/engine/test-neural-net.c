/* The search's own form of a position must follow the rules, and every kind of arithmetic must give
 * the score that the weights define. */

#include "support.h"

#include "oracle.h"
#include "ttt-neural-net.h"

typedef void (*MoveCheck) (const TttPosition *before, TttMove move);

static void
check_random_games (int n_games, MoveCheck check)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int game = 0; game < n_games; game++)
    for (TttPosition position = ttt_position_start (TTT_RULES_ULTIMATE, game % 2);
         !ttt_position_is_over (&position);)
      {
        TttMove move = pick_any_move (&position, rand);

        check (&position, move);
        ttt_position_apply (&position, move);
      }
}

static void
check_moves (const TttPosition *position, TttMove unused)
{
  TttFeatures features = ttt_features_from_position (position);
  TttMove expected[TTT_MAX_MOVES];
  guint8 moves[TTT_MAX_MOVES];
  int n_moves = ttt_features_list_moves (&features, moves);

  require (n_moves == ttt_position_list_moves (position, expected));
  for (int i = 0; i < n_moves; i++)
    {
      TttEffect effect = ttt_features_foresee (&features, moves[i]);
      TttPosition after = ttt_position_after (position, moves[i]);

      require (moves[i] == expected[i]);
      require (effect.ends_game == ttt_position_is_over (&after));
      require (effect.wins == (ttt_position_get_winner (&after) == position->turn));
      require (effect.ends_game || effect.allows_win == oracle_wins_within (&after, after.turn, 1));
    }
}

START_TEST (features_follow_the_rules) { check_random_games (300, check_moves); }
END_TEST

/* Whether @mark would have a line of boards if it were given every free square. */
static gboolean
has_room_to_win (const TttPosition *position, TttMark mark)
{
  TttSquares boards = position->lined[mark];

  for (int board = 0; board < TTT_N_SQUARES; board++)
    if (!ttt_grid_contains (position->closed, board) &&
        ttt_grid_has_line (position->marks[mark][board] | ttt_position_get_free (position, board)))
      boards |= ttt_grid_bit (board);
  return ttt_grid_has_line (boards);
}

static void
check_playing (const TttPosition *before, TttMove move)
{
  TttPosition after = ttt_position_after (before, move);
  TttFeatures expected = ttt_features_from_position (&after);
  TttFeatures played = ttt_features_from_position (before);
  TttEffect effect = ttt_features_foresee (&played, move);
  guint64 old_key = ttt_features_get_key (&played);

  if (effect.ends_game)
    return;
  ttt_features_apply (&played, &effect);
  require (memcmp (played.sides, expected.sides, sizeof played.sides) == 0);
  require (played.open == expected.open);
  require (ttt_features_get_key (&played) == ttt_features_get_key (&expected));
  require (ttt_features_get_key (&played) != old_key);
  for (TttMark mark = TTT_MARK_X; mark <= TTT_MARK_O; mark++)
    {
      require (played.deciding[mark] == expected.deciding[mark]);
      require (played.threatened[mark] == expected.threatened[mark]);
      require (ttt_features_can_ever_win (&played, mark) == has_room_to_win (&after, mark));
    }
}

START_TEST (playing_on_features_is_as_playing_on_the_position)
{
  check_random_games (300, check_playing);
}
END_TEST

/* In numbers wide enough to show it if the weights could overflow a row. */
static int
evaluate_plainly (const TttNeuralNet *net, const TttFeatures *features)
{
  gint64 total = 0;

  for (int unit = 0; unit < TTT_NEURAL_NET_WIDTH; unit++)
    {
      gint64 sum = net->rows[TTT_NEURAL_NET_BIAS_ROW + features->sent_to].units[unit];

      for (int board = 0; board < TTT_N_SQUARES; board++)
        for (guint64 left = ttt_features_view (features, board, features->turn); left;
             left &= left - 1)
          sum += net->rows[board * TTT_N_BOARD_FEATURES + __builtin_ctzll (left)].units[unit];
      total += MAX (sum, 0) * net->rows[TTT_NEURAL_NET_OUTPUT_ROW + features->sent_to].units[unit];
    }
  return CLAMP (total / TTT_NEURAL_NET_UNIT, -TTT_NEURAL_NET_MAX_SCORE, TTT_NEURAL_NET_MAX_SCORE);
}

static void
check_arithmetic (const TttPosition *position, TttMove move)
{
  const TttNeuralNet *net = &ttt_neural_net_trained;
  TttPosition next = ttt_position_after (position, move);
  TttFeatures before = ttt_features_from_position (position);
  TttFeatures after = ttt_features_from_position (&next);
  int board = ttt_move_board (move);
  TttBoardChange change = { board, ttt_features_view (&before, board, next.turn),
                            ttt_features_view (&after, board, next.turn) };
  TttRow old_sums = ttt_neural_net_sum (net, &before, next.turn);
  TttRow new_sums = ttt_neural_net_sum (net, &after, next.turn);
  int score = evaluate_plainly (net, &after);
  const TttArithmetic *arithmetic;
  int rank = 0;

  for (; (arithmetic = ttt_neural_net_get_arithmetic (rank)) != NULL; rank++)
    {
      TttRow sums;

      arithmetic->update (net, &old_sums, &change, &sums);
      require (memcmp (sums.units, new_sums.units, sizeof sums.units) == 0);
      require (arithmetic->evaluate (net, &old_sums, &change, after.sent_to) == score);
    }
  require (g_str_equal (ttt_neural_net_get_arithmetic (rank - 1)->name, "portable"));
}

START_TEST (every_arithmetic_gives_the_same_score) { check_random_games (50, check_arithmetic); }
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_test (tests, features_follow_the_rules);
  tcase_add_test (tests, playing_on_features_is_as_playing_on_the_position);
  tcase_add_test (tests, every_arithmetic_gives_the_same_score);
}
