#include <glib/gi18n.h>

#include "ttt-cli.h"
#include "ttt-terminal-game.h"

#define COMPUTER_CHOICES "easy|medium|hard|expert|master|perfect|off"
#define MARK_CHOICES "x|o"

static gboolean
parse_mark (const char *option, const char *text, TttMark *mark)
{
  *mark = text != NULL ? ttt_mark_find (text) : TTT_MARK_X;
  return *mark != TTT_MARK_NONE || ttt_cli_reject (option, text, MARK_CHOICES);
}

static gboolean
parse_computer (const char *text, TttTerminalGame *game)
{
  if (text != NULL && g_ascii_strcasecmp (text, "off") == 0)
    {
      game->person = TTT_MARK_NONE;
      return TRUE;
    }
  return text == NULL || ttt_level_find (text, &game->opponent.level) ||
         ttt_cli_reject ("--computer", text, COMPUTER_CHOICES);
}

TttExit
ttt_cli_play (char ***arguments)
{
  g_autofree char *rules_text = NULL;
  g_autofree char *computer = NULL;
  g_autofree char *play_as = NULL;
  g_autofree char *first = NULL;
  g_autofree char *seed = NULL;
  g_autoptr (GRand) rand = g_rand_new ();
  TttTerminalGame game = { .opponent = { TTT_LEVEL_MEDIUM, TTT_OPPONENT_MILLISECONDS },
                           .rand = rand };
  /* Values are taken as file names are, byte for byte, so that “misère” works in any locale. */
  const GOptionEntry entries[] = {
    TTT_CLI_RULES_OPTION (&rules_text),
    { "computer", 0, 0, G_OPTION_ARG_FILENAME, &computer,
      N_ ("The computer’s level, or off for two people (default: medium)"), COMPUTER_CHOICES },
    { "play-as", 0, 0, G_OPTION_ARG_FILENAME, &play_as,
      N_ ("Your mark against the computer (default: x)"), MARK_CHOICES },
    { "first", 0, 0, G_OPTION_ARG_FILENAME, &first, N_ ("The mark that starts (default: x)"),
      MARK_CHOICES },
    { "coordinates", 0, 0, G_OPTION_ARG_NONE, &game.coordinates,
      N_ ("On one board, type a square as its column and row, 0 to 2 from the bottom left"), NULL },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &seed, N_ ("Make the computer’s choices repeatable"),
      "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (TttHistory) history = NULL;
  TttRulesId rules = TTT_RULES_CLASSIC;
  TttMark starter;

  if (!ttt_cli_parse (context, entries, 0, arguments) ||
      !ttt_cli_parse_rules (rules_text, &rules) ||
      !parse_mark ("--play-as", play_as, &game.person) ||
      !parse_mark ("--first", first, &starter) || !parse_computer (computer, &game) ||
      !ttt_cli_parse_seed (seed, rand))
    return TTT_EXIT_WRONG_CALL;

  history = ttt_history_new (rules, starter);
  game.history = history;
  game.coordinates = game.coordinates && ttt_rules[rules].n_boards == 1;
  ttt_terminal_game_run (&game);
  return TTT_EXIT_OK;
}
