/* Compares Ultimate's reviews with what `analyze --time 2000` proves, and times them.
 *
 * Usage: bench-review FILE. Each line of FILE is a game, a tab, and a letter for each move: o, m or
 * l for a proven verdict, and ? for none. Games that FILE lacks are played and analysed first. */

#include <stdio.h>
#include <string.h>
#include <time.h>

#include "ttt-notation.h"
#include "ttt-opponent.h"
#include "ttt-review.h"

enum
{
  N_GAMES = 100,
  REFERENCE_MILLISECONDS = 2000,
  TOP_LEVEL_MILLISECONDS = 20,
  MAX_UNPROVEN_IN_A_ROW = 2,
};

typedef struct
{
  int n_proven;
  int n_agreed;
  int n_mistakes; /* Among the proven verdicts */
  int n_mistakes_agreed;
  int n_lost;
  int n_turning_points;
  int n_forgotten;
  int longest;
  double total_seconds;
  double slowest;
} Tally;

static TttHistory *
play_game (int number, GRand *rand)
{
  TttHistory *history = ttt_history_new (TTT_RULES_ULTIMATE, TTT_MARK_X);
  const TttPosition *position = ttt_history_get_position (history);
  const TttOpponent players[] = { { number % TTT_N_LEVELS, TOP_LEVEL_MILLISECONDS },
                                  { number / TTT_N_LEVELS % TTT_N_LEVELS,
                                    TOP_LEVEL_MILLISECONDS } };

  while (!ttt_position_is_over (position))
    ttt_history_play (history, ttt_opponent_choose (&players[position->turn], position, rand));
  return history;
}

static char
prove_verdict (const TttPosition *position, TttMove move, GRand *rand)
{
  TttOpponent reference = { TTT_LEVEL_PERFECT, REFERENCE_MILLISECONDS };
  TttRatings ratings;
  TttRating played;
  gboolean all_exact = TRUE;

  ttt_opponent_analyze (&reference, position, rand, &ratings);
  played = *ttt_ratings_find (&ratings, move);
  for (int i = 0; i < ratings.n_moves && played.exact; i++)
    {
      if (ratings.moves[i].exact && ratings.moves[i].result > played.result)
        return played.result == TTT_RESULT_LOSS ? 'l' : 'm';
      all_exact &= ratings.moves[i].exact;
    }
  return played.exact && (all_exact || played.result == TTT_RESULT_WIN) ? 'o' : '?';
}

static void
add_game (FILE *file, int number)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (number);
  g_autoptr (TttHistory) history = play_game (number, rand);
  int length = ttt_history_get_cursor (history);
  g_autofree char *text = ttt_notation_write (history, length);
  g_autofree char *verdicts = g_strnfill (length, '?');

  for (int i = length - 1, n_unproven = 0; i >= 0 && n_unproven < MAX_UNPROVEN_IN_A_ROW; i--)
    {
      TttPosition position = ttt_history_replay (history, i);

      verdicts[i] = prove_verdict (&position, ttt_history_get_move (history, i), rand);
      n_unproven = verdicts[i] == '?' ? n_unproven + 1 : 0;
    }
  fprintf (file, "%s\t%s\n", text, verdicts);
}

static TttReview *
time_review (const TttHistory *history, Tally *tally)
{
  clock_t start = clock ();
  int n_done = 0;
  TttReview *review = ttt_review_new (history, TTT_MARK_NONE, (TttStop){ 0 }, &n_done);
  double seconds = (double) (clock () - start) / CLOCKS_PER_SEC;

  tally->total_seconds += seconds;
  tally->slowest = MAX (tally->slowest, seconds);
  return review;
}

/* Proofs of a move that the review no longer has one move later. */
static int
count_forgotten_proofs (const TttReview *review)
{
  int count = 0;

  for (int i = 1; i < ttt_review_get_length (review); i++)
    count += ttt_review_get_move (review, i - 1).played.exact &&
             !ttt_review_get_move (review, i).best.rating.exact;
  return count;
}

static void
compare (const char *line, Tally *tally)
{
  g_auto (GStrv) fields = g_strsplit (line, "\t", 2);
  g_autoptr (TttHistory) history = ttt_notation_read (fields[0], strlen (fields[0]), NULL);
  g_autoptr (TttReview) review = time_review (history, tally);
  gboolean is_lost = ttt_history_get_position (history)->outcome != TTT_OUTCOME_DRAW;

  tally->longest = MAX (tally->longest, ttt_review_get_length (review));
  tally->n_forgotten += count_forgotten_proofs (review);
  tally->n_lost += is_lost;
  tally->n_turning_points += is_lost && ttt_review_get_turning_point (review) >= 0;
  for (int i = 0; i < ttt_review_get_length (review); i++)
    {
      char proven = fields[1][i];
      char given = "ooml"[ttt_review_get_summary (review, i).verdict];

      if (proven == '?')
        continue;
      tally->n_proven++;
      tally->n_agreed += given == proven;
      tally->n_mistakes += proven != 'o';
      tally->n_mistakes_agreed += proven != 'o' && given == proven;
      if (given != proven)
        printf ("Move %d is %c, not %c: %s\n", i + 1, proven, given, fields[0]);
    }
}

static GStrv
read_lines (const char *path)
{
  g_autofree char *text = NULL;

  return g_strsplit (g_file_get_contents (path, &text, NULL, NULL) ? g_strchomp (text) : "", "\n",
                     0);
}

static gboolean
complete_file (const char *path)
{
  g_auto (GStrv) lines = read_lines (path);

  for (int number = (int) g_strv_length (lines); number < N_GAMES; number++)
    {
      FILE *file = fopen (path, "a");

      if (file == NULL)
        return FALSE;
      add_game (file, number);
      fclose (file);
    }
  return TRUE;
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) lines = NULL;
  Tally tally = { 0 };

  if (argc != 2 || !complete_file (argv[1]))
    {
      g_printerr ("Usage: bench-review FILE\n");
      return 2;
    }

  lines = read_lines (argv[1]);
  for (int i = 0; lines[i] != NULL; i++)
    compare (lines[i], &tally);
  printf ("%u games of up to %d moves\n", g_strv_length (lines), tally.longest);
  printf ("Proven verdicts that agree: %d of %d\n", tally.n_agreed, tally.n_proven);
  printf ("Proven mistakes that agree: %d of %d\n", tally.n_mistakes_agreed, tally.n_mistakes);
  printf ("Lost games with a turning point: %d of %d\n", tally.n_turning_points, tally.n_lost);
  printf ("Proofs forgotten by the next move: %d\n", tally.n_forgotten);
  printf ("Processor time: slowest review %.2f s, mean %.2f s\n", tally.slowest,
          tally.total_seconds / g_strv_length (lines));
  return 0;
}
