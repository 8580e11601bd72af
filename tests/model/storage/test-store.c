#include "game-fixture.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#include "ttt-notation.h"
#include "ttt-store.h"

static char *folder;
static char *path;
static char *sample;
static TttStore *store;
static GString *troubles;

static void
note_trouble (TttStore *source, const char *text)
{
  g_string_append_printf (troubles, "%s\n", text);
}

static void
set_up (void)
{
  set_up_game ();
  folder = g_dir_make_tmp (NULL, NULL);
  path = g_build_filename (folder, "state.ini", NULL);
  store = ttt_store_new (folder);
  troubles = g_string_new (NULL);
  g_signal_connect (store, "trouble", G_CALLBACK (note_trouble), NULL);
  ck_assert (
      g_file_get_contents (SOURCE_DIR "/tests/data/state-version-1.ini", &sample, NULL, NULL));
}

static void
tear_down (void)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *file = g_build_filename (folder, name, NULL);

      g_remove (file);
    }
  g_remove (folder);
  g_clear_object (&store);
  tear_down_game ();
}

static char *
read_file (const char *suffix)
{
  g_autofree char *file = g_strconcat (path, suffix, NULL);
  char *text = NULL;

  ck_assert (g_file_get_contents (file, &text, NULL, NULL));
  return text;
}

static void
save (void)
{
  ttt_store_save (store, ttt_game_get_state (game));
  ttt_store_flush (store);
}

static char *
edit_sample (const char *from, const char *to)
{
  GString *text = g_string_new (sample);

  ck_assert_int_gt (g_string_replace (text, from, to, 0), 0);
  return g_string_free (text, FALSE);
}

START_TEST (version_1_opens_whole)
{
  g_autofree char *from_windows = edit_sample ("\n", "\r\n");

  g_file_set_contents (path, _i == 0 ? sample : from_windows, -1, NULL);
  ttt_game_resume_take (game, ttt_store_load (store));
  assert_text (ttt_state_write (ttt_game_get_state (game)), sample);
  assert_game (ttt_game_get_history (game), "vanishing: O2 X5");
  ttt_game_redo (game);
  assert_game (ttt_game_get_history (game), "vanishing: O2 X5 O9 X1");
  ttt_game_undo (game);
  assert_game (ttt_game_get_history (game), "X1 O4 X2 O5 X3");
  assert_tally (3, 1, 2);
  ttt_game_undo (game);
  assert_tally (2, 1, 2);
  ck_assert_str_eq (troubles->str, "");
}
END_TEST

START_TEST (the_latest_state_is_written_for_its_owner_alone)
{
  g_autofree char *expected = NULL;
  GStatBuf status;

  ck_assert_ptr_null (ttt_store_load (store));
  g_object_set (game, "computer", FALSE, NULL);
  for (TttMove move = 0; move < 5; move++)
    {
      ttt_game_play (game, move);
      ttt_store_save (store, ttt_game_get_state (game));
    }
  ttt_store_flush (store);

  expected = ttt_state_write (ttt_game_get_state (game));
  assert_text (read_file (""), expected);
  g_stat (path, &status);
  ck_assert_int_eq (status.st_mode & 0777, 0600);
  ck_assert_str_eq (troubles->str, "");
}
END_TEST

START_TEST (the_longest_pasted_games_come_back)
{
  g_autoptr (GString) text = g_string_new ("vanishing: ");
  g_autoptr (TttState) state = NULL;

  while (text->len + 16 <= TTT_NOTATION_MAX_BYTES)
    g_string_append (text, "1 2 3 4 8 7 6 9 ");
  g_object_set (game, "computer", FALSE, NULL);
  ttt_game_paste_take (game, read_game (text->str));
  play ("1");
  ttt_game_paste_take (game, read_game (text->str));
  save ();
  state = ttt_store_load (store);
  ck_assert_ptr_nonnull (state);
  ck_assert_int_eq (ttt_history_get_cursor (state->replaced->history), count_moves () + 1);
}
END_TEST

START_TEST (a_file_cut_anywhere_is_refused)
{
  for (gsize length = 0; length < strlen (sample) - 1; length++)
    {
      g_autoptr (GError) error = NULL;

      ck_assert_ptr_null (ttt_state_read (sample, length, &error));
      ck_assert_ptr_nonnull (error);
    }
}
END_TEST

static const char *const damage[][2] = {
  { "version=1", "version=2" },
  { "O9 X1", "O9 X9" },
  { "cursor=2", "cursor=5" },
  { "cursor=5", "cursor=-1" },
  { "person=o", "person=y" },
  { "point=home", "point=" },
  { "3;1;2;", "3;1;" },
  { "3;1;2;", "3;-1;2;" },
  { "3;1;2;", "3;1;99999999999;" },
  { "[Game]", "[Game" },
  { "[Score]", "#\xFF\n[Score]" },
};

static void
check_set_aside (const char *text)
{
  g_file_set_contents (path, "first", -1, NULL);
  ck_assert_ptr_null (ttt_store_load (store));
  g_file_set_contents (path, text, -1, NULL);
  ck_assert_ptr_null (ttt_store_load (store));
  ck_assert_ptr_nonnull (strstr (troubles->str, "set aside"));
  save ();
  assert_text (read_file (".set-aside-1"), "first");
  assert_text (read_file (".set-aside-2"), text);
  ttt_game_resume_take (game, ttt_store_load (store));
  ck_assert (ttt_game_is_persons_turn (game));
}

START_TEST (a_damaged_or_newer_file_is_set_aside)
{
  g_autofree char *text = edit_sample (damage[_i][0], damage[_i][1]);

  check_set_aside (text);
}
END_TEST

START_TEST (an_empty_or_oversized_file_is_set_aside)
{
  g_autofree char *padding = g_strnfill (TTT_STATE_MAX_BYTES, '\n');
  g_autofree char *text = _i == 0 ? g_strdup ("") : g_strconcat (sample, padding, NULL);

  check_set_aside (text);
}
END_TEST

START_TEST (a_failed_write_is_reported_once_and_harms_nothing)
{
  g_autofree char *saved = ttt_state_write (ttt_game_get_state (game));
  struct rlimit usual;

  save ();
  play ("5");
  /* A limit on file size fails a write as a full disk does, even for root. */
  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &usual);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 16, usual.rlim_max });
  save ();
  save ();
  setrlimit (RLIMIT_FSIZE, &usual);

  ck_assert_str_eq (troubles->str, "Your game cannot be saved. You can keep playing.\n");
  assert_text (read_file (""), saved);
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, tear_down);
  tcase_add_loop_test (tests, version_1_opens_whole, 0, 2);
  tcase_add_test (tests, the_latest_state_is_written_for_its_owner_alone);
  tcase_add_test (tests, the_longest_pasted_games_come_back);
  tcase_add_test (tests, a_file_cut_anywhere_is_refused);
  add_table_test (tests, a_damaged_or_newer_file_is_set_aside, damage);
  tcase_add_loop_test (tests, an_empty_or_oversized_file_is_set_aside, 0, 2);
  tcase_add_test (tests, a_failed_write_is_reported_once_and_harms_nothing);
}
