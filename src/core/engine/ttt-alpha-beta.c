#include "ttt-alpha-beta.h"

#include <errno.h>
#include <sys/mman.h>

enum
{
  MAX_TABLE_BITS = 20, /* 16 MiB */
  POSITIONS_PER_ENTRY = 4,
  TYPICAL_POSITIONS_PER_MILLISECOND = 10000,
  STOP_INTERVAL = 256,
  EVEN = 50,
  /* At the horizon, evaluating each move first would be the whole search, with no cut-off. */
  MIN_DEPTH_TO_ORDER_BY_EVALUATION = 2,
  /* A move loses a ply for each such margin by which its evaluation lies outside the window. */
  POOR_MOVE_MARGIN = 22,
  GOOD_MOVE_MARGIN = 64,
};

typedef struct
{
  guint64 key;
  gint16 lower; /* Bounds on the score, with distances counted from this position */
  gint16 upper;
  guint8 depth;
  guint8 move;
  guint8 is_proven;  /* The bounds rest on no evaluation */
  guint8 is_reduced; /* Some moves may have been searched less deeply */
} Entry;

/* How far to look, and between which scores the answer matters. */
typedef struct
{
  int depth;
  int alpha;
  int beta;
} Window;

typedef struct
{
  TttRow sums[2]; /* As each mark sees the position */
  TttFeatures features;
  int ply;
} Node;

/* The moves that are yet to be tried. Most are never asked for, so they are not sorted. */
typedef struct
{
  int entries[TTT_MAX_MOVES]; /* A priority above a move, so that comparing takes no branches */
  int n_left;
} MoveQueue;

struct _TttAlphaBeta
{
  Node root;
  TttPosition position; /* At the root */
  TttSearch options;
  const TttArithmetic *arithmetic;
  Entry *table;
  guint64 table_mask;
  gint64 start_time;
  gint64 n_positions;
  gint64 next_stop_check;
  gint64 n_guesses; /* How often an evaluation stood in for the end of the game */
  gboolean reduces;
  gboolean may_stop;
  gboolean stopped;
  int history[2][TTT_MAX_MOVES]; /* The history heuristic: cut-offs by mark and move */
};

static int search (TttAlphaBeta *self, const Node *node, Window window);

/* Whether a move's @score is known without a search. */
static inline gboolean
has_known_score (const Node *node, const TttEffect *effect, int *score)
{
  if (effect->ends_game)
    *score = effect->wins ? TTT_SCORE_WIN - (node->ply + 1) : 0;
  else if (effect->allows_win)
    *score = (node->ply + 2) - TTT_SCORE_WIN;
  else
    return FALSE;
  return TRUE;
}

static inline TttBoardChange
get_change (const Node *node, const TttEffect *effect, gboolean as_mover)
{
  return (TttBoardChange){
    .board = effect->board,
    .before = ttt_features_view (&node->features, effect->board, node->features.turn ^ !as_mover),
    .after = as_mover ? ttt_features_join (effect->own, effect->others)
                      : ttt_features_join (effect->others, effect->own),
  };
}

/* The noise is a hash of the position and the move, so it is the same each time. */
static inline int
get_noise (const TttAlphaBeta *self, const Node *node, TttMove move)
{
  guint64 chance = ttt_scramble (node->features.boards_key + self->options.seed + move) >> 32;

  return (int) (chance * (2 * self->options.noise + 1) >> 32) - self->options.noise;
}

/* The score of @move at a depth of one. */
static int
evaluate_move (TttAlphaBeta *self, const Node *node, TttMove move)
{
  TttEffect effect = ttt_features_foresee (&node->features, move);
  TttBoardChange change = get_change (node, &effect, FALSE);
  const TttRow *sums = &node->sums[node->features.turn ^ 1];
  int score;

  self->n_positions++;
  if (has_known_score (node, &effect, &score))
    return score;
  self->n_guesses++;
  return get_noise (self, node, move) -
         self->arithmetic->evaluate (self->options.net, sums, &change, effect.sent_to);
}

static inline void
update_sums (
    TttAlphaBeta *self, const Node *node, const TttEffect *effect, gboolean as_mover, Node *child)
{
  TttBoardChange change = get_change (node, effect, as_mover);
  TttMark viewer = node->features.turn ^ !as_mover;

  self->arithmetic->update (self->options.net, &node->sums[viewer], &change, &child->sums[viewer]);
}

static inline void
make_child (TttAlphaBeta *self, const Node *node, const TttEffect *effect, int depth, Node *child)
{
  child->features = node->features;
  child->ply = node->ply + 1;
  ttt_features_apply (&child->features, effect);
  __builtin_prefetch (&self->table[ttt_features_get_key (&child->features) & self->table_mask]);
  update_sums (self, node, effect, TRUE, child);
  /* The last move before the horizon is only evaluated as this mover sees it. */
  if (depth > 1)
    update_sums (self, node, effect, FALSE, child);
}

/* Takes the move with the highest priority. */
static inline TttMove
pop_move (MoveQueue *self, int *priority)
{
  int best = self->entries[--self->n_left];

  for (int i = 0; i < self->n_left; i++)
    {
      int other = self->entries[i];

      self->entries[i] = MIN (best, other);
      best = MAX (best, other);
    }
  *priority = best >> 8;
  return best & 255;
}

static void
fill_queue (TttAlphaBeta *self, const Node *node, int depth, TttMove tried, MoveQueue *queue)
{
  guint8 moves[TTT_MAX_MOVES];
  int n_moves = ttt_features_list_moves (&node->features, moves);
  gint64 n_guesses = self->n_guesses;

  queue->n_left = 0;
  for (int i = 0; i < n_moves; i++)
    if (moves[i] != tried)
      {
        int priority = depth < MIN_DEPTH_TO_ORDER_BY_EVALUATION
                           ? self->history[node->features.turn][moves[i]]
                           : evaluate_move (self, node, moves[i]);

        queue->entries[queue->n_left++] = priority * 256 + moves[i];
      }
  /* These evaluations only order the moves, so no score depends on them. */
  self->n_guesses = n_guesses;
}

/* Principal variation search: a @scout only asks whether the move beats alpha, which is cheaper. */
static int
search_move (TttAlphaBeta *self, const Node *node, TttMove move, Window window, gboolean scout)
{
  int depth = window.depth - 1;
  TttEffect effect;
  Node child;
  int score;

  if (depth == 0)
    return evaluate_move (self, node, move);
  effect = ttt_features_foresee (&node->features, move);
  self->n_positions++;
  if (has_known_score (node, &effect, &score))
    return score;

  make_child (self, node, &effect, depth, &child);
  if (scout && window.beta - window.alpha > 1)
    {
      score = -search (self, &child, (Window){ depth, -window.alpha - 1, -window.alpha });
      if (score <= window.alpha || score >= window.beta)
        return score;
    }
  return -search (self, &child, (Window){ depth, -window.beta, -window.alpha });
}

/* The further the first move's @estimate lies above the window, or a later one's below it, the
 * less depth it gets. Only a move that then proves the estimate wrong is searched in full. */
static int
search_reduced (TttAlphaBeta *self,
                const Node *node,
                TttMove move,
                Window window,
                gboolean is_first,
                int estimate)
{
  int bound = is_first ? window.beta - 1 : window.alpha;
  int reduction = is_first ? (estimate - window.beta) / GOOD_MOVE_MARGIN
                           : (window.alpha - estimate + POOR_MOVE_MARGIN / 2) / POOR_MOVE_MARGIN;
  Window probe = { window.depth - reduction, bound, bound + 1 };

  if (reduction > 0 && !ttt_score_is_decisive (estimate))
    {
      int score = probe.depth > 1 ? search_move (self, node, move, probe, FALSE) : estimate;

      self->n_guesses += probe.depth <= 1;
      if ((score > bound) == is_first)
        return score;
    }
  return search_move (self, node, move, window, !is_first);
}

/* @best_move comes in as the move to try first, which often saves ordering the others. */
static int
search_moves (TttAlphaBeta *self, const Node *node, Window window, TttMove *best_move)
{
  int *history = self->history[node->features.turn];
  gboolean reduces = self->reduces && window.depth >= MIN_DEPTH_TO_ORDER_BY_EVALUATION;
  gboolean is_first = *best_move == TTT_NO_MOVE;
  int best = is_first ? -TTT_SCORE_WIN : search_move (self, node, *best_move, window, FALSE);
  MoveQueue queue;

  if (best >= window.beta)
    return best;
  fill_queue (self, node, window.depth, *best_move, &queue);
  for (; queue.n_left > 0 && best < window.beta && !self->stopped; is_first = FALSE)
    {
      int priority;
      TttMove move = pop_move (&queue, &priority);
      int score;

      window.alpha = MAX (window.alpha, best);
      score = reduces ? search_reduced (self, node, move, window, is_first, priority)
                      : search_move (self, node, move, window, !is_first);
      history[move] += ((score >= window.beta ? G_MAXINT16 : 0) - history[move]) / 8;
      if (score > best)
        {
          best = score;
          *best_move = move;
        }
    }
  return best;
}

/* Brings a win or a loss @plies moves nearer. */
static int
shift_distance (int score, int plies)
{
  if (!ttt_score_is_decisive (score))
    return score;
  return score > 0 ? score + plies : score - plies;
}

/* Whether @entry gives the @score. A win or a loss holds at any depth. */
static gboolean
probe_entry (TttAlphaBeta *self, const Entry *entry, int ply, Window window, int *score)
{
  int lower = shift_distance (entry->lower, -ply);
  int upper = shift_distance (entry->upper, -ply);

  if (lower < window.beta && upper > window.alpha && lower != upper)
    return FALSE;
  *score = lower >= window.beta ? lower : upper;
  if (entry->is_proven || lower >= MAX (window.beta, TTT_SCORE_DECISIVE) ||
      upper <= MIN (window.alpha, -TTT_SCORE_DECISIVE))
    return TRUE;
  if (entry->depth < window.depth || (entry->is_reduced && !self->reduces))
    return FALSE;
  self->n_guesses++;
  return TRUE;
}

static int
search_with_table (TttAlphaBeta *self, const Node *node, Window window)
{
  guint64 key = ttt_features_get_key (&node->features);
  Entry *entry = &self->table[key & self->table_mask];
  TttMove move = entry->key == key ? entry->move : TTT_NO_MOVE;
  gint64 n_guesses = self->n_guesses;
  int score;

  if (entry->key == key && probe_entry (self, entry, node->ply, window, &score))
    return score;

  score = search_moves (self, node, window, &move);
  if (self->stopped)
    return score;
  *entry = (Entry){
    .key = key,
    .lower = (gint16) (score > window.alpha ? shift_distance (score, node->ply) : -TTT_SCORE_WIN),
    .upper = (gint16) (score < window.beta ? shift_distance (score, node->ply) : TTT_SCORE_WIN),
    .depth = window.depth,
    .move = move,
    .is_proven = self->n_guesses == n_guesses,
    .is_reduced = self->reduces,
  };
  return score;
}

/* The most that @mark can score, if it needs at least @n_moves to win. */
static inline int
get_ceiling (const Node *node, TttMark mark, int n_moves)
{
  return ttt_features_can_ever_win (&node->features, mark) ? TTT_SCORE_WIN - (node->ply + n_moves)
                                                           : 0;
}

/* The game is not over, and the player to move cannot win at once. */
static int
search (TttAlphaBeta *self, const Node *node, Window window)
{
  int most = get_ceiling (node, node->features.turn, 3);
  int least = -get_ceiling (node, node->features.turn ^ 1, 2);

  if (most <= window.alpha || most == least)
    return most;
  if (least >= window.beta)
    return least;

  if (self->n_positions >= self->next_stop_check)
    {
      self->next_stop_check = self->n_positions + STOP_INTERVAL;
      self->stopped |= self->may_stop && ttt_alpha_beta_has_spent (self, 100);
    }
  return search_with_table (self, node, window);
}

TttAlphaBeta *
ttt_alpha_beta_new (const TttSearch *options)
{
  TttAlphaBeta *self = g_aligned_alloc0 (1, sizeof *self, G_ALIGNOF (TttAlphaBeta));
  gint64 expected_size =
      MAX (options->positions, (gint64) options->milliseconds * TYPICAL_POSITIONS_PER_MILLISECOND);
  guint table_bits = MIN (g_bit_storage (expected_size / POSITIONS_PER_ENTRY), MAX_TABLE_BITS);

  self->options = *options;
  self->options.net = options->net != NULL ? options->net : &ttt_neural_net_trained;
  self->start_time = g_get_monotonic_time ();
  self->arithmetic = ttt_neural_net_get_arithmetic (0);
  self->table_mask = (1U << table_bits) - 1;
  /* The C library would keep a freed table of this size, once for each thread. */
  self->table = mmap (NULL, sizeof (Entry) << table_bits, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (self->table == MAP_FAILED)
    g_error ("No memory for a search: %s", g_strerror (errno));
  return self;
}

void
ttt_alpha_beta_set_root (TttAlphaBeta *self, const TttPosition *root)
{
  self->stopped = FALSE;
  self->position = *root;
  self->root.features = ttt_features_from_position (root);
  for (TttMark viewer = TTT_MARK_X; viewer <= TTT_MARK_O; viewer++)
    self->root.sums[viewer] = ttt_neural_net_sum (self->options.net, &self->root.features, viewer);
}

void
ttt_alpha_beta_free (TttAlphaBeta *self)
{
  munmap (self->table, sizeof (Entry) * (self->table_mask + 1));
  g_aligned_free (self);
}

static TttVariation
read_variation (const TttAlphaBeta *self, TttMove move)
{
  TttVariation variation = { 0 };
  TttFeatures features = self->root.features;
  TttPosition position = self->position;

  while (variation.n_moves < TTT_VARIATION_LENGTH &&
         ttt_position_check (&position, move) == TTT_MOVE_ALLOWED)
    {
      TttEffect effect = ttt_features_foresee (&features, move);
      const Entry *entry;

      variation.moves[variation.n_moves++] = move;
      ttt_position_apply (&position, move);
      ttt_features_apply (&features, &effect);
      entry = &self->table[ttt_features_get_key (&features) & self->table_mask];
      /* Where every move failed, the one that was kept is no better than the rest. */
      move = entry->key == ttt_features_get_key (&features) && entry->lower > -TTT_SCORE_WIN
                 ? entry->move
                 : TTT_NO_MOVE;
    }
  return variation;
}

TttMoveScore
ttt_alpha_beta_score (TttAlphaBeta *self, TttMove move, int depth, int floor, gboolean reduces)
{
  gint64 n_guesses = self->n_guesses;
  int score;
  gboolean ends_in_sight;

  self->reduces = reduces;
  self->may_stop = depth > TTT_MIN_DEPTH;
  score = search_move (self, &self->root, move, (Window){ depth, floor, TTT_SCORE_WIN },
                       floor > -TTT_SCORE_WIN);
  ends_in_sight = !reduces && TTT_SCORE_WIN - ABS (score) <= depth;
  return (TttMoveScore){
    .score = score,
    .exact = score > floor && (ends_in_sight || self->n_guesses == n_guesses),
    .variation = read_variation (self, move),
    .stopped = self->stopped,
  };
}

/* Tries to prove a win or a loss. Returns whether it proved the opposite instead. */
static gboolean
rule_out (TttAlphaBeta *self, TttRating *rating, TttResult result)
{
  int floor = result == TTT_RESULT_WIN ? 0 : -1;
  int bound = search_move (self, &self->root, rating->move,
                           (Window){ TTT_MAX_MOVES, floor, floor + 1 }, FALSE);

  if (self->stopped)
    return FALSE;
  /* A bound on the far side of a draw answers the other question too. */
  *rating = bound != 0
                ? ttt_rating_exact (rating->move, bound > 0 ? TTT_RESULT_WIN : TTT_RESULT_LOSS,
                                    TTT_SCORE_WIN - ABS (bound))
                : ttt_rating_estimate (rating->move, EVEN);
  return bound == 0;
}

void
ttt_alpha_beta_prove (TttAlphaBeta *self,
                      const TttPosition *position,
                      TttRating *rating,
                      gint64 *budget)
{
  gboolean looks_won = rating->percent >= EVEN;

  if (rating->exact || *budget <= 0)
    return;
  self->options.positions = self->n_positions + *budget;
  self->reduces = FALSE;
  self->may_stop = TRUE;
  ttt_alpha_beta_set_root (self, position);
  if (rule_out (self, rating, looks_won ? TTT_RESULT_WIN : TTT_RESULT_LOSS) &&
      rule_out (self, rating, looks_won ? TTT_RESULT_LOSS : TTT_RESULT_WIN))
    *rating = ttt_rating_exact (rating->move, TTT_RESULT_DRAW, 0);
  *budget = self->options.positions - self->n_positions;
}

gboolean
ttt_alpha_beta_has_spent (const TttAlphaBeta *self, int percent)
{
  if (ttt_stop_is_requested (self->options.stop))
    return TRUE;
  if (self->options.milliseconds > 0)
    return g_get_monotonic_time () - self->start_time >=
           (gint64) self->options.milliseconds * 10 * percent;
  return self->n_positions >= self->options.positions * percent / 100;
}

gint64
ttt_alpha_beta_count_positions (const TttAlphaBeta *self)
{
  return self->n_positions;
}
