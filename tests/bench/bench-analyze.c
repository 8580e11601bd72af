/* Times `tictactoe-cli analyze` on every Classic position, and on a hundred times as many lines.
 *
 * It uses the tests' support code, so it is a Check program. */

#include "support.h"

#include <stdio.h>

#include "ttt-notation.h"

static void
write_games (TttHistory *history, GHashTable *seen, GString *lines)
{
  int cursor = ttt_history_get_cursor (history);
  g_autofree char *text = ttt_notation_write (history, cursor);

  if (!g_hash_table_add (seen, GUINT_TO_POINTER (identify (ttt_history_get_position (history)))))
    return;
  g_string_append_printf (lines, "%s\n", text);
  for (TttMove move = 0; move < TTT_N_SQUARES; move++)
    if (ttt_history_play (history, move) == TTT_MOVE_ALLOWED)
      {
        write_games (history, seen, lines);
        ttt_history_seek (history, cursor);
      }
}

static void
time_analysis (const GString *lines, int n_repeats)
{
  // NOLINTNEXTLINE(cert-env33-c): the command is a constant
  FILE *input = popen ("env time -f '%e s, %M KiB' tictactoe-cli analyze >/dev/null", "w");

  g_printerr ("%d x 5,478 positions: ", n_repeats);
  for (int i = 0; i < n_repeats; i++)
    fputs (lines->str, input);
  ck_assert_int_eq (pclose (input), 0);
}

START_TEST (measure)
{
  g_autoptr (TttHistory) history = read_game ("");
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GString) lines = g_string_new (NULL);

  write_games (history, seen, lines);
  ck_assert_uint_eq (g_hash_table_size (seen), 5478);
  time_analysis (lines, 1);
  time_analysis (lines, 100);
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_test (tests, measure);
}
