/* Trains Ultimate's network from nothing by self-play, and prints
 * src/core/engine/ttt-neural-net-weights.inc.
 *
 * Usage: train-neural-net GAMES SEED */

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "ttt-search.h"
#include "ttt-symmetry.h"

enum
{
  MAX_SAMPLES = 1 << 21,
  POSITIONS_PER_MOVE = 1000,
  UPDATES_PER_MOVE = 18,
  GAMES_PER_SNAPSHOT = 50,
  MAX_RANDOM_OPENING = 8,
  RANDOM_MOVE_ODDS = 25,
  N_LANES = 16,
  MAX_ACTIVE_ROWS = TTT_NEURAL_NET_BIAS_ROW + 1,
};

static const double FIRST_RATE = 0.012;
static const double LAST_RATE = 0.0001;
/* How much of a position's target comes from later in its game rather than from its own search. */
static const double HINDSIGHT = 0.6;

typedef struct
{
  TttPosition position;
  float target;
} Sample;

typedef struct
{
  _Alignas(64) float rows[TTT_NEURAL_NET_N_ROWS][TTT_NEURAL_NET_WIDTH];
  TttNeuralNet snapshot;
  TttSquares mirrored[TTT_N_SYMMETRIES][TTT_ALL_SQUARES + 1];
  Sample samples[MAX_SAMPLES];
  gint64 n_samples;
  GRand *rand;
} Trainer;

static TttPosition
mirror_position (const Trainer *self, const TttPosition *position, int symmetry)
{
  const TttSquares *mirrored = self->mirrored[symmetry];
  TttMove last = ttt_position_get_last_move (position);
  TttPosition image = *position;

  for (TttMark mark = TTT_MARK_X; mark <= TTT_MARK_O; mark++)
    {
      for (int board = 0; board < TTT_N_SQUARES; board++)
        image.marks[mark][ttt_symmetry_map_square (symmetry, board)] =
            mirrored[position->marks[mark][board]];
      image.lined[mark] = mirrored[position->lined[mark]];
    }
  image.closed = mirrored[position->closed];
  if (last != TTT_NO_MOVE)
    image.recent[0] = ttt_symmetry_map_square (symmetry, ttt_move_square (last));
  return image;
}

static int
list_active_rows (const TttFeatures *features, int rows[MAX_ACTIVE_ROWS])
{
  int n_rows = 0;

  rows[n_rows++] = TTT_NEURAL_NET_BIAS_ROW + features->sent_to;
  for (int board = 0; board < TTT_N_SQUARES; board++)
    for (guint64 left = ttt_features_view (features, board, features->turn); left; left &= left - 1)
      rows[n_rows++] = board * TTT_N_BOARD_FEATURES + __builtin_ctzll (left);
  return n_rows;
}

static void
add_row (float *restrict sums, const float *restrict row)
{
#pragma GCC unroll 32
  for (int i = 0; i < TTT_NEURAL_NET_WIDTH; i++)
    sums[i] += row[i];
}

/* Summed in lanes, because the compiler may not reorder one running total into vectors. */
static float
multiply_rows (const float *first, const float *second)
{
  float lanes[N_LANES] = { 0 };
  float total = 0;

  for (int i = 0; i < TTT_NEURAL_NET_WIDTH; i += N_LANES)
    for (int lane = 0; lane < N_LANES; lane++)
      lanes[lane] += first[i + lane] * second[i + lane];
  for (int lane = 0; lane < N_LANES; lane++)
    total += lanes[lane];
  return total;
}

/* One step of gradient descent on the cross-entropy. */
static void
update_weights (Trainer *self, const TttFeatures *features, float target, double rate)
{
  int rows[MAX_ACTIVE_ROWS];
  int n_rows = list_active_rows (features, rows);
  float *output = self->rows[TTT_NEURAL_NET_OUTPUT_ROW + features->sent_to];
  _Alignas(64) float hidden[TTT_NEURAL_NET_WIDTH] = { 0 };
  _Alignas(64) float change[TTT_NEURAL_NET_WIDTH];
  float score;
  float step;

  for (int i = 0; i < n_rows; i++)
    add_row (hidden, self->rows[rows[i]]);
  for (int i = 0; i < TTT_NEURAL_NET_WIDTH; i++)
    hidden[i] = hidden[i] > 0 ? hidden[i] : 0;

  score = multiply_rows (hidden, output);
  step = (float) (rate * (target - ttt_neural_net_expect (score * TTT_NEURAL_NET_UNIT)));
  for (int i = 0; i < TTT_NEURAL_NET_WIDTH; i++)
    {
      change[i] = (float) (hidden[i] > 0) * step * output[i];
      output[i] += step * hidden[i];
    }
  for (int i = 0; i < n_rows; i++)
    add_row (self->rows[rows[i]], change);
}

static void
train (Trainer *self, int n_updates, double rate)
{
  for (int i = 0; i < n_updates; i++)
    {
      const Sample *sample =
          &self->samples[g_rand_int (self->rand) % MIN (self->n_samples, MAX_SAMPLES)];
      TttPosition image = mirror_position (self, &sample->position,
                                           g_rand_int_range (self->rand, 0, TTT_N_SYMMETRIES));
      TttFeatures features = ttt_features_from_position (&image);

      update_weights (self, &features, sample->target, rate);
    }
}

static void
store_game (Trainer *self, Sample *samples, const gboolean *played_at_random, int n_moves)
{
  for (int i = n_moves - 1; i >= 0; i--)
    {
      if (i + 1 < n_moves && !played_at_random[i])
        samples[i].target += (float) (HINDSIGHT * (1 - samples[i + 1].target - samples[i].target));
      self->samples[self->n_samples++ % MAX_SAMPLES] = samples[i];
    }
}

/* Returns the number of moves. */
static int
play_game (Trainer *self)
{
  TttSearch search = { .positions = POSITIONS_PER_MOVE,
                       .net = &self->snapshot,
                       .is_selective = TRUE };
  TttPosition position = ttt_position_start (TTT_RULES_ULTIMATE, TTT_MARK_X);
  int n_random = g_rand_int_range (self->rand, 1, MAX_RANDOM_OPENING + 1);
  Sample samples[TTT_MAX_MOVES];
  gboolean at_random[TTT_MAX_MOVES];
  int n_moves = 0;

  for (; !ttt_position_is_over (&position); n_moves++)
    {
      TttRatings ratings;
      TttSearchReport report = ttt_search_run (&search, &position, &ratings);
      int any = g_rand_int_range (self->rand, 0, ratings.n_moves);

      samples[n_moves] = (Sample){ position, (float) ttt_neural_net_expect (report.score) };
      at_random[n_moves] =
          n_moves < n_random || g_rand_int_range (self->rand, 0, RANDOM_MOVE_ODDS) == 0;
      ttt_position_apply (&position, ratings.moves[at_random[n_moves] ? any : ratings.best].move);
    }
  store_game (self, samples, at_random, n_moves);
  return n_moves;
}

static void
take_snapshot (Trainer *self)
{
  for (int row = 0; row < TTT_NEURAL_NET_N_ROWS; row++)
    for (int i = 0; i < TTT_NEURAL_NET_WIDTH; i++)
      self->snapshot.rows[row].units[i] =
          (gint16) lroundf (self->rows[row][i] * TTT_NEURAL_NET_UNIT);
}

static void
start (Trainer *self, GRand *rand)
{
  self->rand = rand;
  for (int row = 0; row < TTT_NEURAL_NET_N_ROWS; row++)
    for (int i = 0; i < TTT_NEURAL_NET_WIDTH; i++)
      self->rows[row][i] = (float) g_rand_double_range (rand, -0.1, 0.1);
  for (int symmetry = 0; symmetry < TTT_N_SYMMETRIES; symmetry++)
    for (int squares = 0; squares <= TTT_ALL_SQUARES; squares++)
      for (int square = 0; square < TTT_N_SQUARES; square++)
        if (ttt_grid_contains (squares, square))
          self->mirrored[symmetry][squares] |=
              ttt_grid_bit (ttt_symmetry_map_square (symmetry, square));
}

static void
print_weights (const TttNeuralNet *network, guint64 n_games, guint64 seed)
{
  printf ("/* Generated by: train-neural-net %" G_GUINT64_FORMAT " %" G_GUINT64_FORMAT " */\n",
          n_games, seed);
  for (int row = 0; row < TTT_NEURAL_NET_N_ROWS; row++)
    {
      for (int i = 0; i < TTT_NEURAL_NET_WIDTH; i++)
        printf ("%s%d", i == 0 ? "{{" : ",", network->rows[row].units[i]);
      printf ("}},\n");
    }
}

int
main (int argc, char **argv)
{
  Trainer *self;
  g_autoptr (GRand) rand = NULL;
  guint64 n_games;
  guint64 seed;

  if (argc != 3 || !g_ascii_string_to_unsigned (argv[1], 10, 1, G_MAXINT, &n_games, NULL) ||
      !g_ascii_string_to_unsigned (argv[2], 10, 0, G_MAXUINT32, &seed, NULL))
    {
      g_printerr ("Usage: train-neural-net GAMES SEED\n");
      return 2;
    }

  self = g_aligned_alloc0 (1, sizeof *self, G_ALIGNOF (Trainer));
  rand = g_rand_new_with_seed (seed);
  start (self, rand);
  for (guint64 game = 0; game < n_games; game++)
    {
      double rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * (double) game / (double) n_games;

      if (game % GAMES_PER_SNAPSHOT == 0)
        take_snapshot (self);
      train (self, UPDATES_PER_MOVE * play_game (self), rate);
    }
  take_snapshot (self);
  print_weights (&self->snapshot, n_games, seed);
  g_aligned_free (self);
  return EXIT_SUCCESS;
}
