/* Plays against the computer, or lets two people share the keyboard. */

#include <glib/gi18n.h>
#include <unistd.h>

#include "ttt-advice-text.h"
#include "ttt-cli.h"
#include "ttt-prose.h"
#include "ttt-terminal.h"

#define COMPUTER_CHOICES "easy|medium|hard|expert|master|perfect|off"
#define MARK_CHOICES "x|o"

typedef struct
{
  TttHistory *history;
  TttMark person; /* TTT_MARK_NONE when two people play */
  TttOpponent opponent;
  GRand *rand;
  gboolean coordinates;
  GString *line;
} Game;

static const char *
get_instructions (const Game *self)
{
  if (ttt_position_is_nested (ttt_history_get_position (self->history)))
    /* Translators: use the same three words as for the commands undo, hint and quit. */
    return _ ("Type a board and a square, such as 55, or undo, hint or quit.");
  if (self->coordinates)
    /* Translators: use the same three words as for the commands undo, hint and quit. */
    return _ ("Type a column and a row from 0 to 2, such as 02, or undo, hint or quit.");
  /* Translators: use the same three words as for the commands undo, hint and quit. */
  return _ ("Type a square from 1 to 9, or undo, hint or quit.");
}

static void
run_entry (Game *self, const char *entry)
{
  const TttPosition *position = ttt_history_get_position (self->history);
  TttCommand command = ttt_terminal_find_command (entry);
  TttMove move = ttt_terminal_read_move (entry, position, self->coordinates);
  int undone = ttt_history_find_undo (self->history, self->person);
  TttRefusal refusal;

  if (command == TTT_COMMAND_UNDO && undone == ttt_history_get_cursor (self->history))
    puts (_ ("There is nothing to undo."));
  else if (command == TTT_COMMAND_UNDO)
    ttt_history_seek (self->history, undone);
  else if (command == TTT_COMMAND_HINT)
    {
      TttAdvice hint = ttt_advisor_hint (position, (TttStop){ 0 });

      ttt_terminal_say_take (ttt_prose_join_take (ttt_hint_text_for_place (position, hint),
                                                  ttt_hint_text (position, hint)));
    }
  else if ((refusal = ttt_history_play (self->history, move)) != TTT_MOVE_ALLOWED)
    puts (refusal == TTT_MOVE_NO_SUCH_SQUARE ? get_instructions (self)
                                             : ttt_text_describe_refusal (position, refusal));
}

/* Returns the tidied entry, or NULL at the end of the input. */
static char *
ask (Game *self, const char *question)
{
  gboolean answered;

  printf ("%s ", question);
  answered = fflush (stdout) == 0 && ttt_cli_read (self->line, '\n');
  /* Only a terminal echoes the Enter key that ends the prompt's line. */
  if (!answered || !isatty (STDIN_FILENO))
    putchar ('\n');
  return answered ? ttt_terminal_tidy (self->line->str, self->line->len) : NULL;
}

/* Asks until the board changes. Returns FALSE if the player quits instead. */
static gboolean
take_persons_turn (Game *self)
{
  const TttPosition *position = ttt_history_get_position (self->history);
  g_autofree char *turn = ttt_text_describe_turn (position->turn, (TttSides){ TTT_MARK_NONE });
  g_autofree char *question = g_strconcat (turn, ">", NULL);
  int cursor = ttt_history_get_cursor (self->history);

  ttt_terminal_show_turn (position, self->coordinates);
  while (ttt_history_get_cursor (self->history) == cursor)
    {
      g_autofree char *entry = ask (self, question);

      if (entry == NULL || ttt_terminal_find_command (entry) == TTT_COMMAND_QUIT)
        return FALSE;
      run_entry (self, entry);
    }
  return TRUE;
}

static void
take_computers_turn (Game *self)
{
  const TttPosition *position = ttt_history_get_position (self->history);
  TttMove move = ttt_opponent_choose (&self->opponent, position, self->rand);

  ttt_terminal_say_take (ttt_text_describe_move (position, move));
  ttt_history_play (self->history, move);
}

/* Returns whether the game was finished. */
static gboolean
play_game (Game *self)
{
  const TttPosition *position = ttt_history_get_position (self->history);

  while (!ttt_position_is_over (position))
    {
      if (self->person != TTT_MARK_NONE && position->turn != self->person)
        take_computers_turn (self);
      else if (!take_persons_turn (self))
        return FALSE;
    }
  ttt_terminal_show_ending (self->history, self->coordinates, (TttSides){ self->person },
                            self->person != TTT_MARK_NONE &&
                                self->opponent.level == TTT_LEVEL_PERFECT);
  return TRUE;
}

static gboolean
wants_another (Game *self)
{
  g_autofree char *entry = ask (self, ttt_terminal_get_play_again ());

  return entry != NULL && (*entry == '\0' || ttt_terminal_is_yes (entry));
}

static gboolean
parse_mark (const char *option, const char *text, TttMark *mark)
{
  *mark = text != NULL ? ttt_mark_find (text) : TTT_MARK_X;
  return *mark != TTT_MARK_NONE || ttt_cli_reject (option, text, MARK_CHOICES);
}

static gboolean
parse_computer (const char *text, Game *game)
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
ttt_cli_play (char **arguments)
{
  g_autofree char *rules_text = NULL;
  g_autofree char *computer = NULL;
  g_autofree char *play_as = NULL;
  g_autofree char *first = NULL;
  g_autofree char *seed = NULL;
  g_autoptr (GRand) rand = g_rand_new ();
  g_autoptr (GString) line = g_string_new (NULL);
  Game game = { .opponent = { TTT_LEVEL_MEDIUM, TTT_OPPONENT_MILLISECONDS },
                .rand = rand,
                .line = line };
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
  g_autoptr (TttHistory) history = NULL;
  TttRulesId rules = TTT_RULES_CLASSIC;
  TttMark starter;

  if (!ttt_cli_parse (arguments, entries, NULL, 0, NULL) ||
      !ttt_cli_parse_rules (rules_text, &rules) ||
      !parse_mark ("--play-as", play_as, &game.person) ||
      !parse_mark ("--first", first, &starter) || !parse_computer (computer, &game) ||
      !ttt_cli_parse_seed (seed, rand))
    return TTT_EXIT_WRONG_CALL;

  history = ttt_history_new (rules, starter);
  game.history = history;
  game.coordinates = game.coordinates && ttt_rules[rules].n_boards == 1;
  puts (get_instructions (&game));
  while (play_game (&game) && ttt_terminal_is_interactive () && wants_another (&game))
    ttt_history_seek (history, 0);
  return TTT_EXIT_OK;
}
