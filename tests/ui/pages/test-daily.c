/* The daily puzzle, the calendar and More Puzzles, on a clock that the tests set. */

#include "window-fixture.h"

#include <locale.h>

#include "ttt-exercise-runner.h"

static gint64 clock_offset;

/* It stands in for GLib's. */
gint64
g_get_real_time (void)
{
  return g_get_monotonic_time () + clock_offset;
}

static void
set_clock (int day_of_january, int hour, int minute, double seconds)
{
  g_autoptr (GDateTime) time =
      g_date_time_new_local (2027, 1, day_of_january, hour, minute, seconds);

  clock_offset = g_date_time_to_unix (time) * G_USEC_PER_SEC + g_date_time_get_microsecond (time) -
                 g_get_monotonic_time ();
}

static void
push (gpointer button)
{
  ck_assert (gtk_widget_is_visible (button) && gtk_widget_is_sensitive (button));
  g_signal_emit_by_name (button, "clicked");
}

static void
try_move (gboolean is_right)
{
  const TttPosition *position = &get_scene ()->position;
  TttMove best = ttt_exercise_hint (&(TttExercise){ 0 }, position, (TttStop){ 0 }).rating.move;
  TttMove moves[TTT_MAX_MOVES];

  ttt_position_list_moves (position, moves);
  click (is_right ? best : moves[moves[0] == best]);
  wait_until (get_scene ()->playable || !is_enabled ("play"));
}

static void
solve (void)
{
  while (is_enabled ("play"))
    try_move (TRUE);
}

static void
take_hint (void)
{
  g_autofree char *before = g_strdup (get_text ("coach_label"));

  activate ("win.hint");
  wait_until (!g_str_equal (get_text ("coach_label"), before));
}

static void
assert_says (const char *heading, const char *sentence)
{
  ck_assert_str_eq (get_text ("heading_label"), heading);
  ck_assert_msg (g_pattern_match_simple (sentence, get_text ("coach_label")), "It says “%s”",
                 get_text ("coach_label"));
}

static void
assert_copies (const char *expected)
{
  g_auto (GValue) value = G_VALUE_INIT;

  activate ("win.copy");
  g_value_init (&value, G_TYPE_STRING);
  gdk_content_provider_get_value (gdk_clipboard_get_content (gtk_widget_get_clipboard (window)),
                                  &value, NULL);
  ck_assert_msg (g_pattern_match_simple (expected, g_value_get_string (&value)), "It copied “%s”",
                 g_value_get_string (&value));
}

static GtkWidget *
get_day (int number)
{
  g_autoptr (GPtrArray) days = find_widgets (get_part ("calendar"), GTK_TYPE_BUTTON);

  return days->pdata[number - 1];
}

static void
assert_day (int number, const char *name)
{
  gtk_test_accessible_assert_property (get_day (number), GTK_ACCESSIBLE_PROPERTY_LABEL, name);
}

static void
solve_days (int first, int last)
{
  for (int day = first; day <= last; day++)
    {
      set_clock (day, 12, 0, 0);
      activate ("win.puzzle(0)");
      solve ();
    }
}

static void
reopen_window (void)
{
  close_window ();
  open_window (0);
}

static void
set_up (void)
{
  set_clock (4, 12, 0, 0);
  open_window (0);
}

START_TEST (a_fortnight_is_told_truly)
{
  solve_days (4, 4);
  assert_says ("Solved, first try!", "This day gets a full tick in the calendar.");
  ck_assert (gtk_widget_get_visible (get_part ("tick")));
  assert_copies ("Tic-Tac-Toe · * · 2027-01-04\n✅✅\n1 day in a row");
  solve_days (5, 6);
  set_clock (7, 12, 0, 0);
  activate ("win.puzzle(0)");
  ck_assert (!is_enabled ("copy") && !gtk_widget_get_visible (get_part ("tick")));
  take_hint ();
  solve ();
  assert_says ("Solved, with help!", "This day gets an open tick* 4 days in a row.");
  assert_copies ("*2027-01-07\n💡✅✅\n4 days in a row");

  /* The 8th is missed. Until it is over, the run stands. */
  set_clock (8, 12, 0, 0);
  activate ("go.puzzles");
  ck_assert_str_eq (get_text ("streak_label"), "4 days in a row");
  solve_days (9, 17);
  assert_says ("Solved, first try!", "* 9 days in a row.");
  reopen_window ();
  activate ("go.puzzles");
  assert_day (6, "Wednesday, January 6\nSolved");
  assert_day (7, "Thursday, January 7\nSolved, after a hint or a wrong move");
  assert_day (8, "Friday, January 8");
  assert_day (17, "Today\nSunday, January 17\nSolved");
  gtk_test_accessible_assert_property (get_part ("calendar"), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       "January 2027");
  ck_assert (!gtk_widget_is_sensitive (get_day (18)));
  push (get_day (8));
  ck_assert_str_eq (get_page ()->title, "Jan 8, 2027");
  solve ();
  push (get_part ("next_button"));
  ck_assert_str_eq (get_text ("streak_label"), "14 days in a row");

  push (get_day (7));
  solve ();
  assert_says ("Solved again!", "This day keeps the tick that it has. 14 days in a row.");
  assert_copies ("*2027-01-07\n💡✅✅\n14 days in a row");
}
END_TEST

START_TEST (a_puzzle_counts_down_and_resumes_with_its_help)
{
  g_autofree char *clue = NULL;
  TttPosition reached;

  activate ("win.puzzle(0)");
  try_move (TRUE);
  ck_assert_str_eq (get_text ("heading_label"), "Win in 1 move");
  activate ("win.puzzle(4)");
  try_move (FALSE);
  ck_assert_str_eq (get_text ("heading_label"), "Win in 3 moves");
  try_move (TRUE);
  take_hint ();
  ck_assert_int_eq (get_scene ()->advice.rating.move, TTT_NO_MOVE);
  take_hint ();
  clue = g_strdup (get_text ("coach_label"));
  reached = get_scene ()->position;
  reopen_window ();
  activate ("win.puzzle(4)");
  assert_same_position (&get_scene ()->position, &reached);
  wait_until (get_scene ()->clue.squares != 0);
  assert_says ("Win in 2 moves", clue);
  solve ();
  assert_copies ("*2026-12-31\n🔁💡✅");
}
END_TEST

START_TEST (at_midnight_a_puzzle_stays_with_its_day)
{
  activate ("win.puzzle(0)");
  try_move (TRUE);
  set_clock (4, 23, 59, 59.5);
  activate ("go.day(uint32 739985)");
  wait_until (g_str_equal (get_page ()->title, "Jan 4, 2027"));
  solve ();
  assert_copies ("*2027-01-04\n✅✅\n1 day in a row");
  ck_assert_int_eq (ttt_progress_get_tick (household->profile->progress, ttt_day_today ()),
                    TTT_TICK_NONE);
}
END_TEST

START_TEST (at_midnight_the_calendar_turns)
{
  set_clock (31, 23, 59, 59.5);
  activate ("go.puzzles");
  wait_until (g_str_equal (get_text ("month_label"), "February 2027"));
  ck_assert (gtk_widget_is_sensitive (get_day (1)) && !gtk_widget_get_visible (get_day (29)));
  gtk_widget_activate_action (GTK_WIDGET (get_page ()), "page.earlier-month", "i", 1);
  push (get_day (31));
  ck_assert_str_eq (get_page ()->title, "Jan 31, 2027");
}
END_TEST

START_TEST (new_rules_offer_their_lesson_or_an_easy_puzzle)
{
  TttRulesId rules = ttt_puzzles_get_daily (ttt_day_today ()).position.rules;

  activate ("win.puzzle(0)");
  try_move (FALSE);
  push (get_part ("next_button"));
  ck_assert_str_eq (get_text ("rules_label"), "Classic");
  ck_assert_str_eq (get_text ("heading_label"), "Win in 1 move");
  activate ("win.puzzle(0)");
  push (get_part ("offer_button"));
  ck_assert_str_eq (get_page ()->title, ttt_lesson_get_first (rules)->title);
  ttt_progress_add (household->profile->progress, ttt_lesson_get_first (rules)->exercises[0].id,
                    NULL);
  activate ("win.puzzle(0)");
  ck_assert (!gtk_widget_get_visible (get_part ("offer_button")));
}
END_TEST

START_TEST (the_easy_puzzle_gives_an_open_tick_that_the_real_one_makes_full)
{
  TttProgress *progress = household->profile->progress;

  for (int days_ago = 1; days_ago >= 0; days_ago--)
    {
      gtk_widget_activate_action (window, "win.puzzle", "i", days_ago);
      push (get_part ("next_button"));
      ck_assert_int_eq (ttt_progress_get_tick (progress, ttt_day_today () - days_ago),
                        TTT_TICK_NONE);
      solve ();
      ck_assert_int_eq (ttt_progress_get_tick (progress, ttt_day_today () - days_ago),
                        TTT_TICK_OPEN);
    }
  ck_assert (g_str_has_suffix (get_text ("coach_label"), "2 days in a row."));
  activate ("win.puzzle(0)");
  solve ();
  ck_assert_int_eq (ttt_progress_get_tick (progress, ttt_day_today ()), TTT_TICK_FULL);
}
END_TEST

static void
go_on_to (const char *heading)
{
  push (get_part ("next_button"));
  ck_assert_str_eq (get_text ("heading_label"), heading);
}

START_TEST (more_puzzles_follow_how_each_player_does)
{
  g_autofree char *action = g_strdup_printf ("go.practice(uint32 %d)", _i);

  activate (action);
  ck_assert_int_eq (get_scene ()->position.rules, _i);
  ck_assert_str_eq (get_text ("heading_label"), "Win in 1 move");
  solve ();
  push (get_part ("next_button"));
  if (_i != TTT_RULES_MISERE)
    {
      ck_assert_str_eq (get_text ("heading_label"), "Find a safe move");
      solve ();
      push (get_part ("next_button"));
    }
  go_on_to ("Win in 2 moves");

  activate ("win.add-player::Owl");
  activate (action);
  ck_assert_str_eq (get_text ("heading_label"), "Win in 1 move");
  activate ("win.choose-player('')");
  reopen_window ();
  activate (action);
  try_move (FALSE);
  solve ();
  ck_assert_str_eq (get_text ("heading_label"), "You solved it!");
  go_on_to ("Win in 1 move");
}
END_TEST

START_TEST (a_tick_with_no_result_is_full)
{
  ttt_progress_add (household->profile->progress, "2027-01-03", NULL);
  activate ("win.puzzle(1)");
  assert_copies ("*2027-01-03\n✅✅✅✅✅\n1 day in a row");
  activate ("go.puzzles");
  assert_day (3, "Sunday, January 3\nSolved");
}
END_TEST

START_TEST (the_calendar_is_one_tab_stop)
{
  activate ("go.puzzles");
  wait_for_frame ();
  for (int i = 0; i < TTT_N_RULES; i++)
    {
      ck_assert (gtk_widget_is_ancestor (gtk_window_get_focus (GTK_WINDOW (window)),
                                         get_part ("practice")));
      gtk_widget_child_focus (window, GTK_DIR_TAB_FORWARD);
    }
  while (
      gtk_widget_is_ancestor (gtk_window_get_focus (GTK_WINDOW (window)), get_part ("month_box")))
    gtk_widget_child_focus (window, GTK_DIR_TAB_FORWARD);
  assert_focus (get_day (4));
  gtk_widget_child_focus (window, GTK_DIR_RIGHT);
  assert_focus (get_day (4));
  for (int day = 3; day >= 0; day--)
    {
      gtk_widget_child_focus (window, GTK_DIR_LEFT);
      assert_focus (get_day (MAX (day, 1)));
    }
  gtk_widget_child_focus (window, GTK_DIR_TAB_FORWARD);
  ck_assert (
      !gtk_widget_is_ancestor (gtk_window_get_focus (GTK_WINDOW (window)), get_part ("calendar")));
}
END_TEST

/* The 1st of January 2027 is a Friday. */
START_TEST (the_week_starts_on_the_locales_first_day)
{
  static const struct
  {
    const char *locale;
    int column;
  } cases[] = { { "en_US", 5 }, { "en_GB", 4 }, { "ar_EG", 6 } };
  g_autofree char *command =
      g_strdup_printf ("localedef -i %s -f UTF-8 %s/other", cases[_i].locale, g_get_home_dir ());
  GtkLayoutManager *grid;

  require (g_spawn_command_line_sync (command, NULL, NULL, NULL, NULL));
  g_setenv ("LOCPATH", g_get_home_dir (), TRUE);
  require (setlocale (LC_TIME, "other") != NULL);
  activate ("go.puzzles");
  grid = gtk_widget_get_layout_manager (get_part ("calendar"));
  ck_assert_int_eq (gtk_grid_layout_child_get_column (GTK_GRID_LAYOUT_CHILD (
                        gtk_layout_manager_get_layout_child (grid, get_day (1)))),
                    cases[_i].column);
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, close_window);
  tcase_add_test (tests, a_fortnight_is_told_truly);
  tcase_add_test (tests, a_puzzle_counts_down_and_resumes_with_its_help);
  tcase_add_test (tests, at_midnight_a_puzzle_stays_with_its_day);
  tcase_add_test (tests, at_midnight_the_calendar_turns);
  tcase_add_test (tests, the_easy_puzzle_gives_an_open_tick_that_the_real_one_makes_full);
  tcase_add_test (tests, new_rules_offer_their_lesson_or_an_easy_puzzle);
  tcase_add_loop_test (tests, more_puzzles_follow_how_each_player_does, 0, TTT_N_RULES);
  tcase_add_test (tests, a_tick_with_no_result_is_full);
  tcase_add_test (tests, the_calendar_is_one_tab_stop);
  tcase_add_loop_test (tests, the_week_starts_on_the_locales_first_day, 0, 3);
}
