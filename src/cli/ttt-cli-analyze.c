#include <glib/gi18n.h>
#include <string.h>

#include "ttt-cli.h"
#include "ttt-notation.h"

enum
{
  MAX_MILLISECONDS = 60 * 60 * 1000,
};

static void
print_rating (const TttPosition *position, TttRating rating)
{
  printf ("%d=", ttt_notation_get_number (position, rating.move));
  if (!rating.exact)
    printf ("~%d", rating.percent);
  else if (rating.result == TTT_RESULT_DRAW)
    putchar ('D');
  else
    printf ("%c%d", rating.result == TTT_RESULT_WIN ? 'W' : 'L', rating.distance);
}

static void
print_analysis (const TttPosition *position, const TttOpponent *opponent, GRand *rand)
{
  TttRatings ratings;

  printf ("%s\t", ttt_cli_get_state (position));
  if (ttt_position_is_over (position))
    {
      puts ("-\t-");
      return;
    }

  printf ("%d\t", ttt_notation_get_number (
                      position, ttt_opponent_analyze (opponent, position, rand, &ratings)));
  for (int i = 0; i < ratings.n_moves; i++)
    {
      print_rating (position, ratings.moves[i]);
      putchar (i + 1 < ratings.n_moves ? ' ' : '\n');
    }
}

/* Such lines are read as one game, whose refusal would blame a move. */
static gboolean
has_bare_return (const char *line)
{
  const char *first = line + strcspn (line, "\r");

  return first[strspn (first, "\r\t ")] != '\0';
}

static TttExit
answer_lines (const TttOpponent *opponent, GRand *rand)
{
  g_autoptr (GString) line = g_string_new (NULL);
  TttExit status = TTT_EXIT_OK;

  while (fflush (stdout) == 0 && ttt_cli_read (line, '\n'))
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (TttHistory) history = ttt_notation_read (line->str, line->len, &error);

      if (history != NULL)
        print_analysis (ttt_history_get_position (history), opponent, rand);
      else
        {
          printf ("error\t-\t%s\n",
                  has_bare_return (line->str)
                      ? _ ("These lines end in CR alone. End each game with LF or CR LF.")
                      : error->message);
          status = TTT_EXIT_REFUSED;
        }
    }
  return status;
}

TttExit
ttt_cli_analyze (char **arguments)
{
  const char *summary = _ ("Reads one game a line, such as “X5 O1”. Answers each with the "
                           "state, a chosen move and every move’s value.");
  g_autofree char *level = NULL;
  g_autofree char *seed = NULL;
  g_autofree char *time = NULL;
  const GOptionEntry entries[] = {
    { "computer", 0, 0, G_OPTION_ARG_FILENAME, &level,
      N_ ("The level that picks a move (default: perfect)"),
      "easy|medium|hard|expert|master|perfect" },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &seed, N_ ("Make the computer’s choices repeatable"),
      "N" },
    { "time", 0, 0, G_OPTION_ARG_FILENAME, &time,
      N_ ("Milliseconds to search each Ultimate position"), "MS" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GRand) rand = g_rand_new ();
  TttOpponent opponent = { .level = TTT_LEVEL_PERFECT };
  guint32 milliseconds = TTT_OPPONENT_MILLISECONDS;

  if (!ttt_cli_parse (arguments, entries, NULL, 0, summary) || !ttt_cli_parse_seed (seed, rand) ||
      !ttt_cli_parse_number ("--time", time, 1, MAX_MILLISECONDS, &milliseconds) ||
      !(level == NULL || ttt_level_find (level, &opponent.level) ||
        ttt_cli_reject ("--computer", level, entries[0].arg_description)))
    return TTT_EXIT_WRONG_CALL;

  opponent.milliseconds = (int) milliseconds;
  return answer_lines (&opponent, rand);
}
