#include "ttt-lookahead.h"

#include <string.h>

enum
{
  MAX_TABLE_BITS = 20, /* 16 MiB */
  POSITIONS_PER_ENTRY = 4,
  STOP_INTERVAL = 256,
  SOLVED_DEPTH = G_MAXUINT8,
  /* Nearer the horizon, judging each move first costs more than the better order saves. */
  MIN_DEPTH_TO_JUDGE_ORDER = 3,
};

typedef struct
{
  guint64 key;
  gint16 lower; /* Bounds on the score, with distances counted from this position */
  gint16 upper;
  guint8 depth;
  guint8 move;
} Entry;

typedef struct
{
  TttSums sums;
  TttPosition position;
  guint64 features[TTT_N_SQUARES]; /* Of each board, as X sees them */
  guint64 boards_key;
  int ply;
} Node;

typedef struct
{
  TttMove moves[TTT_MAX_MOVES];
  int promise[TTT_MAX_MOVES];
  int n_left;
} MoveQueue;

struct _TttLookahead
{
  Node root;
  TttLookaheadSetup setup;
  Entry *table;
  guint64 table_mask;
  gint64 n_positions;
  gint64 next_stop_check;
  gint64 n_guesses; /* How often a judgement stood in for the end of the game */
  gboolean stopped;
  int refutations[2][TTT_MAX_MOVES]; /* How well each move has served each mark elsewhere */
};

static int search (TttLookahead *self, const Node *node, int depth, int alpha, int beta);

static guint64
scramble (guint64 bits)
{
  bits = (bits ^ bits >> 31) * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
  bits = (bits ^ bits >> 29) * G_GUINT64_CONSTANT (0xBF58476D1CE4E5B9);
  return bits ^ bits >> 32;
}

static guint64
get_key (const Node *node)
{
  guint64 mover = 2 * ttt_network_get_head (&node->position) + node->position.turn;

  return node->boards_key ^ scramble (~mover);
}

static void
update_board (const TttLookahead *self, Node *node, int board)
{
  guint64 before = node->features[board];
  guint64 after = ttt_network_get_features (&node->position, board, TTT_MARK_X);

  ttt_network_update (self->setup.network, &node->sums, board, before, after);
  node->boards_key ^= scramble (before << 4 | board) ^ scramble (after << 4 | board);
  node->features[board] = after;
}

static void
make_child (TttLookahead *self, const Node *parent, TttMove move, Node *child)
{
  /* Field by field: compilers copy a struct this large with a slow string instruction. */
  child->sums = parent->sums;
  child->position = parent->position;
  memcpy (child->features, parent->features, sizeof child->features);
  child->boards_key = parent->boards_key;
  child->ply = parent->ply + 1;
  ttt_position_apply (&child->position, move);
  update_board (self, child, ttt_move_board (move));
  self->n_positions++;
}

static int
judge (const TttLookahead *self, const Node *node)
{
  guint64 chance;

  if (ttt_position_is_over (&node->position))
    return node->position.outcome == TTT_OUTCOME_DRAW ? 0 : node->ply - TTT_SCORE_WIN;

  /* Drawn from the position, so that it is the same each time the search comes by. */
  chance = scramble (node->boards_key + self->setup.seed) >> 32;
  return ttt_network_evaluate (self->setup.network, &node->sums, &node->position) +
         (int) (chance * (2 * self->setup.blur + 1) >> 32) - self->setup.blur;
}

/* Brings a win or a loss @plies moves nearer. */
static int
shift_distance (int score, int plies)
{
  if (ABS (score) < TTT_SCORE_DECISIVE)
    return score;
  return score > 0 ? score + plies : score - plies;
}

static gboolean
recall (TttLookahead *self, const Entry *entry, int ply, int alpha, int beta, int *score)
{
  int lower = shift_distance (entry->lower, -ply);
  int upper = shift_distance (entry->upper, -ply);

  if (lower < beta && upper > alpha && lower != upper)
    return FALSE;
  self->n_guesses += entry->depth != SOLVED_DEPTH;
  *score = lower >= beta ? lower : upper;
  return TRUE;
}

static void
fill_queue (TttLookahead *self, const Node *node, int depth, TttMove favourite, MoveQueue *queue)
{
  queue->n_left = ttt_position_list_moves (&node->position, queue->moves);
  for (int i = 0; i < queue->n_left; i++)
    {
      TttMove move = queue->moves[i];
      Node child;

      if (move == favourite)
        queue->promise[i] = G_MAXINT;
      else if (depth < MIN_DEPTH_TO_JUDGE_ORDER)
        queue->promise[i] = self->refutations[node->position.turn][move];
      else
        {
          make_child (self, node, move, &child);
          queue->promise[i] = -judge (self, &child);
        }
    }
}

static TttMove
pop_most_promising (MoveQueue *queue)
{
  int best = 0;
  TttMove move;

  for (int i = 1; i < queue->n_left; i++)
    if (queue->promise[i] > queue->promise[best])
      best = i;
  move = queue->moves[best];
  queue->n_left--;
  queue->moves[best] = queue->moves[queue->n_left];
  queue->promise[best] = queue->promise[queue->n_left];
  return move;
}

/* A move that is @doubted is first only asked whether it beats @alpha, which is cheaper. */
static int
search_move (TttLookahead *self,
             const Node *node,
             TttMove move,
             int depth,
             int alpha,
             int beta,
             gboolean doubted)
{
  Node child;

  make_child (self, node, move, &child);
  if (doubted && depth > 1 && beta - alpha > 1)
    {
      int score = -search (self, &child, depth - 1, -alpha - 1, -alpha);

      if (score <= alpha || score >= beta)
        return score;
    }
  return -search (self, &child, depth - 1, -beta, -alpha);
}

/* @best_move comes in as the move to try first. */
static int
search_moves (
    TttLookahead *self, const Node *node, int depth, int alpha, int beta, TttMove *best_move)
{
  int *refutations = self->refutations[node->position.turn];
  int best = -TTT_SCORE_WIN;
  MoveQueue queue;

  fill_queue (self, node, depth, *best_move, &queue);
  for (int n_tried = 0; queue.n_left > 0 && best < beta && !self->stopped; n_tried++)
    {
      TttMove move = pop_most_promising (&queue);
      int score = search_move (self, node, move, depth, MAX (alpha, best), beta, n_tried > 0);

      refutations[move] += ((score >= beta ? G_MAXINT16 : 0) - refutations[move]) / 8;
      if (score > best)
        {
          best = score;
          *best_move = move;
        }
    }
  return best;
}

static int
search_with_table (TttLookahead *self, const Node *node, int depth, int alpha, int beta)
{
  guint64 key = get_key (node);
  Entry *entry = &self->table[key & self->table_mask];
  TttMove move = entry->key == key ? entry->move : TTT_NO_MOVE;
  gint64 n_guesses = self->n_guesses;
  int score;

  if (entry->key == key && entry->depth >= depth &&
      recall (self, entry, node->ply, alpha, beta, &score))
    return score;

  score = search_moves (self, node, depth, alpha, beta, &move);
  *entry = (Entry){
    .key = key,
    .lower = (gint16) (score > alpha ? shift_distance (score, node->ply) : -TTT_SCORE_WIN),
    .upper = (gint16) (score < beta ? shift_distance (score, node->ply) : TTT_SCORE_WIN),
    .depth = self->n_guesses == n_guesses ? SOLVED_DEPTH : depth,
    .move = move,
  };
  return score;
}

static int
search (TttLookahead *self, const Node *node, int depth, int alpha, int beta)
{
  int quickest_win = TTT_SCORE_WIN - node->ply - 1;

  if (depth == 0 || ttt_position_is_over (&node->position))
    {
      self->n_guesses += !ttt_position_is_over (&node->position);
      return judge (self, node);
    }
  if (alpha >= quickest_win)
    return quickest_win;

  if (self->n_positions >= self->next_stop_check)
    {
      self->next_stop_check = self->n_positions + STOP_INTERVAL;
      self->stopped |= self->setup.should_stop (self->n_positions, self->setup.stop_data);
    }
  return search_with_table (self, node, depth, alpha, beta);
}

TttLookahead *
ttt_lookahead_new (const TttPosition *root, const TttLookaheadSetup *setup)
{
  TttLookahead *self = g_new0 (TttLookahead, 1);
  guint table_bits =
      MIN (g_bit_storage (setup->expected_size / POSITIONS_PER_ENTRY), MAX_TABLE_BITS);

  self->setup = *setup;
  self->table_mask = (1U << table_bits) - 1;
  self->table = g_new0 (Entry, self->table_mask + 1);
  self->root.position = *root;
  for (int board = 0; board < TTT_N_SQUARES; board++)
    update_board (self, &self->root, board);
  return self;
}

void
ttt_lookahead_free (TttLookahead *self)
{
  g_free (self->table);
  g_free (self);
}

TttForecast
ttt_lookahead_score (TttLookahead *self, TttMove move, int depth, int floor)
{
  gint64 n_guesses = self->n_guesses;
  int score =
      search_move (self, &self->root, move, depth, floor, TTT_SCORE_WIN, floor > -TTT_SCORE_WIN);
  gboolean ends_in_sight = TTT_SCORE_WIN - ABS (score) <= depth;

  return (TttForecast){
    .score = score,
    .exact = score > floor && (ends_in_sight || self->n_guesses == n_guesses),
    .stopped = self->stopped,
  };
}

gint64
ttt_lookahead_count_positions (const TttLookahead *self)
{
  return self->n_positions;
}
