#include "ttt-opponent.h"

#include "ttt-solver.h"

enum
{
  /* An analysis spends this percentage on rating every move, and the rest on choosing one. */
  RATING_SHARE = 10,
};

static const struct
{
  const char *id;
  int horizon; /* On one board: how many moves ahead it sees, counting both sides */
  gboolean likes_center;
  int positions; /* In Ultimate: its budget, and how much its evaluation errs */
  int noise;
} levels[TTT_N_LEVELS] = {
  [TTT_LEVEL_EASY] = { "easy" },
  [TTT_LEVEL_MEDIUM] = { "medium", .horizon = 2, .noise = 3 * TTT_NEURAL_NET_UNIT },
  [TTT_LEVEL_HARD] = { "hard", .horizon = 3, .likes_center = TRUE, .positions = 1000,
                       .noise = 5 * TTT_NEURAL_NET_UNIT / 2 },
  [TTT_LEVEL_EXPERT] = { "expert", .positions = 2000, .noise = 6 * TTT_NEURAL_NET_UNIT / 5 },
  [TTT_LEVEL_MASTER] = { "master", .positions = 10000, .noise = 2 * TTT_NEURAL_NET_UNIT / 5 },
  [TTT_LEVEL_PERFECT] = { "perfect", .horizon = G_MAXINT, .noise = 8 },
};

const char *
ttt_level_get_id (TttLevel level)
{
  return levels[level].id;
}

gboolean
ttt_level_find (const char *id, TttLevel *level)
{
  for (TttLevel each = 0; each < TTT_N_LEVELS; each++)
    if (g_ascii_strcasecmp (id, levels[each].id) == 0)
      {
        *level = each;
        return TRUE;
      }
  return FALSE;
}

static int
count_replies (const TttPosition *position, TttMove move, TttResult result, int horizon)
{
  TttPosition next = ttt_position_after (position, move);
  TttRatings replies;
  int count = 0;

  ttt_solver_rate (&next, &replies);
  for (int i = 0; i < replies.n_moves; i++)
    count += replies.moves[i].result == result && replies.moves[i].distance <= horizon;
  return count;
}

static int
break_tie (TttLevel level, const TttPosition *position, TttRating seen)
{
  /* Facing two threats, it still blocks one. */
  if (seen.result == TTT_RESULT_LOSS)
    return -count_replies (position, seen.move, TTT_RESULT_WIN, 1);
  if (seen.result == TTT_RESULT_WIN)
    return 0;
  if (level == TTT_LEVEL_PERFECT)
    return count_replies (position, seen.move, TTT_RESULT_LOSS, G_MAXINT);
  return levels[level].likes_center && seen.move == TTT_CENTER;
}

static int
get_liking (TttLevel level, const TttPosition *position, TttRating rating)
{
  if (rating.distance > levels[level].horizon)
    rating = ttt_rating_exact (rating.move, TTT_RESULT_DRAW, 0);
  return ttt_rating_rank (rating) * 2 * TTT_N_SQUARES + break_tie (level, position, rating);
}

int
ttt_opponent_list_favourites (TttLevel level,
                              const TttPosition *position,
                              TttMove moves[TTT_MAX_MOVES])
{
  TttRatings ratings;
  int best = G_MININT;
  int n_moves = 0;

  level = ttt_rules_get_level (position->rules, level)->level;
  if (level == TTT_LEVEL_EASY)
    return ttt_position_list_moves (position, moves);

  ttt_solver_rate (position, &ratings);
  for (int i = 0; i < ratings.n_moves; i++)
    {
      int liking = get_liking (level, position, ratings.moves[i]);

      if (liking > best)
        {
          best = liking;
          n_moves = 0;
        }
      if (liking == best)
        moves[n_moves++] = ratings.moves[i].move;
    }
  return n_moves;
}

static TttMove
search_as (const TttOpponent *self,
           TttLevel level,
           const TttPosition *position,
           GRand *rand,
           int rating_share,
           TttRatings *ratings)
{
  TttSearch search = {
    .positions = levels[level].positions,
    .milliseconds = level == TTT_LEVEL_PERFECT ? self->milliseconds : 0,
    .rating_share = rating_share,
    .noise = levels[level].noise,
    .seed = g_rand_int (rand),
    .stop = self->stop,
    .is_selective = level == TTT_LEVEL_PERFECT,
  };

  ttt_search_run (&search, position, ratings);
  return ratings->moves[ratings->best].move;
}

TttMove
ttt_opponent_choose (const TttOpponent *self, const TttPosition *position, GRand *rand)
{
  TttMove moves[TTT_MAX_MOVES];
  TttRatings ratings;

  if (ttt_position_list_moves (position, moves) == 1)
    return moves[0];
  if (!ttt_position_has_solver (position) && self->level != TTT_LEVEL_EASY)
    return search_as (self, self->level, position, rand, 0, &ratings);
  return moves[g_rand_int_range (rand, 0,
                                 ttt_opponent_list_favourites (self->level, position, moves))];
}

TttMove
ttt_opponent_analyze (const TttOpponent *self,
                      const TttPosition *position,
                      GRand *rand,
                      TttRatings *ratings)
{
  TttMove best;

  if (ttt_position_has_solver (position))
    {
      ttt_solver_rate (position, ratings);
      return ttt_opponent_choose (self, position, rand);
    }
  best = search_as (self, TTT_LEVEL_PERFECT, position, rand, RATING_SHARE, ratings);
  return self->level == TTT_LEVEL_PERFECT ? best : ttt_opponent_choose (self, position, rand);
}
