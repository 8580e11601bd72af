#include "support.h"

#include <gio/gio.h>

#include "ttt-cli.h"

typedef struct
{
  char *out;
  char *err;
  int status;
} Run;

static void
clear_run (Run *run)
{
  g_free (run->out);
  g_free (run->err);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, clear_run)

/* The real program is first on the PATH. */
static Run
run_shell (const char *command)
{
  const char *argv[] = { "/bin/sh", "-c", command, NULL };
  Run run = { 0 };

  ck_assert (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &run.out,
                           &run.err, &run.status, NULL));
  run.status = WIFEXITED (run.status) ? WEXITSTATUS (run.status) : -1;
  return run;
}

#define TWO_PEOPLE " | tictactoe-cli --computer off"
/* The guest reads the host's address from its output, and ends it if it is still there. */
#define HOST(input)                                                                                \
  "{ printf '" input "\\n' | timeout 60 sh -c 'echo $$; exec tictactoe-cli host --name Ann "       \
  "--address 127.0.0.1 --port 0'; } 2>&1 | "
#define JOIN(input)                                                                                \
  "{ read -r host; read -r words; read -r address; printf '" input                                 \
  "\\n' | tictactoe-cli join $address; status=$?; kill $host 2>/dev/null; exit $status; }"
#define INSTRUCTIONS "X’s turn> \nType a square from 1 to 9, or undo, hint or quit.\n"

/* In the patterns, * stands for any text. */
static const struct
{
  const char *command;
  int status;
  const char *out;
  const char *err;
} transcripts[] = {
  { HOST ("y\\n1\\n2\\n3") JOIN ("4\\n5"), 0,
    "*Ann is here! You play O.*\nX wins\nX1 O4 X2 O5 X3\n", "" },
  { HOST ("y\\n1\\nY\\ny\\n1\\n2") JOIN ("hint\\nundo\\n1\\n9\\nquit"), 0,
    "*no hints*nothing to undo*That square is taken.*", "" },
  { HOST ("y\\n1\\nn\\ny\\n4\\n5") JOIN ("new\\nMisère\\n1\\n2\\n3"), 0,
    "*Ann said no.*\nX wins\nmisere: O1 X4 O2 X5 O3\n", "" },
  { HOST ("y\\n1") JOIN ("4"), 1, "*", "tictactoe-cli: Ann has closed Tic-Tac-Toe.\n" },
  { HOST ("") JOIN (""), 1, "*", "tictactoe-cli: Your friend said no this time.\n" },
  { "tictactoe-cli join 127.0.0.1:1", 1, "*", "tictactoe-cli: Nobody answered*" },
  { "tictactoe-cli join 127.0.0.1:x", 1, "", "tictactoe-cli: That is not an address.*" },
  { "tictactoe-cli join", 1, "*", "*Avahi is not running*" },
  { "tictactoe-cli join --name ' ' 127.0.0.1", 2, "", "*The name is empty*" },
  { "tictactoe-cli host --address localhost", 2, "", "*--address cannot be*" },
  { "printf '11\\n01\\n00\\n22\\n20\\n10\\n02\\n'" TWO_PEOPLE " --coordinates", 0,
    "*\nX wins\nX5 O4 X7 O3 X9 O8 X1\n", "" },
  { "printf 'abc\\n0\\n10\\n-1\\n\\n\\377\\nO5\\n'" TWO_PEOPLE, 0,
    "* 9\n\n" INSTRUCTIONS INSTRUCTIONS INSTRUCTIONS INSTRUCTIONS INSTRUCTIONS INSTRUCTIONS
        INSTRUCTIONS "X’s turn> \n",
    "" },
  { "printf '5\\n5\\n'" TWO_PEOPLE, 0, "*O’s turn> \nThat square is taken.\nO’s turn> \n", "" },
  { "printf ' x1 \\r\\n9\\r\\nUndo\\r\\n4\\n2\\n5\\n3'" TWO_PEOPLE, 0,
    "*\nX wins\nX1 O4 X2 O5 X3\n", "" },
  { "printf 'undo\\nquit\\n5\\n'" TWO_PEOPLE, 0, "*There is nothing to undo.\nX’s turn> \n", "" },
  { "printf '1\\n5\\n2\\nhint\\n'" TWO_PEOPLE, 0,
    "*\nHint: Top right. Here you block your opponent’s line.\nO’s turn> \n", "" },
  { "(head -c 3000000 /dev/zero; printf '\\n1\\n4\\n2\\n5\\n3\\n')" TWO_PEOPLE, 0,
    "* 9\n\n" INSTRUCTIONS "X’s turn> \n\n*X1 O4 X2 O5 X3\n", "" },
  { "printf '1\\n4\\n2\\n5\\n3\\n'" TWO_PEOPLE " --rules misère --first O", 0,
    "*\nX wins\nmisere: O1 X4 O2 X5 O3\n", "" },
  { "printf '1\\n4\\n2\\n5\\n9\\n7\\n'" TWO_PEOPLE " --rules vanishing", 0,
    "* x | X | 3\n*The next X to leave: Top left.\n*", "" },
  { "printf '5 5\\n11\\n1\\n'" TWO_PEOPLE " --rules ultimate", 0,
    "*turn> \nPlay in the center board.\n*Play in the top left board.\nX’s turn> \n", "" },
  { "printf '1\\nundo\\n9\\n' | tictactoe-cli play --computer perfect", 0,
    "*O played: Center.\n* 1 | 2 | 3\n*O played: Center.\n* 7 | 8 | X\n*", "" },
  { "echo undo | tictactoe-cli --play-as o --computer hard", 0,
    "*X played: Center.\n*There is nothing to undo.\nO’s turn> \n", "" },
  { "tictactoe-cli --rules chess", 2, "", "*--rules cannot be “chess”*" },
  { "tictactoe-cli play --seed x", 2, "", "*--seed cannot be “x”*" },
  { "tictactoe-cli play extra", 2, "", "*Unexpected argument “extra”*" },
  { "tictactoe-cli puzzles", 0, "finish-1\tX1 O4 X2 O5\twin\t3\n*\nblock-1\tO8 X5 O9\thold\t7\n*",
    "" },
  { "tictactoe-cli puzzles --date 2028-02-28 --days 3 | cut -f 1,3", 0,
    "2028-02-28\twin\n2028-02-29\twin\n2028-03-01\twin\n", "" },
  { "tictactoe-cli puzzles --date 0001-01-01", 0, "0001-01-01\t*\twin\t?*\n", "" },
  { "tictactoe-cli puzzles --date 9999-12-31 --days 2", 2, "", "*--days cannot be “2”*" },
  { "tictactoe-cli puzzles --date 2027-1-5", 2, "", "*--date cannot be “2027-1-5”*YYYY-MM-DD*" },
  { "tictactoe-cli puzzles --date 2027-005", 2, "", "*--date cannot be “2027-005”*" },
  { "tictactoe-cli puzzles --date 2027-13-01", 2, "", "*--date cannot be “2027-13-01”*" },
  { "tictactoe-cli puzzles --date \"$(printf '\\377')\"", 2, "", "*--date cannot be*" },
  { "tictactoe-cli puzzles --date 2027-01-01 --days 0", 2, "", "*--days cannot be “0”*" },
  { "tictactoe-cli puzzles --days 7", 2, "", "*--days needs --date*" },
  { "tictactoe-cli dance", 2, "", "*Unknown command “dance”*" },
  { "tictactoe-cli --version", 0, "tictactoe-cli ?.*\n", "" },
  { "tictactoe-cli --help", 0, "*play*move*analyze*review*", "" },
  { "for c in play move analyze review; do tictactoe-cli $c --help; done", 0,
    "*--coordinates*BOARD*--time*GAME*", "" },

  { "tictactoe-cli move xoxxoooX. x 3 3", 0, "XOXXOOOXX\tdraw\n", "" },
  { "tictactoe-cli move ......... 2 2 2", 0, "....O....\tx-to-move\n", "" },
  { "tictactoe-cli move X........ O 1 1", 1, "", "*That square is taken.\n" },
  { "tictactoe-cli move X........ O -1 4", 1, "", "*must be 1, 2 or 3.\n" },
  { "tictactoe-cli move X........ Z 1 2", 1, "", "*PLAYER must be*" },
  { "tictactoe-cli move X........ X 1 2", 1, "", "*other player’s turn.\n" },
  { "tictactoe-cli move XXXOO.... O 3 3", 1, "", "*already over.\n" },
  { "tictactoe-cli move XXXOOO... X 3 3", 1, "", "*No game can reach*" },
  { "tictactoe-cli move X0....... X 3 3", 1, "", "*nine characters*" },
  { "tictactoe-cli move X........ O 1", 2, "", "*needs BOARD*" },

  { "printf '\\357\\273\\277X1 O5 X2\\r\\n1 4 2 5 3' | LC_ALL=C tictactoe-cli analyze", 0,
    "o-to-move\t3\t3=D 4=L2 6=L2 7=L2 8=L2 9=L2\nx-wins\t-\t-\n", "" },
  { "(head -c 3000000 /dev/zero; printf '\\n1 4 2 5 3\\n') | tictactoe-cli analyze", 1,
    "error\t-\tThe text is too long: the limit is 1 MiB.\nx-wins\t-\t-\n", "" },
  { "printf 'X5\\rX5 O1\\r' | tictactoe-cli analyze", 1, "error\t-\tThese lines end in CR alone.*",
    "" },
  { "printf '5 5\\r\\r\\n' | tictactoe-cli analyze", 1, "error\t-\tMove 2: that square is taken.\n",
    "" },
  { "echo ultimate: 55 | tictactoe-cli analyze --time 5", 0, "o-to-move\t5?\t51=~* 59=~*\n", "" },
  { "run() { yes '' | head -40 | tictactoe-cli analyze --seed 3 | cut -f2; }; [ \"$(run)\" = "
    "\"$(run)\" ] && run | sort -u",
    0, "1\n3\n7\n9\n", "" },
  { "tictactoe-cli analyze --time 0", 2, "", "*--time cannot be “0”*" },
  { "tictactoe-cli analyze --computer off", 2, "", "*--computer cannot be “off”*" },
  { "echo 5 | tictactoe-cli analyze >/dev/full", 1, "", "*writing failed*" },

  { "printf '1\\r\\n2\\r\\n3\\r\\n' | tictactoe-cli review | cut -f1-3", 0,
    "1\tX1\tok\n2\tO2\tlosing\n3\tX3\tmissed-win\n", "" },
  { "tictactoe-cli review '5 5'", 1, "", "tictactoe-cli: Move 2: that square is taken.\n" },
  { "echo 5" TWO_PEOPLE " | tail -n 7 | tictactoe-cli review", 1, "", "*a picture*: X5 O1 X9\n" },
  { "echo 55" TWO_PEOPLE " --rules ultimate | tail -n 14 | sed 's/$/\r/' | tictactoe-cli review", 1,
    "", "*a picture*: ultimate: X55 O51\n" },
  { "yes | tictactoe-cli review", 1, "", "*too long*" },
  { "echo 1 4 2 5 3 | LANGUAGE=de tictactoe-cli review | tail -n 1", 0, "5\tX3\tok\t*oben rechts*",
    "" },
};

START_TEST (transcripts_match)
{
  g_auto (Run) run = run_shell (transcripts[_i].command);

  ck_assert_msg (g_pattern_match_simple (transcripts[_i].err, run.err), "%s: %s",
                 transcripts[_i].command, run.err);
  ck_assert_msg (g_pattern_match_simple (transcripts[_i].out, run.out), "%s: %s",
                 transcripts[_i].command, run.out);
  ck_assert_int_eq (run.status, transcripts[_i].status);
  ck_assert_ptr_null (strchr (run.out, '\033'));
}
END_TEST

START_TEST (colour_needs_a_terminal_and_consent)
{
  g_auto (Run) plain =
      run_shell ("echo quit | TERM=xterm NO_COLOR=1 script -qec tictactoe-cli /dev/null");
  g_auto (Run) coloured =
      run_shell ("echo quit | TERM=xterm NO_COLOR= script -qec tictactoe-cli /dev/null");

  ck_assert_ptr_nonnull (strstr (plain.out, "1 | 2 | 3"));
  ck_assert_ptr_nonnull (strchr (coloured.out, '\033'));
}
END_TEST

START_TEST (the_leaving_mark_keeps_its_colour)
{
  g_auto (Run) run =
      run_shell ("printf '%s\\n' 1 4 2 5 9 7 quit | TERM=xterm NO_COLOR= "
                 "script -qec 'tictactoe-cli --computer off --rules vanishing' /dev/null");

  ck_assert_ptr_nonnull (strstr (run.out, "\033[0;94mx"));
}
END_TEST

START_TEST (analyze_answers_before_its_input_ends)
{
  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL,
                        "tictactoe-cli", "analyze", NULL);
  g_autoptr (GDataInputStream) answers =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (process));

  g_output_stream_printf (g_subprocess_get_stdin_pipe (process), NULL, NULL, NULL, "1 4 2 5 3\n");
  assert_text (g_data_input_stream_read_line (answers, NULL, NULL, NULL), "x-wins\t-\t-");
  g_output_stream_close (g_subprocess_get_stdin_pipe (process), NULL, NULL);
  ck_assert (g_subprocess_wait_check (process, NULL, NULL));
}
END_TEST

START_TEST (the_manuals_examples_are_true)
{
  g_autoptr (GRegex) example =
      g_regex_new ("^\\$ (.*)\n((?:[^$`].*\n)*)", G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *page = NULL;
  int n_examples = 0;

  ck_assert (g_file_get_contents (SOURCE_DIR "/docs/terminal.md", &page, NULL, NULL));
  for (g_regex_match (example, page, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_auto (GStrv) parts = g_match_info_fetch_all (match);
      g_autofree char *command = g_strconcat ("exec 2>&1; ", parts[1], NULL);
      g_auto (Run) run = run_shell (command);

      ck_assert_str_eq (run.out, parts[2]);
      n_examples++;
    }
  ck_assert_int_ge (n_examples, 5);
}
END_TEST

static GHashTable *
list_playable_positions (void)
{
  GHashTable *playable = g_hash_table_new (NULL, NULL);

  for (TttMark starter = TTT_MARK_X; starter <= TTT_MARK_O; starter++)
    {
      g_autoptr (GArray) positions = list_positions (TTT_RULES_CLASSIC, starter);

      for (guint i = 0; i < positions->len; i++)
        if (!ttt_position_is_over (&g_array_index (positions, TttPosition, i)))
          g_hash_table_add (
              playable, GUINT_TO_POINTER (identify (&g_array_index (positions, TttPosition, i))));
    }
  return playable;
}

/* Runs the command in this process, since forty thousand launches would take minutes. */
static gboolean
accepts (const TttPosition *position)
{
  int square = MAX (g_bit_nth_lsf (ttt_position_get_free (position, 0), -1), 0);
  g_autoptr (GString) command = g_string_new ("move ");
  g_auto (GStrv) arguments = NULL;

  for (int i = 0; i < TTT_N_SQUARES; i++)
    g_string_append_c (command, "120"[ttt_position_get_mark (position, i)]);
  g_string_append_printf (command, " %d %d %d", position->turn + 1, square / 3 + 1, square % 3 + 1);
  arguments = g_strsplit (command->str, " ", -1);
  return ttt_cli_move (arguments) == TTT_EXIT_OK;
}

START_TEST (move_accepts_exactly_the_reachable_unfinished_boards)
{
  g_autoptr (GHashTable) playable = list_playable_positions ();
  TttPosition position = ttt_position_start (TTT_RULES_CLASSIC, _i);
  int n_boards = 0;

  ck_assert (freopen ("/dev/null", "w", stdout) && freopen ("/dev/null", "w", stderr));
  for (int x = 0; x <= TTT_ALL_SQUARES; x++)
    for (int o = 0; o <= TTT_ALL_SQUARES; o++)
      if ((x & o) == 0)
        {
          position.marks[TTT_MARK_X][0] = x;
          position.marks[TTT_MARK_O][0] = o;
          require (accepts (&position) ==
                   g_hash_table_contains (playable, GUINT_TO_POINTER (identify (&position))));
          n_boards++;
        }
  ck_assert_int_eq (n_boards, 19683);
}
END_TEST

START_TEST (a_terminal_gets_a_verdict_and_another_game)
{
  g_auto (Run) run = run_shell ("printf '%s\\n' 1 2 9 Y 1 2 9 n 1 | NO_COLOR=1 "
                                "script -qec 'tictactoe-cli --computer perfect' /dev/null");
  g_auto (GStrv) games = g_strsplit (run.out, "Play again? (y/n)", -1);

  ck_assert_uint_eq (g_strv_length (games), 3);
  for (int i = 0; i < 2; i++)
    ck_assert_msg (
        g_pattern_match_simple ("*The computer wins\r\nX1 O5 X2 O3 X9 O7\r\n*block*", games[i]),
        "%s", games[i]);
  ck_assert_ptr_null (strstr (games[2], "turn"));
}
END_TEST

START_TEST (the_locales_own_yes_starts_another_game)
{
  g_auto (Run) run = run_shell (
      "export LOCPATH=$(mktemp -d) && localedef -i ru_RU -f UTF-8 $LOCPATH/ru_RU.UTF-8 && "
      "printf '%s\\n' 1 2 9 Да 1 2 9 нет 1 2 9 | LC_ALL=ru_RU.UTF-8 "
      "script -qec 'tictactoe-cli --computer perfect' /dev/null | grep -c 'X1 O5'; rm -r $LOCPATH");

  ck_assert_str_eq (run.out, "2\n");
}
END_TEST

/* In this mode glibc declares none of its own extensions, which musl may lack. */
START_TEST (only_posix_is_needed)
{
  g_auto (Run) run =
      run_shell ("cd '" SOURCE_DIR "/src' && cc -fsyntax-only -std=c11 -D_XOPEN_SOURCE=700 "
                 "-Werror=implicit-function-declaration -I \"$LOCPATH/..\" $(find core net -type d "
                 "-printf '-I%p ') "
                 "$(pkg-config --cflags gio-2.0) cli/*.c");

  ck_assert_msg (run.status == 0, "%.900s", run.err);
}
END_TEST

void
add_tests (TCase *tests)
{
  add_table_test (tests, transcripts_match, transcripts);
  tcase_add_test (tests, colour_needs_a_terminal_and_consent);
  tcase_add_test (tests, the_leaving_mark_keeps_its_colour);
  tcase_add_test (tests, analyze_answers_before_its_input_ends);
  tcase_add_test (tests, the_manuals_examples_are_true);
  tcase_add_loop_test (tests, move_accepts_exactly_the_reachable_unfinished_boards, TTT_MARK_X,
                       TTT_MARK_O + 1);
  tcase_add_test (tests, a_terminal_gets_a_verdict_and_another_game);
  tcase_add_test (tests, the_locales_own_yes_starts_another_game);
  tcase_add_test (tests, only_posix_is_needed);
}
