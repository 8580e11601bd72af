#include "oracle.h"

#include "support.h"

static gboolean
search (const TttPosition *position, TttMark mark, int n_moves)
{
  gboolean attacking = position->turn == mark;
  TttMove moves[TTT_MAX_MOVES];

  for (int n = ttt_position_list_moves (position, moves); n > 0; n--)
    {
      TttPosition next = ttt_position_after (position, moves[n - 1]);

      if (oracle_wins_within (&next, mark, n_moves - 1) == attacking)
        return attacking;
    }
  return !attacking;
}

gboolean
oracle_wins_within (const TttPosition *position, TttMark mark, int n_moves)
{
  static GHashTable *memories[TTT_N_RULES][2][ORACLE_FOREVER + 1];
  GHashTable **memory;
  gpointer key;
  gpointer answer;

  if (ttt_position_is_over (position) || n_moves == 0)
    return ttt_outcome_winner (position->outcome) == mark;
  if (ttt_position_is_nested (position))
    return search (position, mark, n_moves);

  memory = &memories[position->rules][mark][n_moves];
  if (*memory == NULL)
    *memory = g_hash_table_new (NULL, NULL);
  key = GUINT_TO_POINTER (identify (position));
  if (!g_hash_table_lookup_extended (*memory, key, NULL, &answer))
    {
      answer = GINT_TO_POINTER (search (position, mark, n_moves));
      g_hash_table_insert (*memory, key, answer);
    }
  return GPOINTER_TO_INT (answer);
}

TttRating
oracle_rate (const TttPosition *position, TttMove move, int horizon)
{
  TttPosition next = ttt_position_after (position, move);
  gboolean wins = oracle_wins_within (&next, position->turn, horizon - 1);
  int distance = 1;

  if (!wins && !oracle_wins_within (&next, next.turn, horizon - 1))
    return ttt_rating_exact (move, TTT_RESULT_DRAW, 0);
  while (!oracle_wins_within (&next, wins ? position->turn : next.turn, distance - 1))
    distance++;
  return ttt_rating_exact (move, wins ? TTT_RESULT_WIN : TTT_RESULT_LOSS, distance);
}
