/* The samples of version 1 were written by release 1.0.0. */

#include "game-fixture.h"

#include "ttt-state.h"

#define SAMPLE "version-2/state.ini"

static void
resume_text (const char *text)
{
  g_auto (TttState) state = ttt_state_read (text, strlen (text));

  ck_assert (!state.lost_game && !state.lost_score);
  ttt_game_resume_take (game, &state.open, &state.score);
}

/* Goes through the present version too, as the launch after an upgrade does. */
static void
upgrade (const char *name)
{
  g_autofree char *sample = read_sample (name);
  g_autofree char *upgraded = NULL;

  resume_text (sample);
  upgraded = write_state ();
  resume_text (upgraded);
}

static void
assert_shown (const char *text)
{
  assert_game (ttt_game_get_history (game), text);
}

static int
get_points (TttPairing pairing, TttColumn column)
{
  return ttt_game_get_tally (game, pairing)->points[column];
}

START_TEST (version_1_keeps_its_redo_moves_and_every_score)
{
  g_object_set (session, "computer", FALSE, NULL);
  upgrade ("version-1/redo.ini");
  assert_shown ("ultimate: X55 O51 X19");
  ck_assert (ttt_session_counts (session));
  ttt_session_redo (session);
  assert_shown ("ultimate: X55 O51 X19 O93");
  ck_assert_int_eq (
      get_points ((TttPairing){ TTT_RULES_VANISHING, { TTT_SEAT_COMPUTER, TTT_LEVEL_PERFECT } },
                  TTT_COLUMN_AWAY),
      1);
  ck_assert_int_eq (get_points ((TttPairing){ TTT_RULES_MISERE }, TTT_COLUMN_AWAY), 1);
  ttt_session_switch (session, TTT_RULES_CLASSIC);
  assert_tally (1, 1, 0);
}
END_TEST

START_TEST (version_1_keeps_its_replaced_game)
{
  g_object_set (session, "computer", FALSE, NULL);
  upgrade ("version-1/replaced.ini");
  assert_shown ("");
  ttt_session_undo (session);
  assert_shown ("ultimate: X55 O51 X19");
  ck_assert (ttt_game_can_redo (game));
}
END_TEST

START_TEST (version_1_keeps_a_point_whose_opponent_was_toggled)
{
  g_object_set (session, "computer", FALSE, NULL);
  upgrade ("version-1/toggled.ini");
  assert_tally (2, 1, 0);
  ttt_session_undo (session);
  assert_tally (1, 1, 0);
  ttt_session_redo (session);
  assert_tally (2, 1, 0);
}
END_TEST

START_TEST (version_1_keeps_a_game_that_does_not_count)
{
  upgrade ("version-1/pasted.ini");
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

  resume_text (text);
  assert_text (write_state (), sample);
}
END_TEST

static const struct
{
  const char *from;
  const char *to;
  const char *lost; /* How the one part that is lost begins */
} damage[] = {
  { "X2 O5 X3", "X2 O5 X5", "[Game classic]" },
  { "X2 O5 X3", "X2 O5 \xFF", "[Game classic]" },
  { "cursor=5", "cursor=6", "[Game classic]" },
  { "cursor=5", "cursor=-1", "[Game classic]" },
  { "opponent=hard", "opponent=", "[Replaced Game]" },
  { "switched-at=1", "switched", "[Replaced Game]" },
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
  g_auto (TttState) state = ttt_state_read (text, strlen (text));
  gboolean is_game = *damage[_i].lost == '[';
  char *lost = strstr (sample, damage[_i].lost);
  const char *rest = is_game ? strstr (lost, "\n[") + 1 : strchr (lost, '\n') + 1;
  g_autofree char *written = NULL;

  ck_assert_int_eq (state.lost_game, is_game);
  ck_assert_int_eq (state.lost_score, !is_game);
  memmove (lost, rest, strlen (rest) + 1);
  written = ttt_state_write (&state.open, &state.score);
  if (g_str_equal (damage[_i].lost, "[Game classic]"))
    assert_text (edit (sample, "came-from=classic\n", ""), written);
  else
    ck_assert_str_eq (written, sample);
}
END_TEST

static const char *const samples[] = { "version-1/pasted.ini", SAMPLE };

START_TEST (a_file_cut_anywhere_owns_up_to_what_it_lost)
{
  g_autofree char *sample = read_sample (samples[_i]);
  g_auto (TttState) whole = ttt_state_read (sample, strlen (sample));
  g_autofree char *games = ttt_state_write (&whole.open, &whole.score);

  for (gsize length = 0; length < strlen (sample) - 1; length++)
    {
      g_auto (TttState) state = ttt_state_read (sample, length);
      g_autofree char *read_games = ttt_state_write (&state.open, &whole.score);

      require (state.lost_game || state.lost_score);
      require (state.lost_game || g_str_equal (read_games, games));
      require (state.lost_score || memcmp (&state.score, &whole.score, sizeof whole.score) == 0);
    }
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
  g_auto (TttState) state = ttt_state_read (text, strlen (text));

  ck_assert (state.lost_score && !state.lost_game);
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up_game, tear_down_game);
  tcase_add_test (tests, version_1_keeps_its_redo_moves_and_every_score);
  tcase_add_test (tests, version_1_keeps_its_replaced_game);
  tcase_add_test (tests, version_1_keeps_a_point_whose_opponent_was_toggled);
  tcase_add_test (tests, version_1_keeps_a_game_that_does_not_count);
  add_table_test (tests, version_2_opens_whole_however_it_is_saved, harmless_edits);
  add_table_test (tests, a_damaged_part_costs_only_itself, damage);
  add_table_test (tests, a_file_cut_anywhere_owns_up_to_what_it_lost, samples);
  add_table_test (tests, a_misspelt_star_or_streak_is_a_loss, misspellings);
}
