/* Vanishing can go round in circles, so values spread backwards from final positions. */

#include "ttt-solver.h"

#include <string.h>

/* A position's value for the player to move: DECIDED - N is a win in N moves, and its negative a
 * loss. */
typedef gint8 Value;

enum
{
  UNDECIDED = 0,
  DECIDED = 100,
  UNSEEN = G_MAXINT8,
  N_MARK_KEYS = 1 << 2 * TTT_N_SQUARES,
  N_AGE_KEYS = 1000000, /* A decimal digit for each recent move */
};

/* Keys do not say which mark is which, so one table serves either starter. */
static guint32
get_key (const TttPosition *position)
{
  guint32 key = 0;

  if (ttt_position_get_rules (position)->mark_limit == 0)
    return position->marks[position->turn][0] << TTT_N_SQUARES |
           position->marks[ttt_mark_other (position->turn)][0];

  for (int i = 0; i < TTT_N_RECENT; i++)
    key = 10 * key + (position->recent[i] == TTT_NO_MOVE ? 0 : position->recent[i] + 1);
  return key;
}

static Value
get_final_value (const TttPosition *position)
{
  TttMark winner = ttt_position_get_winner (position);

  if (winner == TTT_MARK_NONE)
    return UNDECIDED;
  return winner == position->turn ? DECIDED : -DECIDED;
}

/* Appends a record for @position to @graph: its key, its number of moves, then the key after each.
 */
static void
expand (const TttPosition *position, Value *values, GArray *graph, GArray *pending)
{
  TttMove moves[TTT_MAX_MOVES];
  guint32 record[2 + TTT_N_SQUARES] = { get_key (position),
                                        ttt_position_list_moves (position, moves) };

  for (guint i = 0; i < record[1]; i++)
    {
      TttPosition next = ttt_position_after (position, moves[i]);
      guint32 key = get_key (&next);

      record[2 + i] = key;
      if (values[key] == UNSEEN && !ttt_position_is_over (&next))
        g_array_append_val (pending, next);
      values[key] = get_final_value (&next);
    }
  g_array_append_vals (graph, record, 2 + record[1]);
}

static GArray *
explore (TttRulesId rules, Value *values)
{
  GArray *graph = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (TttPosition));
  TttPosition position = ttt_position_start (rules, TTT_MARK_X);

  values[get_key (&position)] = UNDECIDED;
  g_array_append_val (pending, position);
  while (pending->len > 0)
    {
      position = g_array_index (pending, TttPosition, pending->len - 1);
      g_array_set_size (pending, pending->len - 1);
      expand (&position, values, graph, pending);
    }
  return graph;
}

/* Decides the positions that are @distance moves from the end, and says whether there were any. */
static gboolean
decide_distance (const GArray *graph, Value *values, int distance)
{
  const guint32 *record = &g_array_index (graph, guint32, 0);
  gboolean found = FALSE;

  for (const guint32 *end = record + graph->len; record < end; record += 2 + record[1])
    {
      int best = -DECIDED;

      if (values[record[0]] != UNDECIDED)
        continue;
      for (guint i = 0; i < record[1]; i++)
        best = MAX (best, -values[record[2 + i]]);
      if (ABS (best) == DECIDED - (distance - 1))
        {
          values[record[0]] = (Value) (best > 0 ? best - 1 : best + 1);
          found = TRUE;
        }
    }
  return found;
}

static Value *
solve (TttRulesId rules)
{
  gsize n_keys = ttt_rules[rules].mark_limit > 0 ? N_AGE_KEYS : N_MARK_KEYS;
  Value *values = memset (g_new (Value, n_keys), UNSEEN, n_keys);
  g_autoptr (GArray) graph = explore (rules, values);
  int distance = 1;

  while (decide_distance (graph, values, distance))
    distance++;
  return values;
}

static const Value *
get_values (TttRulesId rules)
{
  static Value *tables[TTT_N_RULES];
  static GMutex mutex;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  if (tables[rules] == NULL)
    tables[rules] = solve (rules);
  return tables[rules];
}

void
ttt_solver_rate (const TttPosition *position, TttRatings *ratings)
{
  const Value *values = get_values (position->rules);
  TttMove moves[TTT_MAX_MOVES];

  ratings->n_moves = ttt_position_list_moves (position, moves);
  ratings->best = 0;
  for (int i = 0; i < ratings->n_moves; i++)
    {
      TttPosition next = ttt_position_after (position, moves[i]);
      int value = -values[get_key (&next)];

      ratings->moves[i] = ttt_rating_exact (moves[i], TTT_RESULT_DRAW + (value > 0) - (value < 0),
                                            DECIDED - ABS (value) + 1);
    }
  ttt_ratings_choose_best (ratings);
}
