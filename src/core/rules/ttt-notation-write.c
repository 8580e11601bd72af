#include "ttt-notation.h"

#include <string.h>

/* Without @all_marks, only the first move has its mark. */
static char *
write_moves (const TttHistory *history, int first, int end, gboolean all_marks)
{
  const TttPosition *position = ttt_history_get_position (history);
  GString *text = g_string_new (NULL);

  if (position->rules != TTT_RULES_CLASSIC)
    g_string_printf (text, "%s: ", ttt_position_get_rules (position)->id);
  if (end == 0 && ttt_history_get_starter (history) == TTT_MARK_O)
    g_string_append (text, ttt_mark_letter (TTT_MARK_O));
  /* A save writes every move of every open game, which printf would take a frame over. */
  for (int i = first; i < end; i++)
    {
      int number = ttt_notation_get_number (position, ttt_history_get_move (history, i));

      if (all_marks || i == first)
        g_string_append_c (text, *ttt_mark_letter (ttt_history_get_mover (history, i)));
      if (number >= 10)
        g_string_append_c (text, '0' + number / 10);
      g_string_append_c (text, '0' + number % 10);
      g_string_append_c (text, ' ');
    }
  return g_strchomp (g_string_free (text, FALSE));
}

char *
ttt_notation_write (const TttHistory *history, int n_moves)
{
  return write_moves (history, 0, n_moves, TRUE);
}

char *
ttt_notation_write_latest (const TttHistory *history, int max_moves)
{
  int n_moves = ttt_history_get_cursor (history);

  return write_moves (history, MAX (n_moves - max_moves, 0), n_moves, TRUE);
}

char *
ttt_notation_write_for_pasting (const TttHistory *history, gboolean *is_whole)
{
  /* Only Vanishing can go on so long. A move then takes a digit and a space. */
  const int most_moves = (TTT_NOTATION_MAX_BYTES - (int) strlen ("vanishing: X") + 1) / 2;
  int n_moves = ttt_history_get_cursor (history);
  g_autofree char *usual = ttt_notation_write (history, n_moves);

  *is_whole = n_moves <= most_moves;
  if (*usual == '\0')
    return g_strdup (ttt_mark_letter (TTT_MARK_X));
  if (strlen (usual) <= TTT_NOTATION_MAX_BYTES)
    return g_steal_pointer (&usual);
  return write_moves (history, MAX (n_moves - most_moves, 0), n_moves, FALSE);
}

int
ttt_notation_get_number (const TttPosition *position, TttMove move)
{
  int tens = ttt_position_is_nested (position) ? ttt_move_board (move) + 1 : 0;

  return 10 * tens + ttt_move_square (move) + 1;
}
