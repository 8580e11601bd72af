#include "ttt-board-printer.h"

#include <stdio.h>
#include <unistd.h>

#include "ttt-notation.h"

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

void
ttt_board_printer_print (const TttPosition *position, gboolean coordinates)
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
