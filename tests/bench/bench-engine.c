/* Measures the core: move counts, solving, search speed, stopping, and the levels against each
 * other.
 *
 * Usage: bench-engine [GAMES] */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "memory-use.h"
#include "perft.h"
#include "ttt-opponent.h"
#include "ttt-solver.h"
#include "ttt-threats.h"

enum
{
  NOVICE = -1,
  MATCH_MILLISECONDS = 20,
};

static double
get_milliseconds (void)
{
  return (double) g_get_monotonic_time () / 1000;
}

static void
measure_solving (void)
{
  for (TttRulesId rules = 0; ttt_rules[rules].n_boards == 1; rules++)
    {
      TttPosition start = ttt_position_start (rules, TTT_MARK_X);
      double memory = get_mebibytes ("VmHWM:");
      double time = get_milliseconds ();
      TttRatings ratings;

      ttt_solver_rate (&start, &ratings);
      printf ("Solving %s: %.1f ms, peak memory up %.1f MiB\n", ttt_rules[rules].id,
              get_milliseconds () - time, get_mebibytes ("VmHWM:") - memory);
    }
}

static gboolean
is_due (gpointer time)
{
  return get_milliseconds () >= *(double *) time;
}

static void
measure_search (const TttPosition *start)
{
  TttSearch search = { .milliseconds = TTT_OPPONENT_MILLISECONDS, .is_selective = TRUE };
  TttRatings ratings;
  TttSearchReport report = ttt_search_run (&search, start, &ratings);
  double longest = 0;

  printf ("Search (%s): %.1f million positions a second, depth %d, peak memory %.1f MiB\n",
          ttt_neural_net_get_arithmetic (0)->name,
          (double) report.n_positions / 1000 / search.milliseconds, report.depth,
          get_mebibytes ("VmHWM:"));
  for (int i = 1; i <= 10; i++)
    {
      double due = get_milliseconds () + 80 * i;

      search.stop = (TttStop){ is_due, &due };
      ttt_search_run (&search, start, &ratings);
      due = get_milliseconds () - due;
      longest = MAX (longest, due);
    }
  printf ("Stopping: %.1f ms at most\n", longest);
}

static gboolean
count_moves (const TttPosition *start)
{
  double time = get_milliseconds ();
  gint64 count = perft (start, 8);

  printf ("Sequences of 8 moves: %" G_GINT64_FORMAT " in %.0f ms\n", count,
          get_milliseconds () - time);
  return count == perft_known[8];
}

/* A stand-in for a beginner: wins a board when it can, tries not to hand one over, and plans
 * nothing. */
static double
rate_as_novice (const TttPosition *position, TttMove move)
{
  TttPosition next = ttt_position_after (position, move);
  int sent_to = ttt_position_get_forced_board (&next);
  gboolean gives = sent_to < 0 || ttt_threats_find_board_wins (&next, next.turn, sent_to) != 0;

  return 100 * (ttt_position_get_winner (&next) == position->turn) +
         4 * (next.lined[position->turn] != position->lined[position->turn]) - 3 * gives +
         (ttt_threats_find_lines (position, next.turn, move) != 0) +
         (ttt_threats_find_board_wins (&next, position->turn, ttt_move_board (move)) != 0);
}

static TttMove
choose (int level, const TttPosition *position, GRand *rand)
{
  TttMove moves[TTT_MAX_MOVES];
  TttMove best = TTT_NO_MOVE;
  double best_rating = -G_MAXDOUBLE;

  if (level != NOVICE)
    return ttt_opponent_choose (&(TttOpponent){ level, MATCH_MILLISECONDS }, position, rand);
  for (int n = ttt_position_list_moves (position, moves); n > 0; n--)
    {
      double rating = rate_as_novice (position, moves[n - 1]) + g_rand_double (rand);

      if (rating > best_rating)
        {
          best_rating = rating;
          best = moves[n - 1];
        }
    }
  return best;
}

static void
play_match (int first, int second, int n_games)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int results[3] = { 0 };

  for (int game = 0; game < n_games; game++)
    {
      TttPosition position = ttt_position_start (TTT_RULES_ULTIMATE, game % 2);

      while (!ttt_position_is_over (&position))
        ttt_position_apply (&position,
                            choose (position.turn == TTT_MARK_X ? first : second, &position, rand));
      results[position.outcome]++;
    }
  printf ("%s against %s: +%d =%d -%d, %.1f%%\n",
          first == NOVICE ? "novice" : ttt_level_get_id (first), ttt_level_get_id (second),
          results[TTT_OUTCOME_X_WINS], results[TTT_OUTCOME_DRAW], results[TTT_OUTCOME_O_WINS],
          (100.0 * results[TTT_OUTCOME_X_WINS] + 50.0 * results[TTT_OUTCOME_DRAW]) / n_games);
}

int
main (int argc, char **argv)
{
  TttPosition start = ttt_position_start (TTT_RULES_ULTIMATE, TTT_MARK_X);
  int n_games = argc > 1 ? (int) strtol (argv[1], NULL, 10) : 400;

  measure_solving ();
  measure_search (&start);
  for (int level = TTT_LEVEL_EASY; level < TTT_LEVEL_PERFECT; level++)
    {
      play_match (NOVICE, level, n_games);
      play_match (level + 1, level, n_games);
    }
  return count_moves (&start) ? EXIT_SUCCESS : EXIT_FAILURE;
}
