/* The samples of version 1 were written by release 1.0.0. */

#include "profile-fixture.h"

#include "ttt-key-file.h"
#include "ttt-old-state.h"

#define SAMPLE "version-2/state.ini"

/* It goes on to the launch after the upgrade, which has nothing more to tell. */
static void
upgrade_text (const char *text, gboolean computer, const char *told)
{
  write_file ("state.ini", text);
  launch_with_settings (TRUE, computer, TTT_LEVEL_MEDIUM);
  quit (told);
  launch_with_settings (TRUE, computer, TTT_LEVEL_MEDIUM);
}

static void
upgrade (const char *name, gboolean computer)
{
  g_autofree char *sample = read_sample (name);

  upgrade_text (sample, computer, "");
}

static void
tear_down (void)
{
  quit ("");
  remove_folder ();
}

static int
get_points (TttPairing pairing, TttCard card)
{
  return get_tally (pairing)->points[card];
}

START_TEST (version_1_keeps_its_redo_moves_and_every_score)
{
  upgrade ("version-1/redo.ini", FALSE);
  assert_shown ("ultimate: X55 O51 X19");
  ck_assert (ttt_session_counts (session));
  ttt_session_redo (session);
  assert_shown ("ultimate: X55 O51 X19 O93");
  ck_assert_int_eq (
      get_points ((TttPairing){ TTT_RULES_VANISHING, TTT_SEAT_COMPUTER, TTT_LEVEL_PERFECT },
                  TTT_CARD_SECOND),
      1);
  ck_assert_int_eq (get_points ((TttPairing){ TTT_RULES_MISERE }, TTT_CARD_SECOND), 1);
  ttt_session_switch (session, TTT_RULES_CLASSIC);
  assert_tally (1, 1, 0);
}
END_TEST

START_TEST (version_1_keeps_its_replaced_game)
{
  upgrade ("version-1/replaced.ini", FALSE);
  assert_shown ("");
  ttt_session_undo (session);
  assert_shown ("ultimate: X55 O51 X19");
  ck_assert (ttt_session_can_redo (session));
}
END_TEST

START_TEST (version_1_keeps_a_point_whose_opponent_was_toggled)
{
  upgrade ("version-1/toggled.ini", FALSE);
  assert_tally (2, 1, 0);
  ttt_session_undo (session);
  assert_tally (1, 1, 0);
  ttt_session_redo (session);
  assert_tally (2, 1, 0);
}
END_TEST

START_TEST (version_1_keeps_a_game_that_does_not_count)
{
  upgrade ("version-1/pasted.ini", TRUE);
  assert_shown ("vanishing: O2 X5");
  ck_assert (!ttt_session_counts (session));
  ck_assert_int_eq (ttt_session_get_person (session), TTT_MARK_O);
  ttt_session_undo (session);
  assert_shown ("X1 O4 X2 O5 X3");
  assert_tally (3, 1, 2);
  ttt_session_undo (session);
  assert_tally (2, 1, 2);
}
END_TEST

START_TEST (the_wins_of_version_1_are_stars)
{
  upgrade_text ("[Format]\nversion=1\n[Score]\nclassic-easy=1;0;0;\nclassic-medium=0;4;1;\n"
                "classic-perfect=0;1;9;\nclassic-person=3;0;0;\n[End]\ncomplete=true\n",
                TRUE, "");
  for (int i = 0; i < TTT_N_OPPONENTS; i++)
    ck_assert_int_eq (session->table->tallies[TTT_RULES_CLASSIC][i].has_star,
                      i == TTT_LEVEL_EASY || i == TTT_LEVEL_PERFECT);
}
END_TEST

/* Fails if a line about a game or a score is gone, other than those in @lost, which may be NULL. */
static void
assert_lines_kept (const char *sample, const char *lost)
{
  g_autofree char *saved = read_file ("state.ini");
  g_auto (GStrv) lines = g_strsplit (sample, "\n", 0);

  for (char **line = lines; *line != NULL; line++)
    if (g_str_has_prefix (*line, "moves=") || (strchr (*line, '-') != NULL && lost == NULL) ||
        strchr (*line, ';') != NULL)
      ck_assert_msg ((strstr (saved, *line) == NULL) ==
                         (lost != NULL && strstr (*line, lost) != NULL),
                     "Wrong: %s", *line);
}

START_TEST (release_1_1_0_keeps_every_game_score_streak_and_star)
{
  g_autofree char *sample = read_sample ("release-1.1.0/state.ini");

  upgrade_text (sample, FALSE, "");
  assert_lines_kept (sample, NULL);
  ck_assert (ttt_session_get_record (session)->helped);
}
END_TEST

static const char *const harmless_edits[][2] = {
  { "\n", "\n" },
  { "\n", "\r\n" },
  { "\n", " \t\n" },
  { "=", " = " },
  { "[Format]", "\uFEFF[Format]" },
  { "[Score]", "#\xFF\n[Score]" },
  { "[Score]", "[Sco" },
  { "[Game classic]", "?" },
  { "version=2", "version=?" },
  { "[End]", "[Medals]\nclassic=easy;\n[End]" },
};

START_TEST (version_2_opens_whole_however_it_is_saved)
{
  g_autofree char *sample = read_sample (SAMPLE);
  g_autofree char *text = edit (sample, harmless_edits[_i][0], harmless_edits[_i][1]);

  upgrade_text (text, FALSE, "");
  assert_lines_kept (sample, NULL);
  assert_shown ("vanishing: O2 X5");
  ttt_session_undo (session);
  assert_shown ("X1 O4 X2 O5 X3");
  ttt_session_switch (session, TTT_RULES_VANISHING);
  assert_shown ("vanishing: X1 O5");
}
END_TEST

static const struct
{
  const char *from;
  const char *to;
  const char *lost; /* In the one game or score that is lost */
} damage[] = {
  { "X2 O5 X3", "X2 O5 X5", "X2 O5 X3" },
  { "X2 O5 X3", "X2 O5 \xFF", "X2 O5 X3" },
  { "cursor=5", "cursor=6", "X2 O5 X3" },
  { "cursor=5", "cursor=-1", "X2 O5 X3" },
  { "opponent=hard", "opponent=", "vanishing: X1" },
  { "switched-at=1", "switched", "vanishing: X1" },
  { "3;1;2;", "3;1;", "classic-medium" },
  { "3;1;2;", "3;-1;2;", "classic-medium" },
  { "3;1;2;", "3;1;99999999999;", "classic-medium" },
  { "classic-medium=", "classic-mediun=", "classic-medium" },
  { "ultimate-person=", "ultimate-person", "ultimate-person" },
};

START_TEST (a_damaged_part_costs_only_itself)
{
  g_autofree char *sample = read_sample (SAMPLE);
  g_autofree char *text = edit (sample, damage[_i].from, damage[_i].to);

  upgrade_text (text, FALSE,
                strchr (damage[_i].lost, '-') == NULL
                    ? "A saved game could not be read. * kept as */before-upgrade/state.ini."
                    : "A saved score could not be read. * kept as */before-upgrade/state.ini.");
  assert_lines_kept (sample, damage[_i].lost);
  assert_text (read_file ("before-upgrade/state.ini"), text);
}
END_TEST

static const char *const samples[] = { "version-1/pasted.ini", SAMPLE };

START_TEST (a_file_cut_anywhere_owns_up_to_what_it_lost)
{
  g_autofree char *sample = read_sample (samples[_i]);

  for (gsize length = 0; length < strlen (sample) - 1; length++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new_static (sample, length);
      g_autoptr (GKeyFile) file = ttt_key_file_salvage (bytes);
      const char *loss;

      ttt_old_state_free (ttt_old_state_read (TTT_FIRST_PLAYER, file, &loss));
      require (loss != NULL);
      require (strstr (loss, "scores are safe") == NULL || strstr (sample + length, ";") == NULL);
      require (strstr (loss, "games are safe") == NULL ||
               strstr (sample + length, "moves") == NULL);
    }
  launch ();
}
END_TEST

static const char *const misspellings[] = {
  "[Stars]\nclassic-easy-stra=true\n[End]",    "[Stars]\nclasic-easy-star=true\n[End]",
  "[Stars]\nclassic-easy-star=ture\n[End]",    "[Stars]\nclassic-easy-star\n[End]",
  "[Streaks]\nclassic-esay-now=1;0;0;\n[End]", "[Streaks]\nclassic-easy-now=1;0\n[End]",
};

START_TEST (a_misspelt_star_or_streak_is_a_loss)
{
  g_autofree char *sample = read_sample (SAMPLE);
  g_autofree char *text = edit (sample, "[End]", misspellings[_i]);

  upgrade_text (text, FALSE, "A saved score could not be read. *");
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, make_folder, tear_down);
  tcase_add_test (tests, version_1_keeps_its_redo_moves_and_every_score);
  tcase_add_test (tests, version_1_keeps_its_replaced_game);
  tcase_add_test (tests, version_1_keeps_a_point_whose_opponent_was_toggled);
  tcase_add_test (tests, version_1_keeps_a_game_that_does_not_count);
  tcase_add_test (tests, the_wins_of_version_1_are_stars);
  tcase_add_test (tests, release_1_1_0_keeps_every_game_score_streak_and_star);
  add_table_test (tests, version_2_opens_whole_however_it_is_saved, harmless_edits);
  add_table_test (tests, a_damaged_part_costs_only_itself, damage);
  add_table_test (tests, a_file_cut_anywhere_owns_up_to_what_it_lost, samples);
  add_table_test (tests, a_misspelt_star_or_streak_is_a_loss, misspellings);
}
