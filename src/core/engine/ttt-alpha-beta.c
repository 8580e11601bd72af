#include "ttt-alpha-beta.h"

#include <string.h>

enum
{
  MAX_TABLE_BITS = 20, /* 16 MiB */
  POSITIONS_PER_ENTRY = 4,
  STOP_INTERVAL = 256,
  SOLVED_DEPTH = G_MAXUINT8,
  /* Nearer the horizon, evaluating each move first costs more than the better order saves. */
  MIN_DEPTH_TO_ORDER_BY_EVALUATION = 3,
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
  TttAccumulator accumulator;
  TttPosition position;
  guint64 features[TTT_N_SQUARES]; /* Of each board, as X sees them */
  guint64 boards_key;
  int ply;
} Node;

typedef struct
{
  TttMove moves[TTT_MAX_MOVES];
  int priority[TTT_MAX_MOVES];
  int n_left;
} MoveQueue;

struct _TttAlphaBeta
{
  Node root;
  TttAlphaBetaOptions options;
  Entry *table;
  guint64 table_mask;
  gint64 n_positions;
  gint64 next_stop_check;
  gint64 n_evaluations; /* How often an evaluation stood in for the end of the game */
  gboolean stopped;
  int history[2][TTT_MAX_MOVES]; /* The history heuristic: cut-offs by mark and move */
};

static int search (TttAlphaBeta *self, const Node *node, int depth, int alpha, int beta);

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
  guint64 mover = 2 * ttt_neural_net_get_head (&node->position) + node->position.turn;

  return node->boards_key ^ scramble (~mover);
}

static void
update_board (const TttAlphaBeta *self, Node *node, int board)
{
  guint64 before = node->features[board];
  guint64 after = ttt_neural_net_get_features (&node->position, board, TTT_MARK_X);

  ttt_neural_net_update (self->options.net, &node->accumulator, board, before, after);
  node->boards_key ^= scramble (before << 4 | board) ^ scramble (after << 4 | board);
  node->features[board] = after;
}

static void
make_child (TttAlphaBeta *self, const Node *parent, TttMove move, Node *child)
{
  /* Field by field: compilers copy a struct this large with a slow string instruction. */
  child->accumulator = parent->accumulator;
  child->position = parent->position;
  memcpy (child->features, parent->features, sizeof child->features);
  child->boards_key = parent->boards_key;
  child->ply = parent->ply + 1;
  ttt_position_apply (&child->position, move);
  update_board (self, child, ttt_move_board (move));
  self->n_positions++;
}

static int
evaluate (const TttAlphaBeta *self, const Node *node)
{
  guint64 chance;

  if (ttt_position_is_over (&node->position))
    return node->position.outcome == TTT_OUTCOME_DRAW ? 0 : node->ply - TTT_SCORE_WIN;

  /* Drawn from the position, so that it is the same each time the search comes by. */
  chance = scramble (node->boards_key + self->options.seed) >> 32;
  return ttt_neural_net_evaluate (self->options.net, &node->accumulator, &node->position) +
         (int) (chance * (2 * self->options.noise + 1) >> 32) - self->options.noise;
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
probe_table (TttAlphaBeta *self, const Entry *entry, int ply, int alpha, int beta, int *score)
{
  int lower = shift_distance (entry->lower, -ply);
  int upper = shift_distance (entry->upper, -ply);

  if (lower < beta && upper > alpha && lower != upper)
    return FALSE;
  self->n_evaluations += entry->depth != SOLVED_DEPTH;
  *score = lower >= beta ? lower : upper;
  return TRUE;
}

static void
fill_queue (TttAlphaBeta *self, const Node *node, int depth, TttMove hash_move, MoveQueue *queue)
{
  queue->n_left = ttt_position_list_moves (&node->position, queue->moves);
  for (int i = 0; i < queue->n_left; i++)
    {
      TttMove move = queue->moves[i];
      Node child;

      if (move == hash_move)
        queue->priority[i] = G_MAXINT;
      else if (depth < MIN_DEPTH_TO_ORDER_BY_EVALUATION)
        queue->priority[i] = self->history[node->position.turn][move];
      else
        {
          make_child (self, node, move, &child);
          queue->priority[i] = -evaluate (self, &child);
        }
    }
}

static TttMove
pop_best (MoveQueue *queue)
{
  int best = 0;
  TttMove move;

  for (int i = 1; i < queue->n_left; i++)
    if (queue->priority[i] > queue->priority[best])
      best = i;
  move = queue->moves[best];
  queue->n_left--;
  queue->moves[best] = queue->moves[queue->n_left];
  queue->priority[best] = queue->priority[queue->n_left];
  return move;
}

/* Principal variation search: a @scout only asks whether the move beats @alpha, which is cheaper.
 */
static int
search_move (TttAlphaBeta *self,
             const Node *node,
             TttMove move,
             int depth,
             int alpha,
             int beta,
             gboolean scout)
{
  Node child;

  make_child (self, node, move, &child);
  if (scout && depth > 1 && beta - alpha > 1)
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
    TttAlphaBeta *self, const Node *node, int depth, int alpha, int beta, TttMove *best_move)
{
  int *history = self->history[node->position.turn];
  int best = -TTT_SCORE_WIN;
  MoveQueue queue;

  fill_queue (self, node, depth, *best_move, &queue);
  for (int n_tried = 0; queue.n_left > 0 && best < beta && !self->stopped; n_tried++)
    {
      TttMove move = pop_best (&queue);
      int score = search_move (self, node, move, depth, MAX (alpha, best), beta, n_tried > 0);

      history[move] += ((score >= beta ? G_MAXINT16 : 0) - history[move]) / 8;
      if (score > best)
        {
          best = score;
          *best_move = move;
        }
    }
  return best;
}

static int
search_with_table (TttAlphaBeta *self, const Node *node, int depth, int alpha, int beta)
{
  guint64 key = get_key (node);
  Entry *entry = &self->table[key & self->table_mask];
  TttMove move = entry->key == key ? entry->move : TTT_NO_MOVE;
  gint64 n_evaluations = self->n_evaluations;
  int score;

  if (entry->key == key && entry->depth >= depth &&
      probe_table (self, entry, node->ply, alpha, beta, &score))
    return score;

  score = search_moves (self, node, depth, alpha, beta, &move);
  if (self->stopped)
    return score;
  *entry = (Entry){
    .key = key,
    .lower = (gint16) (score > alpha ? shift_distance (score, node->ply) : -TTT_SCORE_WIN),
    .upper = (gint16) (score < beta ? shift_distance (score, node->ply) : TTT_SCORE_WIN),
    .depth = self->n_evaluations == n_evaluations ? SOLVED_DEPTH : depth,
    .move = move,
  };
  return score;
}

static int
search (TttAlphaBeta *self, const Node *node, int depth, int alpha, int beta)
{
  int quickest_win = TTT_SCORE_WIN - node->ply - 1;

  if (depth == 0 || ttt_position_is_over (&node->position))
    {
      self->n_evaluations += !ttt_position_is_over (&node->position);
      return evaluate (self, node);
    }
  if (alpha >= quickest_win)
    return quickest_win;

  if (self->n_positions >= self->next_stop_check)
    {
      self->next_stop_check = self->n_positions + STOP_INTERVAL;
      self->stopped |= self->options.should_stop (self->n_positions, self->options.stop_data);
    }
  return search_with_table (self, node, depth, alpha, beta);
}

TttAlphaBeta *
ttt_alpha_beta_new (const TttPosition *root, const TttAlphaBetaOptions *options)
{
  TttAlphaBeta *self = g_new0 (TttAlphaBeta, 1);
  guint table_bits =
      MIN (g_bit_storage (options->expected_size / POSITIONS_PER_ENTRY), MAX_TABLE_BITS);

  self->options = *options;
  self->table_mask = (1U << table_bits) - 1;
  self->table = g_new0 (Entry, self->table_mask + 1);
  ttt_alpha_beta_restart (self, root);
  return self;
}

void
ttt_alpha_beta_restart (TttAlphaBeta *self, const TttPosition *root)
{
  self->stopped = FALSE;
  self->root = (Node){ .position = *root };
  for (int board = 0; board < TTT_N_SQUARES; board++)
    update_board (self, &self->root, board);
}

void
ttt_alpha_beta_free (TttAlphaBeta *self)
{
  g_free (self->table);
  g_free (self);
}

TttMoveScore
ttt_alpha_beta_score (TttAlphaBeta *self, TttMove move, int depth, int floor)
{
  gint64 n_evaluations = self->n_evaluations;
  int score =
      search_move (self, &self->root, move, depth, floor, TTT_SCORE_WIN, floor > -TTT_SCORE_WIN);
  gboolean ends_in_sight = TTT_SCORE_WIN - ABS (score) <= depth;

  return (TttMoveScore){
    .score = score,
    .exact = score > floor && (ends_in_sight || self->n_evaluations == n_evaluations),
    .stopped = self->stopped,
  };
}

TttMoveScore
ttt_alpha_beta_bound (TttAlphaBeta *self, TttMove move, int floor)
{
  int score = search_move (self, &self->root, move, TTT_MAX_MOVES, floor, floor + 1, FALSE);

  return (TttMoveScore){ .score = score, .stopped = self->stopped };
}

gint64
ttt_alpha_beta_count_positions (const TttAlphaBeta *self)
{
  return self->n_positions;
}
