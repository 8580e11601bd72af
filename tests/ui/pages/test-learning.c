#include "window-fixture.h"

#include "ttt-board-row.h"
#include "ttt-square.h"

static const TttAttemptState *
get_attempt (void)
{
  return ttt_attempt_get_state (ttt_navigator_get_attempt (navigator));
}

static void
assert_page (TttPage page)
{
  ck_assert_int_eq (ttt_navigator_get_page (navigator), page);
}

static void
push (const char *id)
{
  ck_assert (gtk_widget_is_visible (get_part (id)));
  g_signal_emit_by_name (get_part (id), "clicked");
}

static void
solve (void)
{
  TttMove moves[TTT_MAX_MOVES];

  while (!ttt_navigator_is_solved (navigator))
    {
      ttt_exercise_list_right_moves (&get_attempt ()->exercise, &get_attempt ()->asked, moves);
      click (moves[0]);
      wait_until (get_attempt ()->stage == TTT_STAGE_ASKING || ttt_navigator_is_solved (navigator));
    }
  assert_focus (get_part ("next_button"));
  ck_assert (!gtk_widget_is_sensitive (get_square (0)));
}

static void
play_first_free_squares (void)
{
  while (!ttt_position_is_over (ttt_game_get_position (game)))
    {
      click (ttt_grid_first (ttt_position_get_free (ttt_game_get_position (game), 0)));
      wait_for_reply ();
    }
}

START_TEST (each_course_can_be_played_through_from_its_link)
{
  int n_completed = 0;

  open_window (0);
  ttt_game_start (game, _i);
  push ("offer_button");
  for (; ttt_navigator_get_page (navigator) == TTT_PAGE_EXERCISE; push ("next_button"))
    {
      solve ();
      n_completed += g_str_equal (get_text ("heading_label"), "Lesson complete!");
    }
  assert_page (TTT_PAGE_PLAY);
  ck_assert_int_eq (n_completed, ((int[]){ 7, 2, 2, 3 })[_i]);
  ck_assert_str_eq (get_text ("offer_label"), "Today’s Puzzle");
  close_window ();
}
END_TEST

START_TEST (each_rule_set_offers_its_lesson)
{
  open_window (0);
  ck_assert_str_eq (get_text ("offer_label"), "Lesson: Finish your line");
  activate ("win.choose-rules::ultimate");
  ck_assert_str_eq (get_text ("offer_label"), "Learn Ultimate in a minute");
  click (0);
  ck_assert (!gtk_widget_get_visible (get_part ("offer_button")));
  close_window ();
}
END_TEST

START_TEST (no_page_touches_the_game_in_progress)
{
  g_autofree char *before = NULL;

  open_window (0);
  activate ("app.computer");
  click_all ("14253");
  activate ("win.new-game");
  click_all ("59");
  before = write_state ();

  activate ("win.learn");
  press (GDK_KEY_1);
  activate ("win.lesson::block");
  ck_assert (!is_enabled ("undo"));
  activate ("win.hint");
  solve ();
  press (GDK_KEY_Escape);
  assert_page (TTT_PAGE_LEARN);

  activate ("win.my-games");
  activate ("win.past-game(0)");
  wait_until (ttt_coach_get_step (ttt_navigator_get_session (navigator)->coach) != NULL);
  click (8);
  ck_assert_int_eq (ttt_position_get_last_move (ttt_navigator_get_position (navigator)), 8);
  push ("done_button");
  assert_page (TTT_PAGE_MY_GAMES);
  push ("back_button");

  assert_text (write_state (), before);
  ck_assert_int_eq (ttt_square_get_look (TTT_SQUARE (get_square (4)))->tile.mark, TTT_MARK_X);
  ck_assert (TTT_IS_SQUARE (gtk_window_get_focus (GTK_WINDOW (window))));
  close_window ();
}
END_TEST

START_TEST (starting_a_game_returns_to_the_board)
{
  open_window (0);
  activate ("win.puzzle(0)");
  activate ("win.rules::misere");
  assert_page (TTT_PAGE_PLAY);
  ck_assert_int_eq (ttt_session_get_pairing (session).rules, TTT_RULES_MISERE);
  activate ("win.my-games");
  activate ("win.new-game");
  assert_page (TTT_PAGE_PLAY);
  close_window ();
}
END_TEST

START_TEST (the_daily_puzzle_leads_to_others)
{
  TttExercise daily;

  open_window (0);
  activate ("win.learn");
  push ("puzzle_row");
  daily = get_attempt ()->exercise;
  ck_assert_str_eq (get_text ("title_label"), "Today’s Puzzle");
  solve ();
  ck_assert (ttt_progress_has (profile->progress, daily.id));
  push ("next_button");
  solve ();
  activate ("win.puzzle(-1)");
  ck_assert_str_eq (get_attempt ()->exercise.id, "extra-1");
  activate ("win.puzzle(1)");
  push ("next_button");
  ck_assert_str_eq (get_attempt ()->exercise.id, "extra-2");
  push ("back_button");
  assert_focus (get_part ("puzzle_row"));
  close_window ();
}
END_TEST

START_TEST (vanishing_marks_show_their_order)
{
  static const int numbers[] = { 2, 3, 6, 1, 5, 0, 0, 0, 4 };

  open_window (0);
  activate ("win.lesson::vanishing-leaving");
  for (TttMove place = 0; place < TTT_N_SQUARES; place++)
    ck_assert_int_eq (ttt_square_get_look (TTT_SQUARE (get_square (place)))->number,
                      numbers[place]);
  close_window ();
}
END_TEST

START_TEST (a_mistake_comes_back_until_it_is_solved)
{
  open_window (0);
  activate ("app.level::perfect");
  play_first_free_squares ();
  activate ("win.learn");
  wait_until (gtk_widget_is_visible (get_part ("mistakes_row")));
  push ("mistakes_row");
  push ("next_button");
  push ("mistakes_row");
  solve ();
  push ("next_button");
  assert_page (TTT_PAGE_LEARN);
  ck_assert (!gtk_widget_is_visible (get_part ("mistakes_row")));
  close_window ();
}
END_TEST

static guint
count_rows (void)
{
  g_autoptr (GPtrArray) rows = find_widgets (window, TTT_TYPE_BOARD_ROW);

  return rows->len;
}

START_TEST (every_past_game_can_be_reached_and_clearing_asks_first)
{
  GtkAdjustment *scroll;

  open_window (0);
  activate ("app.computer");
  for (int i = 0; i < 20; i++)
    {
      activate ("win.new-game");
      play_first_free_squares ();
    }
  activate ("win.my-games");
  scroll = gtk_scrolled_window_get_vadjustment (get_part ("scroller"));
  for (; count_rows () < 20; wait_for_frame ())
    gtk_adjustment_set_value (scroll, gtk_adjustment_get_upper (scroll));

  push ("clear_button");
  g_signal_emit_by_name (find_button (get_dialog (), "Cancel"), "clicked");
  ck_assert_int_eq (ttt_past_games_count (profile->past_games), 20);
  push ("clear_button");
  g_signal_emit_by_name (find_button (get_dialog (), "Clear"), "clicked");
  ck_assert_int_eq (count_rows (), 0);
  assert_tally (20, 0, 0);
  close_window ();
}
END_TEST

START_TEST (a_hint_costs_the_star)
{
  open_window (0);
  activate ("win.hint");
  ck_assert (ttt_game_get_open_games (game)->games[TTT_RULES_CLASSIC]->helped);
  wait_until (ttt_coach_get_hint (coach) != NULL);
  close_window ();
}
END_TEST

START_TEST (a_skipped_exercise_comes_round_again)
{
  open_window (0);
  activate ("win.lesson::block");
  push ("next_button");
  for (int i = 1; i < 5; i++, push ("next_button"))
    solve ();
  ck_assert_str_eq (get_attempt ()->exercise.id, "block-1");
  solve ();
  ck_assert_str_eq (get_text ("heading_label"), "Lesson complete!");
  push ("next_button");
  ck_assert_str_eq (get_attempt ()->exercise.id, "fork-1");
  close_window ();
}
END_TEST

static const char *const page_actions[] = { "win.learn", "win.my-games", "win.lesson::fork" };

START_TEST (a_page_is_freed_when_play_is_returned_to)
{
  GtkWidget *page = NULL;

  open_window (0);
  activate (page_actions[_i]);
  wait_for_frame ();
  g_set_weak_pointer (&page, gtk_widget_get_focus_child (get_part ("pages")));
  ck_assert (page != NULL && !TTT_IS_PLAY_PAGE (page));
  activate ("win.back");
  wait_for_frame ();
  ck_assert_ptr_null (page);
  close_window ();
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, each_course_can_be_played_through_from_its_link, 0, TTT_N_RULES);
  tcase_add_test (tests, each_rule_set_offers_its_lesson);
  tcase_add_test (tests, no_page_touches_the_game_in_progress);
  tcase_add_test (tests, starting_a_game_returns_to_the_board);
  tcase_add_test (tests, the_daily_puzzle_leads_to_others);
  tcase_add_test (tests, vanishing_marks_show_their_order);
  tcase_add_test (tests, a_mistake_comes_back_until_it_is_solved);
  tcase_add_test (tests, every_past_game_can_be_reached_and_clearing_asks_first);
  tcase_add_test (tests, a_hint_costs_the_star);
  tcase_add_test (tests, a_skipped_exercise_comes_round_again);
  add_table_test (tests, a_page_is_freed_when_play_is_returned_to, page_actions);
}
