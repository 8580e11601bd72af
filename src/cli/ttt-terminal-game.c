#include "ttt-terminal-game.h"

#include <glib/gi18n.h>
#include <unistd.h>

#include "ttt-board-printer.h"
#include "ttt-cli.h"
#include "ttt-entry.h"
#include "ttt-hint-text.h"
#include "ttt-notation.h"
#include "ttt-prose.h"
#include "ttt-summary-text.h"
#include "ttt-text.h"

typedef enum
{
  ASK_AGAIN,
  GO_ON,
  QUIT,
} Next;

static const char *
get_instructions (const TttTerminalGame *self)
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

static Next
undo (TttTerminalGame *self)
{
  int cursor = ttt_history_find_undo (self->history, self->person);

  if (cursor == ttt_history_get_cursor (self->history))
    {
      puts (_ ("There is nothing to undo."));
      return ASK_AGAIN;
    }
  ttt_history_seek (self->history, cursor);
  return GO_ON;
}

static Next
obey (TttTerminalGame *self, const char *entry)
{
  const TttPosition *position = ttt_history_get_position (self->history);
  TttCommand command = ttt_entry_find_command (entry);
  TttRefusal refusal;

  if (command == TTT_COMMAND_QUIT)
    return QUIT;
  if (command == TTT_COMMAND_UNDO)
    return undo (self);
  if (command == TTT_COMMAND_HINT)
    {
      TttAdvice hint = ttt_advisor_hint (position, (TttStop){ 0 });

      ttt_cli_say_take (ttt_prose_join_take (ttt_hint_text_for_place (position, hint),
                                             ttt_hint_text (position, hint)));
      return ASK_AGAIN;
    }

  refusal =
      ttt_history_play (self->history, ttt_entry_read_move (entry, position, self->coordinates));
  if (refusal == TTT_MOVE_ALLOWED)
    return GO_ON;
  puts (refusal == TTT_MOVE_NO_SUCH_SQUARE ? get_instructions (self)
                                           : ttt_text_describe_refusal (position, refusal));
  return ASK_AGAIN;
}

static Next
ask (TttTerminalGame *self, GString *line)
{
  g_autofree char *turn = ttt_text_describe_turn (ttt_history_get_position (self->history)->turn,
                                                  (TttSides){ TTT_MARK_NONE });
  g_autofree char *entry = NULL;
  gboolean answered;

  printf ("%s> ", turn);
  answered = fflush (stdout) == 0 && ttt_cli_read (line, '\n');
  /* Only a terminal echoes the Enter key that ends the prompt's line. */
  if (!answered || !isatty (STDIN_FILENO))
    putchar ('\n');
  entry = ttt_entry_tidy (line);
  return answered ? obey (self, entry) : QUIT;
}

static Next
take_persons_turn (TttTerminalGame *self, GString *line)
{
  const TttPosition *position = ttt_history_get_position (self->history);
  Next next = ASK_AGAIN;

  ttt_board_printer_print (position, self->coordinates);
  ttt_cli_say_take (ttt_text_describe_task (position));
  while (next == ASK_AGAIN)
    next = ask (self, line);
  return next;
}

static void
take_computers_turn (TttTerminalGame *self)
{
  const TttPosition *position = ttt_history_get_position (self->history);
  TttMove move = ttt_opponent_choose (&self->opponent, position, self->rand);

  ttt_cli_say_take (ttt_text_describe_move (position, move));
  ttt_history_play (self->history, move);
}

/* Returns whether the game was finished. */
static gboolean
play_game (TttTerminalGame *self, GString *line)
{
  const TttPosition *position = ttt_history_get_position (self->history);

  while (!ttt_position_is_over (position))
    {
      if (self->person != TTT_MARK_NONE && position->turn != self->person)
        take_computers_turn (self);
      else if (take_persons_turn (self, line) == QUIT)
        return FALSE;
    }
  ttt_terminal_game_show_ending (self, (TttSides){ self->person });
  return TRUE;
}

static void
give_verdict (TttTerminalGame *self)
{
  gboolean against_perfect =
      self->person != TTT_MARK_NONE && self->opponent.level == TTT_LEVEL_PERFECT;
  g_autoptr (TttReview) review = NULL;
  int n_done = 0;

  if (!ttt_position_has_solver (ttt_history_get_position (self->history)))
    puts (_ ("Looking at your game…"));
  review = ttt_review_new (self->history, self->person, (TttStop){ 0 }, &n_done);
  ttt_cli_say_take (ttt_summary_text (review, (TttSides){ self->person }, against_perfect));
}

void
ttt_terminal_game_show_ending (TttTerminalGame *self, TttSides sides)
{
  const TttPosition *position = ttt_history_get_position (self->history);

  ttt_board_printer_print (position, self->coordinates);
  ttt_cli_say_take (ttt_text_describe_outcome (
      position->outcome, ttt_cli_is_on_terminal () ? sides : (TttSides){ TTT_MARK_NONE }));
  ttt_cli_say_take (ttt_notation_write (self->history, ttt_history_get_cursor (self->history)));
  if (ttt_cli_is_on_terminal ())
    give_verdict (self);
}

const char *
ttt_terminal_game_get_offer (void)
{
  /* Translators: keep y and n; your language’s own letter for yes works too. */
  return _ ("Play again? (y/n)");
}

static gboolean
wants_another (GString *line)
{
  g_autofree char *entry = NULL;

  printf ("%s ", ttt_terminal_game_get_offer ());
  if (fflush (stdout) != 0 || !ttt_cli_read (line, '\n'))
    {
      putchar ('\n');
      return FALSE;
    }
  entry = ttt_entry_tidy (line);
  return *entry == '\0' || ttt_entry_is_yes (entry);
}

void
ttt_terminal_game_run (TttTerminalGame *self)
{
  g_autoptr (GString) line = g_string_new (NULL);

  puts (get_instructions (self));
  while (play_game (self, line) && ttt_cli_is_on_terminal ())
    {
      if (!wants_another (line))
        return;
      ttt_history_seek (self->history, 0);
    }
}
