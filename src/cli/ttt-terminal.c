#include "ttt-terminal.h"

#include <glib/gi18n.h>
#include <langinfo.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "ttt-notation.h"
#include "ttt-review-text.h"
#include "ttt-token.h"

void
ttt_terminal_say_take (char *text)
{
  if (text != NULL && *text != '\0')
    puts (text);
  g_free (text);
}

gboolean
ttt_terminal_is_interactive (void)
{
  return isatty (STDIN_FILENO) && isatty (STDOUT_FILENO);
}

static gboolean
wants_colour (void)
{
  const char *no_color = g_getenv ("NO_COLOR");

  return isatty (STDOUT_FILENO) && (no_color == NULL || *no_color == '\0') &&
         g_strcmp0 (g_getenv ("TERM"), "dumb") != 0;
}

static void
print_styled (const char *style, int width, const char *text)
{
  if (wants_colour ())
    printf (" \033[%sm%*s\033[0m", style, width, text);
  else
    printf (" %*s", width, text);
}

/* A mark that is about to leave, or whose board is closed, is in lower case. */
static void
print_mark (TttMark mark, gboolean fading, gboolean latest, int width)
{
  g_autofree char *style =
      g_strdup_printf ("%d;%s", latest ? 4 : !fading, mark == TTT_MARK_X ? "94" : "33");

  print_styled (style, width, fading ? ttt_mark_get_id (mark) : ttt_mark_letter (mark));
}

static void
print_square (const TttPosition *position, TttMove move, gboolean coordinates)
{
  gboolean nested = ttt_position_is_nested (position);
  TttMark owner =
      nested ? ttt_position_get_board_owner (position, ttt_move_board (move)) : TTT_MARK_NONE;
  TttMark mark = ttt_position_get_mark (position, move);
  int width = nested || coordinates ? 2 : 1;
  g_autofree char *entry = coordinates
                               ? g_strdup_printf ("%d%d", move % 3, 2 - move / 3)
                               : g_strdup_printf ("%d", ttt_notation_get_number (position, move));

  if (owner != TTT_MARK_NONE)
    print_mark (owner, TRUE, FALSE, width);
  else if (mark != TTT_MARK_NONE)
    print_mark (mark, move == ttt_position_get_leaving (position),
                move == ttt_position_get_last_move (position), width);
  else
    print_styled (nested ? "0" : "2", width,
                  ttt_position_check (position, move) == TTT_MOVE_ALLOWED ? entry : ".");
}

/* A cell is a square, or where boards are nested, one row of a board. */
static void
print_cell (const TttPosition *position, int cell, int inner_row, gboolean coordinates)
{
  if (!ttt_position_is_nested (position))
    print_square (position, cell, coordinates);
  else
    for (int column = 0; column < 3; column++)
      print_square (position, ttt_move_new (cell, 3 * inner_row + column), FALSE);
}

/* Each square that may be played shows what to type for it. */
static void
print_board (const TttPosition *position, gboolean coordinates)
{
  int n_inner_rows = ttt_position_is_nested (position) ? 3 : 1;
  g_autofree char *rule = g_strnfill (n_inner_rows > 1 ? 10 : 3 + coordinates, '-');

  putchar ('\n');
  for (int row = 0; row < 3; row++)
    {
      if (row > 0)
        printf ("%s+%s+%s\n", rule, rule, rule);
      for (int inner_row = 0; inner_row < n_inner_rows; inner_row++)
        for (int column = 0; column < 3; column++)
          {
            print_cell (position, 3 * row + column, inner_row, coordinates);
            fputs (column < 2 ? " |" : "\n", stdout);
          }
    }
  putchar ('\n');
}

void
ttt_terminal_show_turn (const TttPosition *position, gboolean coordinates)
{
  print_board (position, coordinates);
  ttt_terminal_say_take (ttt_text_describe_task (position));
}

void
ttt_terminal_show_ending (const TttHistory *history,
                          gboolean coordinates,
                          TttSides sides,
                          gboolean against_perfect)
{
  const TttPosition *position = ttt_history_get_position (history);
  g_autoptr (TttReview) review = NULL;

  print_board (position, coordinates);
  ttt_terminal_say_take (ttt_text_describe_outcome (
      position->outcome, ttt_terminal_is_interactive () ? sides : (TttSides){ TTT_MARK_NONE }));
  ttt_terminal_say_take (ttt_notation_write (history, ttt_history_get_cursor (history)));
  if (!ttt_terminal_is_interactive ())
    return;

  if (!ttt_position_has_solver (position))
    puts (_ ("Looking at your game…"));
  review = ttt_review_new (history, sides.person, (TttStop){ 0 }, &(int){ 0 });
  ttt_terminal_say_take (ttt_summary_text (review, (TttSides){ sides.person }, against_perfect));
}

const char *
ttt_terminal_get_play_again (void)
{
  /* Translators: keep y and n; your language’s own letter for yes works too. */
  return _ ("Play again? (y/n)");
}

char *
ttt_terminal_tidy (const char *line, gsize length)
{
  GString *entry = g_string_new (NULL);
  const char *cursor = line;
  const char *word;

  if (length <= TTT_TERMINAL_MAX_ENTRY_BYTES && g_utf8_validate_len (line, length, NULL))
    while ((word = ttt_token_next (&cursor, line + length)) != NULL)
      {
        g_autofree char *folded = ttt_token_fold (word, cursor - word);

        g_string_append (entry, folded);
      }
  return g_string_free (entry, FALSE);
}

/* The English word always works too. */
TttCommand
ttt_terminal_find_command (const char *entry)
{
  /* Translators: what a player types in the terminal. One short word each, in lower case. */
  static const char *const words[] = { NC_ ("command", "undo"), NC_ ("command", "hint"),
                                       NC_ ("command", "quit"), NC_ ("command", "new") };

  for (TttCommand command = 0; command < TTT_COMMAND_NONE; command++)
    {
      g_autofree char *translated =
          ttt_token_fold (g_dpgettext2 (NULL, "command", words[command]), -1);

      if (g_str_equal (entry, words[command]) || g_str_equal (entry, translated))
        return command;
    }
  return TTT_COMMAND_NONE;
}

gboolean
ttt_terminal_is_yes (const char *entry)
{
  g_autofree char *yes = g_utf8_make_valid (nl_langinfo (YESEXPR), -1);

  return *entry == 'y' || g_regex_match_simple (yes, entry, 0, 0);
}

TttMove
ttt_terminal_read_move (const char *entry, const TttPosition *position, gboolean coordinates)
{
  int board = ttt_position_get_forced_board (position);

  if (ttt_notation_read_mark (&entry) == ttt_mark_other (position->turn))
    return TTT_NO_MOVE;
  if (coordinates)
    return strlen (entry) == 2 && strspn (entry, "012") == 2 ? entry[0] - '0' + 3 * ('2' - entry[1])
                                                             : TTT_NO_MOVE;
  if (ttt_position_is_nested (position) && board >= 0 && strlen (entry) == 1)
    return ttt_notation_read_place (position, (char[]){ (char) ('1' + board), *entry, '\0' });
  return ttt_notation_read_place (position, entry);
}
