#include "support.h"

#include <stdlib.h>

#include "ttt-notation.h"

enum
{
  /* Only there to end a test that hangs; sanitizers make the longest ones slow. */
  TIME_LIMIT_SECONDS = 300,
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
  PATIENCE_SECONDS = 60,
#else
  PATIENCE_SECONDS = 20,
#endif
};

char *
read_sample (const char *name)
{
  g_autofree char *path = g_build_filename (SOURCE_DIR, "tests", "data", name, NULL);
  char *text = NULL;

  ck_assert (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

char *
edit (const char *text, const char *from, const char *to)
{
  GString *edited = g_string_new (text);

  ck_assert_int_gt (g_string_replace (edited, from, to, 0), 0);
  return g_string_free (edited, FALSE);
}

TttHistory *
read_game (const char *text)
{
  g_autoptr (GError) error = NULL;
  TttHistory *history = ttt_notation_read (text, strlen (text), &error);

  ck_assert_msg (history != NULL, "“%s”: %s", text, error->message);
  return history;
}

TttPosition
read_position (const char *text)
{
  g_autoptr (TttHistory) history = read_game (text);

  return *ttt_history_get_position (history);
}

void
assert_game (const TttHistory *history, const char *expected)
{
  assert_text (ttt_notation_write (history, ttt_history_get_cursor (history)), expected);
}

void
assert_same_position (const TttPosition *actual, const TttPosition *expected)
{
  ck_assert_mem_eq (actual, expected, offsetof (TttPosition, outcome) + sizeof expected->outcome);
}

static gboolean
give_up (gpointer awaited)
{
  ck_abort_msg ("Gave up after %d s of waiting until %s", PATIENCE_SECONDS, (char *) awaited);
}

guint
start_deadline (const char *awaited)
{
  /* The priority keeps a busy main loop from putting it off. */
  return g_timeout_add_seconds_full (G_PRIORITY_HIGH, PATIENCE_SECONDS, give_up, (char *) awaited,
                                     NULL);
}

void
raise_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

TttMove
pick_any_move (const TttPosition *position, GRand *rand)
{
  TttMove moves[TTT_MAX_MOVES];

  return moves[g_rand_int_range (rand, 0, ttt_position_list_moves (position, moves))];
}

TttHistory *
play_random_game (TttRulesId rules, int max_moves, GRand *rand)
{
  TttHistory *history = ttt_history_new (rules, g_rand_int_range (rand, 0, 2));
  const TttPosition *position = ttt_history_get_position (history);

  for (int i = 0; i < max_moves && !ttt_position_is_over (position); i++)
    ttt_history_play (history, pick_any_move (position, rand));
  return history;
}

guint
identify (const TttPosition *position)
{
  guint id = 1;

  if (position->rules != TTT_RULES_VANISHING)
    id = id << 18 | position->marks[TTT_MARK_X][0] << 9 | position->marks[TTT_MARK_O][0];
  else
    for (int i = 0; i < TTT_N_RECENT; i++)
      id = id << 4 | (position->recent[i] & 15);
  return id << 1 | position->turn;
}

GArray *
list_positions (TttRulesId rules, TttMark starter)
{
  GArray *positions = g_array_new (FALSE, FALSE, sizeof (TttPosition));
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  TttPosition start = ttt_position_start (rules, starter);

  g_array_append_val (positions, start);
  for (guint i = 0; i < positions->len; i++)
    {
      TttPosition position = g_array_index (positions, TttPosition, i);
      TttMove moves[TTT_MAX_MOVES];

      for (int n = ttt_position_list_moves (&position, moves); n > 0; n--)
        {
          TttPosition next = ttt_position_after (&position, moves[n - 1]);

          if (g_hash_table_add (seen, GUINT_TO_POINTER (identify (&next))))
            g_array_append_val (positions, next);
        }
    }
  return positions;
}

int
main (int argc, char **argv)
{
  g_autofree char *name = g_path_get_basename (argv[0]);
  Suite *suite = suite_create (name);
  TCase *tests = tcase_create (name);
  SRunner *runner = srunner_create (suite);
  int n_failed;

  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  tcase_set_timeout (tests, TIME_LIMIT_SECONDS);
  /* A failed comparison quotes whole state files. */
  check_set_max_msg_size (1 << 20);
  add_tests (tests);
  suite_add_tcase (suite, tests);
  /* Meson counts single tests from TAP. */
  srunner_set_tap (runner, "-");
  srunner_run_all (runner, CK_SILENT);
  n_failed = srunner_ntests_failed (runner);
  srunner_free (runner);
  return n_failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
