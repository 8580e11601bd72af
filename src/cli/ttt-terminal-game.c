#include "ttt-terminal-game.h"

#include <glib/gi18n.h>
#include <langinfo.h>
#include <string.h>
#include <unistd.h>

#include "ttt-board-printer.h"
#include "ttt-cli.h"
#include "ttt-hint-text.h"
#include "ttt-notation.h"
#include "ttt-prose.h"
#include "ttt-summary-text.h"
#include "ttt-text.h"
#include "ttt-token.h"

enum
{
  MAX_ENTRY_BYTES = 1024,
};

/* Translators: what a player types in the terminal. One short word each, in lower case. */
static const char *const UNDO_WORD = NC_ ("command", "undo");
static const char *const HINT_WORD = NC_ ("command", "hint");
static const char *const QUIT_WORD = NC_ ("command", "quit");

typedef enum
{
  ASK_AGAIN,
  GO_ON,
  QUIT,
} Next;

/* Prints and frees @text, unless it is empty. */
static void
say_take (char *text)
{
  if (*text != '\0')
    puts (text);
  g_free (text);
}

/* Scripts rely on a piped game ending with its result and its game text. */
static gboolean
is_on_terminal (void)
{
  return isatty (STDIN_FILENO) && isatty (STDOUT_FILENO);
}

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

/* Runs the words of a line together, so that “1 2” and “1,2” both mean “12”. */
static char *
tidy_entry (const GString *line)
{
  GString *entry = g_string_new (NULL);
  const char *cursor = line->str;
  const char *word;

  if (line->len <= MAX_ENTRY_BYTES && g_utf8_validate_len (line->str, line->len, NULL))
    while ((word = ttt_token_next (&cursor, line->str + line->len)) != NULL)
      {
        g_autofree char *folded = ttt_token_fold (word, cursor - word);

        g_string_append (entry, folded);
      }
  return g_string_free (entry, FALSE);
}

static TttMove
read_move (const TttTerminalGame *self, const char *entry)
{
  const TttPosition *position = ttt_history_get_position (self->history);
  int board = ttt_position_get_forced_board (position);

  if (ttt_notation_read_mark (&entry) == ttt_mark_other (position->turn))
    return TTT_NO_MOVE;
  if (self->coordinates)
    return strlen (entry) == 2 && strspn (entry, "012") == 2 ? entry[0] - '0' + 3 * ('2' - entry[1])
                                                             : TTT_NO_MOVE;
  if (ttt_position_is_nested (position) && board >= 0 && strlen (entry) == 1)
    return ttt_notation_read_place (position, (char[]){ (char) ('1' + board), *entry, '\0' });
  return ttt_notation_read_place (position, entry);
}

/* The English word always works too. */
static gboolean
is_command (const char *entry, const char *word)
{
  g_autofree char *translated = ttt_token_fold (g_dpgettext2 (NULL, "command", word), -1);

  return g_str_equal (entry, word) || g_str_equal (entry, translated);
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
  TttRefusal refusal;

  if (is_command (entry, QUIT_WORD))
    return QUIT;
  if (is_command (entry, UNDO_WORD))
    return undo (self);
  if (is_command (entry, HINT_WORD))
    {
      TttAdvice hint = ttt_advisor_hint (position, (TttStop){ 0 });

      say_take (ttt_prose_join_take (ttt_hint_text_for_place (position, hint),
                                     ttt_hint_text (position, hint)));
      return ASK_AGAIN;
    }

  refusal = ttt_history_play (self->history, read_move (self, entry));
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
  entry = tidy_entry (line);
  return answered ? obey (self, entry) : QUIT;
}

static Next
take_persons_turn (TttTerminalGame *self, GString *line)
{
  const TttPosition *position = ttt_history_get_position (self->history);
  Next next = ASK_AGAIN;

  ttt_board_printer_print (position, self->coordinates);
  say_take (ttt_text_describe_task (position));
  while (next == ASK_AGAIN)
    next = ask (self, line);
  return next;
}

static void
take_computers_turn (TttTerminalGame *self)
{
  const TttPosition *position = ttt_history_get_position (self->history);
  TttMove move = ttt_opponent_choose (&self->opponent, position, self->rand);

  say_take (ttt_text_describe_move (position, move));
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

  ttt_board_printer_print (position, self->coordinates);
  say_take (ttt_text_describe_outcome (
      position->outcome, (TttSides){ is_on_terminal () ? self->person : TTT_MARK_NONE }));
  say_take (ttt_notation_write (self->history, ttt_history_get_cursor (self->history)));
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
    puts (_ ("Looking for the turning point…"));
  review = ttt_review_new (self->history, self->person, TTT_ANALYSIS_FULL, (TttStop){ 0 }, &n_done);
  say_take (ttt_summary_text (review, (TttSides){ self->person }, against_perfect));
}

static gboolean
wants_another (GString *line)
{
  g_autofree char *yes = g_utf8_make_valid (nl_langinfo (YESEXPR), -1);
  g_autofree char *entry = NULL;

  /* Translators: keep y and n; your language’s own letter for yes works too. */
  printf ("%s ", _ ("Play again? (y/n)"));
  if (fflush (stdout) != 0 || !ttt_cli_read (line, '\n'))
    {
      putchar ('\n');
      return FALSE;
    }
  entry = tidy_entry (line);
  return *entry == '\0' || *entry == 'y' || g_regex_match_simple (yes, entry, 0, 0);
}

void
ttt_terminal_game_run (TttTerminalGame *self)
{
  g_autoptr (GString) line = g_string_new (NULL);

  puts (get_instructions (self));
  while (play_game (self, line) && is_on_terminal ())
    {
      give_verdict (self);
      if (!wants_another (line))
        return;
      ttt_history_seek (self->history, 0);
    }
}
