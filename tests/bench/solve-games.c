/* Solves Ultimate games exactly, from the last position back, for the review's benchmark. It shares
 * no code with the game, so that it can find the game's faults.
 *
 * Usage: solve-games POSITIONS. It reads a game that X starts from each line, and looks at up to
 * POSITIONS positions for it. It writes the game, a tab, and a letter for the position before each
 * move and after the last: x or o for who can force a win, d for a draw, and ? if unsolved. */

#include <glib.h>
#include <stdio.h>
#include <string.h>

enum
{
  ANY_BOARD = 9,
  FULL = 0777,
  N_BOARD_STATES = 19683,
  N_BUCKETS = 1 << 23,
  BUCKET_SIZE = 4,
};

typedef struct
{
  guint16 marks[2][9];
  guint16 won[2];
  guint16 closed;
  int board;
  int turn;
  int n_free;
  float chances[2][9]; /* Of winning each board. They only order the moves. */
  guint64 key;
} Position;

/* The answer to one question: can the player to move get more than a given result? */
typedef struct
{
  guint64 key : 57;
  guint64 work : 6;
  guint64 answer : 1;
} Entry;

static const int lines[8][3] = { { 0, 1, 2 }, { 3, 4, 5 }, { 6, 7, 8 }, { 0, 3, 6 },
                                 { 1, 4, 7 }, { 2, 5, 8 }, { 0, 4, 8 }, { 2, 4, 6 } };
static gboolean has_line[FULL + 1];
static int ternary[FULL + 1];
static float board_chances[N_BOARD_STATES];
static Entry table[N_BUCKETS][BUCKET_SIZE];
static gint64 budget;

static int
get_state (int own, int others)
{
  return ternary[own] + 2 * ternary[others];
}

/* The chance of winning a board whose squares go to either player at random. */
static float
find_chance (int own, int others)
{
  int free = FULL & ~(own | others);
  float sum = 0;

  if (has_line[own] || has_line[others] || free == 0)
    return (float) has_line[own];
  for (int left = free; left != 0; left &= left - 1)
    sum += board_chances[get_state (own | (left & -left), others)] +
           board_chances[get_state (own, others | (left & -left))];
  return sum / (float) (2 * __builtin_popcount (free));
}

static void
fill_tables (void)
{
  for (int set = 1; set <= FULL; set++)
    {
      ternary[set] = 3 * ternary[set >> 1] + (set & 1);
      for (int i = 0; i < 8; i++)
        has_line[set] |= set >> lines[i][0] & set >> lines[i][1] & set >> lines[i][2] & 1;
    }
  for (int own = FULL; own >= 0; own--)
    for (int others = FULL; others >= 0; others--)
      if ((own & others) == 0)
        board_chances[get_state (own, others)] = find_chance (own, others);
}

static guint64
hash (guint64 value)
{
  value = (value + 1) * 0x9e3779b97f4a7c15U;
  value = (value ^ value >> 29) * 0xbf58476d1ce4e5b9U;
  return value ^ value >> 32;
}

/* Only who won a closed board matters. */
static guint64
hash_board (const Position *self, int board)
{
  int state = self->closed >> board & 1 ? N_BOARD_STATES + get_state (self->won[0] >> board & 1,
                                                                      self->won[1] >> board & 1)
                                        : get_state (self->marks[0][board], self->marks[1][board]);

  return hash (100 + 9 * state + board);
}

static Position
play (const Position *before, int move)
{
  Position self = *before;
  int board = move / 9;
  int own = self.marks[self.turn][board] |= 1 << move % 9;
  int others = self.marks[!self.turn][board];

  budget--;
  self.n_free--;
  self.won[self.turn] |= has_line[own] << board;
  if (has_line[own] || (own | others) == FULL)
    {
      self.closed |= 1 << board;
      self.n_free -= 9 - __builtin_popcount (own | others);
    }
  self.chances[self.turn][board] = board_chances[get_state (own, others)];
  self.chances[!self.turn][board] = board_chances[get_state (others, own)];
  self.key ^= hash_board (before, board) ^ hash_board (&self, board);
  self.board = self.closed >> move % 9 & 1 ? ANY_BOARD : move % 9;
  self.turn = !self.turn;
  return self;
}

static int
list_moves (const Position *self, int moves[81])
{
  int n_moves = 0;

  for (int boards = self->board == ANY_BOARD ? FULL & ~self->closed : 1 << self->board; boards != 0;
       boards &= boards - 1)
    {
      int board = __builtin_ctz (boards);

      for (int free = FULL & ~(self->marks[0][board] | self->marks[1][board]); free != 0;
           free &= free - 1)
        moves[n_moves++] = 9 * board + __builtin_ctz (free);
    }
  return n_moves;
}

/* How many lines of boards @mark can expect. It is 0 just when none can be won any more. */
static float
expect_lines (const Position *self, int mark)
{
  const float *chances = self->chances[mark];
  float sum = 0;

  for (int i = 0; i < 8; i++)
    sum += chances[lines[i][0]] * chances[lines[i][1]] * chances[lines[i][2]];
  return sum;
}

/* A shallow search, which only orders the moves. */
static float
guess (const Position *self, int depth, float alpha, float beta)
{
  int moves[81];

  if (has_line[self->won[!self->turn]])
    return (float) (-10 - depth);
  if (depth == 0 || self->closed == FULL)
    return expect_lines (self, self->turn) * (self->board == ANY_BOARD ? 1.5F : 1) -
           expect_lines (self, !self->turn);
  for (int n = list_moves (self, moves); n > 0 && alpha < beta; n--)
    {
      Position next = play (self, moves[n - 1]);
      float score = -guess (&next, depth - 1, -beta, -alpha);

      alpha = MAX (alpha, score);
    }
  return alpha;
}

static gboolean beats (const Position *self, int result);

static gboolean
has_move_that_beats (const Position *self, int result)
{
  int moves[81];
  float scores[81];
  int n_moves = list_moves (self, moves);
  /* The more there is left to search, the more a good order saves. */
  int depth = CLAMP ((self->n_free - 16) / 5, 0, 5);

  for (int i = 0; i < n_moves; i++)
    {
      Position next = play (self, moves[i]);

      if (has_line[next.won[self->turn]])
        return TRUE;
      scores[i] = -guess (&next, depth, -100, 100);
    }
  while (n_moves > 0 && budget > 0)
    {
      int best = 0;
      Position next;

      for (int i = 1; i < n_moves; i++)
        best = scores[i] > scores[best] ? i : best;
      next = play (self, moves[best]);
      if (!beats (&next, -1 - result))
        return TRUE;
      moves[best] = moves[--n_moves];
      scores[best] = scores[n_moves];
    }
  return FALSE;
}

/* Whether the player to move can force more than @result, which is -1 for a loss or 0 for a draw.
 * The answer means nothing once the budget is spent. */
static gboolean
beats (const Position *self, int result)
{
  guint64 key = self->key ^ hash (4 * self->board + 2 * self->turn - result);
  Entry *bucket = table[key % N_BUCKETS];
  Entry *cheapest = bucket;
  gint64 budget_before = budget;
  gboolean answer;

  if (has_line[self->won[!self->turn]])
    return FALSE;
  if (expect_lines (self, result == 0 ? self->turn : !self->turn) <= 0)
    return result < 0;
  for (int i = 0; i < BUCKET_SIZE; i++)
    if (bucket[i].key == key >> 7)
      return bucket[i].answer;

  answer = has_move_that_beats (self, result);
  for (int i = 1; i < BUCKET_SIZE; i++)
    cheapest = bucket[i].work < cheapest->work ? &bucket[i] : cheapest;
  if (budget > 0)
    *cheapest = (Entry){ key >> 7, g_bit_storage (budget_before - budget), answer };
  return answer;
}

static char
solve (const Position *self)
{
  if (beats (self, 0))
    return "xo"[self->turn];
  return beats (self, -1) ? 'd' : "ox"[self->turn];
}

static void
solve_game (const char *game, gint64 n_positions)
{
  Position positions[82] = { { .board = ANY_BOARD, .n_free = 81 } };
  char results[83] = "";
  int length = 0;

  for (int i = 0; i < 18; i++)
    positions[0].chances[i % 2][i / 2] = board_chances[0];
  for (const char *move = game; (move = strpbrk (move + 1, "XO")) != NULL; length++)
    positions[length + 1] = play (&positions[length], 9 * (move[1] - '1') + move[2] - '1');

  budget = n_positions;
  for (int i = length; i >= 0; i--)
    {
      char result = solve (&positions[i]);

      results[i] = (char) (budget > 0 ? result : '?');
    }
  printf ("%s\t%s\n", game, results);
  fflush (stdout);
}

int
main (int argc, char **argv)
{
  char line[1024];

  if (argc != 2)
    {
      g_printerr ("Usage: solve-games POSITIONS <GAMES\n");
      return 2;
    }
  fill_tables ();
  while (fgets (line, sizeof line, stdin) != NULL)
    {
      memset (table, 0, sizeof table);
      line[strcspn (line, "\t\n")] = 0;
      solve_game (line, g_ascii_strtoll (argv[1], NULL, 10));
    }
  return 0;
}
