#include "ttt-board-text.h"

#include <glib/gi18n.h>

#include "ttt-prose.h"
#include "ttt-text.h"
#include "ttt-threats.h"

static char *
read_rows (const char *const cells[TTT_N_SQUARES])
{
  /* Translators: read aloud, from left to right: “Top row: X, empty, O.” */
  static const char *const rows[] = { N_ ("Top row: %1$s, %2$s, %3$s."),
                                      N_ ("Middle row: %1$s, %2$s, %3$s."),
                                      N_ ("Bottom row: %1$s, %2$s, %3$s.") };
  char *text = NULL;

  for (int i = 0; i < TTT_N_SQUARES; i += 3)
    text = ttt_prose_join_take (
        text, g_strdup_printf (_ (rows[i / 3]), cells[i], cells[i + 1], cells[i + 2]));
  return text;
}

static char *
tell_order_of_leaving (const TttPosition *position)
{
  const char *names[TTT_N_RECENT + 1] = { NULL };
  g_autofree char *list = NULL;
  int n_names = 0;

  for (int age = ttt_position_get_capacity (position) - 1; age >= 0; age--)
    if (position->recent[age] != TTT_NO_MOVE)
      names[n_names++] = ttt_text_name_square (position->recent[age]);
  if (n_names < 2 || ttt_position_is_over (position))
    return NULL;
  list = g_strjoinv (C_ ("list separator", ", "), (char **) names);
  /* Translators: in Vanishing. %s is a list of squares. */
  return g_strdup_printf (_ ("The marks leave in this order: %s."), list);
}

static char *
capitalize (const char *name)
{
  GString *text = g_string_new (g_utf8_next_char (name));

  return g_string_free (g_string_prepend_unichar (text, g_unichar_totitle (g_utf8_get_char (name))),
                        FALSE);
}

char *
ttt_board_text_for_board (const TttPosition *position, int board)
{
  const char *cells[TTT_N_SQUARES];

  for (int square = 0; square < TTT_N_SQUARES; square++)
    cells[square] =
        ttt_text_name_content (ttt_position_get_mark (position, ttt_move_new (board, square)));
  if (!ttt_position_is_nested (position))
    return ttt_prose_join_take (read_rows (cells), tell_order_of_leaving (position));
  return ttt_prose_join_take (ttt_prose_end_heading_take (capitalize (ttt_text_name_board (board))),
                              read_rows (cells));
}

char *
ttt_board_text_for_big_board (const TttPosition *position)
{
  const char *cells[TTT_N_SQUARES];

  for (int board = 0; board < TTT_N_SQUARES; board++)
    {
      TttMark owner = ttt_position_get_board_owner (position, board);

      cells[board] =
          /* Translators: a small board of Ultimate that nobody has won: “Top row: X, open, full.”
           */
          ttt_grid_contains (position->closed, board) ? C_ ("board", "full") : C_ ("board", "open");
      if (owner != TTT_MARK_NONE)
        cells[board] = ttt_mark_letter (owner);
    }
  return ttt_prose_join_take (g_strdup (_ ("The big board.")), read_rows (cells),
                              ttt_text_describe_task (position));
}

char *
ttt_board_text_for_last_move (const TttPosition *position)
{
  TttMove last = ttt_position_get_last_move (position);

  if (last == TTT_NO_MOVE)
    return g_strdup (_ ("Nobody has moved yet."));
  return ttt_text_describe_place (position, ttt_mark_other (position->turn), last);
}

/* The letter of @mark comes first in @format, and the list second. NULL if there are no @places. */
static char *
tell_places (const char *format, TttMark mark, TttSquares places, const char *(*name) (int place))
{
  g_autofree char *list = ttt_prose_list (places, name);

  return places != 0 ? g_strdup_printf (format, ttt_mark_letter (mark), list) : NULL;
}

static char *
tell_board_wins (const TttPosition *position, TttMark mark)
{
  g_auto (GStrv) names = g_new0 (char *, TTT_MAX_MOVES + 1);
  g_autofree char *list = NULL;
  int n_names = 0;

  for (int board = 0; board < TTT_N_SQUARES; board++)
    for (TttSquares left = ttt_threats_find_board_wins (position, mark, board); left != 0;
         left &= left - 1)
      names[n_names++] = ttt_text_name_move (position, ttt_move_new (board, ttt_grid_first (left)));
  if (n_names == 0)
    return NULL;
  list = g_strjoinv (C_ ("list separator", ", "), names);
  /* Translators: in Ultimate. %1$s is X or O, and %2$s is a list of squares. */
  return g_strdup_printf (_ ("Squares where one more %1$s would win a board: %2$s."),
                          ttt_mark_letter (mark), list);
}

static char *
tell_threats (const TttPosition *position, TttMark mark)
{
  TttSquares deciding = ttt_grid_find_completions (position->lined[mark]) & ~position->closed;

  if (ttt_position_is_nested (position))
    return ttt_prose_join_take (tell_board_wins (position, mark),
                                /* Translators: %1$s is X or O, and %2$s is a list of boards. */
                                tell_places (_ ("Boards that would win the game for %1$s: %2$s."),
                                             mark, deciding, ttt_text_name_board));
  if (ttt_position_get_rules (position)->line_loses)
    /* Translators: in Misère. %1$s is X or O, and %2$s is a list of squares. */
    return tell_places (_ ("Squares where one more %1$s would lose: %2$s."), mark,
                        ttt_threats_find_board_wins (position, mark, 0), ttt_text_name_square);
  /* Translators: %1$s is X or O, and %2$s is a list of squares. */
  return tell_places (_ ("Squares where one more %1$s would win: %2$s."), mark,
                      ttt_threats_find_wins (position, mark), ttt_text_name_square);
}

char *
ttt_board_text_for_threats (const TttPosition *position)
{
  g_autofree char *text = NULL;

  if (ttt_position_is_over (position))
    return ttt_prose_join_take (g_strdup (ttt_text_describe_refusal (position, TTT_MOVE_GAME_OVER)),
                                ttt_board_text_for_final_line (position));
  text = ttt_prose_join_take (tell_threats (position, position->turn),
                              tell_threats (position, ttt_mark_other (position->turn)));
  return g_strdup (*text != '\0' ? text : _ ("There are no threats."));
}

char *
ttt_board_text_for_final_line (const TttPosition *position)
{
  TttLines lines = ttt_position_get_final_lines (position);
  char *text = NULL;

  for (int i = 0; i < TTT_N_LINES; i++)
    if (lines & 1 << i)
      {
        g_autofree char *list = ttt_prose_list (ttt_grid_lines[i], ttt_position_is_nested (position)
                                                                       ? ttt_text_name_board
                                                                       : ttt_text_name_square);

        /* Translators: %s is the three squares or boards that ended the game. */
        text = ttt_prose_join_take (text, g_strdup_printf (_ ("The line: %s."), list));
      }
  return text;
}

char *
ttt_board_text_for_undo (const TttPosition *before, TttMove move)
{
  TttPosition after = ttt_position_after (before, move);
  TttMove leaving = ttt_position_get_leaving (before);
  g_autofree char *place = ttt_text_name_move (before, move);
  char *text =
      /* Translators: after Undo. %1$s is X or O, and %2$s is a square. */
      g_strdup_printf (_ ("Taken back: %1$s, %2$s."), ttt_mark_letter (before->turn), place);

  if (leaving == TTT_NO_MOVE || ttt_position_get_mark (&after, leaving) != TTT_MARK_NONE)
    return text;
  /* Translators: after Undo in Vanishing. %1$s is X or O, and %2$s is a square. */
  return ttt_prose_join_take (text, g_strdup_printf (_ ("Back on the board: %1$s, %2$s."),
                                                     ttt_mark_letter (before->turn),
                                                     ttt_text_name_square (leaving)));
}

/* @format has a %s for the @squares, if there are any. */
static char *
list_help (const char *format, TttSquares squares)
{
  g_autofree char *names = ttt_prose_list (squares, ttt_text_name_square);

  return squares != 0 ? g_strdup_printf (format, names) : NULL;
}

char *
ttt_board_text_for_help (const TttPosition *position)
{
  gboolean has_choice = ttt_position_get_forced_board (position) < 0;
  char *text = NULL;

  for (int board = 0; board < ttt_position_get_rules (position)->n_boards; board++)
    {
      TttHelp help = ttt_threats_find_help (position, board);

      if (has_choice && (help.wanted | help.unsafe) != 0)
        text = ttt_prose_join_take (
            text, ttt_prose_end_heading_take (g_strdup (ttt_text_name_board (board))));
      text = ttt_prose_join_take (
          text,
          /* Translators: read aloud for a child who has the helper. %s is one square or more. */
          list_help (help.owner == position->turn ? _ ("You can finish your line: %s.")
                                                  : _ ("Block their line: %s."),
                     help.wanted),
          list_help (ttt_position_is_nested (position) ? _ ("These give a board away: %s.")
                                                       : _ ("These lose at once: %s."),
                     help.unsafe));
    }
  return text;
}
