/* Prints src/core/learn/ttt-puzzles.inc: positions from random games in which X has exactly one
 * winning move, a week of them at a time. With the argument “more” it prints ttt-more-puzzles.inc,
 * which has the other difficulties. */

#include <stdio.h>
#include <string.h>

#include "ttt-advisor.h"
#include "ttt-notation.h"
#include "ttt-puzzles.h"
#include "ttt-symmetry.h"

enum
{
  MAX_GAME_LENGTH = 70,
  /* Few enough that a person can read the position, and that every move is proved at once. */
  MAX_FREE_SQUARES = 24,
  /* To prove that a save holds, a test has to search to the end of the game. */
  MAX_FREE_SQUARES_IN_SAVE = 14,
  PUZZLES_PER_DIFFICULTY = 12,
  PROOF_POSITIONS = 100000,
  MIN_CHOICES = 3,
  /* Misère has few such positions and Vanishing not many. Then the next rule set takes the turn. */
  MAX_GAMES = 4000,
  MAX_LENGTH = 5,
  N_PUZZLES = TTT_N_DAILY_PUZZLES + TTT_N_EXTRA_PUZZLES,
};

static const int lengths[TTT_DAYS_IN_WEEK] = { 2, 2, 3, 3, 4, 4, 5 };
static const TttRulesId rota[] = { TTT_RULES_MISERE, TTT_RULES_VANISHING, TTT_RULES_ULTIMATE };

static int
count_free_squares (const TttPosition *position)
{
  int count = 0;

  for (int board = 0; board < ttt_position_get_rules (position)->n_boards; board++)
    if (!ttt_grid_contains (position->closed, board))
      count += ttt_grid_count (ttt_position_get_free (position, board));
  return count;
}

static gboolean
is_only_save (const TttRatings *ratings, int length)
{
  int slowest = 0;

  for (int i = 0; i < ratings->n_moves; i++)
    if (ratings->moves[i].result == TTT_RESULT_LOSS)
      slowest = MAX (slowest, (ratings->moves[i].distance + 1) / 2);
  return slowest == length && ttt_ratings_count (ratings, TTT_RESULT_DRAW) == 1 &&
         ttt_ratings_count (ratings, TTT_RESULT_WIN) == 0;
}

static gboolean
is_puzzle (const TttPosition *position, int length, gboolean is_save)
{
  TttMove moves[TTT_MAX_MOVES];
  TttRatings ratings;
  TttAdvice best;

  if (position->turn != TTT_MARK_X ||
      count_free_squares (position) > (is_save ? MAX_FREE_SQUARES_IN_SAVE : MAX_FREE_SQUARES) ||
      ttt_position_list_moves (position, moves) < MIN_CHOICES)
    return FALSE;
  ttt_search_rate (position, PROOF_POSITIONS, (TttStop){ 0 }, &ratings);
  for (int i = 0; i < ratings.n_moves; i++)
    if (!ratings.moves[i].exact)
      return FALSE;
  if (is_save)
    return is_only_save (&ratings, length);
  best = ttt_advisor_advise (position, &ratings);
  /* A block is no puzzle: it has to be played whether it wins or not. */
  return ttt_ratings_count (&ratings, TTT_RESULT_WIN) == 1 &&
         (best.rating.distance + 1) / 2 == length && best.reason != TTT_REASON_BLOCKS;
}

/* Plays one game, and returns the first new puzzle in it, or NULL. */
static char *
try_game (TttRulesId rules, int length, gboolean is_save, GHashTable *seen, GRand *rand)
{
  g_autoptr (TttHistory) game =
      ttt_history_new (rules, g_rand_boolean (rand) ? TTT_MARK_X : TTT_MARK_O);
  const TttPosition *position = ttt_history_get_position (game);
  TttMove moves[TTT_MAX_MOVES];

  for (int n = 0; n < MAX_GAME_LENGTH && !ttt_position_is_over (position); n++)
    {
      if (is_puzzle (position, length, is_save) &&
          g_hash_table_add (seen, ttt_symmetry_identify (position)))
        {
          g_autoptr (TttHistory) shortest = ttt_symmetry_apply (0, game, n);

          return ttt_notation_write (shortest, ttt_history_get_length (shortest));
        }
      ttt_history_play (
          game, moves[g_rand_int_range (rand, 0, ttt_position_list_moves (position, moves))]);
    }
  return NULL;
}

static char *
find_puzzle (TttRulesId rules, int length, GHashTable *seen, GRand *rand)
{
  static gboolean is_used_up[TTT_N_RULES][MAX_LENGTH + 1];
  char *game = NULL;

  for (int i = 0; game == NULL && !is_used_up[rules][length]; i++)
    {
      game = try_game (rules, length, FALSE, seen, rand);
      is_used_up[rules][length] = i == MAX_GAMES && rules != TTT_RULES_ULTIMATE;
    }
  return game != NULL ? game : find_puzzle (rules + 1, length, seen, rand);
}

static void
print_weeks (GHashTable *seen, GRand *rand)
{
  char *games[N_PUZZLES] = { NULL };

  /* Each goes to a random week, so that the scarce rule sets are spread over all of them. */
  for (int i = 0; i < N_PUZZLES; i++)
    {
      int place = i - TTT_DAYS_IN_WEEK * g_rand_int_range (rand, 0, i / TTT_DAYS_IN_WEEK + 1);

      games[i] = games[place];
      games[place] =
          find_puzzle (rota[i % G_N_ELEMENTS (rota)], lengths[i % TTT_DAYS_IN_WEEK], seen, rand);
    }
  puts (
      "/* Made by build-aux/make-puzzles.c. Players share these by date, so they never change. */");
  for (int i = 0; i < N_PUZZLES; i++)
    {
      printf ("{ %d, \"%s\" },\n", lengths[i % TTT_DAYS_IN_WEEK], games[i]);
      g_free (games[i]);
    }
}

static void
fill_difficulty (TttRulesId rules, int difficulty, GHashTable *seen, GRand *rand)
{
  int count = 0;

  for (int i = 0; i < TTT_N_EXTRA_PUZZLES; i++)
    count += ttt_puzzles_get_difficulty (i, rules) == difficulty;
  for (int i = 0; i < MAX_GAMES && count < PUZZLES_PER_DIFFICULTY; i++)
    {
      g_autofree char *game = try_game (rules, difficulty / 2 + 1, difficulty % 2, seen, rand);

      if (game == NULL)
        continue;
      printf ("{ %d, \"%s%s\", %s },\n", difficulty / 2 + 1,
              strchr (game, ':') ? "" : "classic: ", game, difficulty % 2 ? "TRUE" : "FALSE");
      count++;
    }
}

static void
print_more (GHashTable *seen, GRand *rand)
{
  for (int i = 0; i < N_PUZZLES; i++)
    {
      TttExercise known = i < TTT_N_DAILY_PUZZLES
                              ? ttt_puzzles_get_daily (i + 1)
                              : ttt_puzzles_get_practice (i - TTT_N_DAILY_PUZZLES);

      g_hash_table_add (seen, ttt_symmetry_identify (&known.position));
    }
  puts ("/* Made by build-aux/make-puzzles.c. Ids count these lines, so add only at the end. */");
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    for (int difficulty = 0; difficulty < TTT_N_DIFFICULTIES; difficulty++)
      fill_difficulty (rules, difficulty, seen, rand);
}

int
main (int argc, char **argv)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  if (argc > 1 && g_str_equal (argv[1], "more"))
    print_more (seen, rand);
  else
    print_weeks (seen, rand);
  return 0;
}
