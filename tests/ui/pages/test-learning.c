#include "window-fixture.h"

#include "ttt-application.h"
#include "ttt-board-row.h"
#include "ttt-square.h"

static const char *const page_actions[] = { "win.learn", "win.my-games", "win.lesson::fork",
                                            "go.puzzles" };

static void
assert_page (const char *title)
{
  ck_assert_str_eq (get_page ()->title, title);
}

static void
push (const char *id)
{
  ck_assert (gtk_widget_is_visible (get_part (id)));
  g_signal_emit_by_name (get_part (id), "clicked");
}

static gboolean
has_hint_given_square (void)
{
  if (get_scene ()->advice.rating.move == TTT_NO_MOVE)
    activate ("win.hint");
  return get_scene ()->advice.rating.move != TTT_NO_MOVE;
}

static void
solve (void)
{
  while (is_enabled ("play"))
    {
      wait_until (has_hint_given_square ());
      click (get_scene ()->advice.rating.move);
      wait_until (get_scene ()->playable || !is_enabled ("play"));
    }
  assert_focus (get_part ("next_button"));
  ck_assert (!gtk_widget_is_sensitive (get_square (0)));
}

static void
assert_solving_gives (const char *id)
{
  ck_assert (!ttt_progress_has (household->profile->progress, id));
  solve ();
  ck_assert (ttt_progress_has (household->profile->progress, id));
}

static void
play_first_free_squares (void)
{
  while (!ttt_position_is_over (ttt_session_get_position (session)))
    {
      click (ttt_grid_first (ttt_position_get_free (ttt_session_get_position (session), 0)));
      wait_for_reply ();
    }
}

START_TEST (the_lessons_of_each_rule_set_can_be_played_through)
{
  const TttLesson *first = ttt_lesson_get_first (_i);
  g_autofree char *action = NULL;
  int n_completed = 0;

  open_window (0);
  action = g_strconcat ("win.lesson::", first->id, NULL);
  for (activate (action); is_enabled ("next-exercise"); push ("next_button"))
    {
      const TttLesson *lesson = first + n_completed;

      if (lesson->moral != NULL)
        ck_assert_str_eq (get_text ("coach_label"), lesson->idea);
      solve ();
      if (lesson->moral != NULL)
        ck_assert_str_eq (get_text ("coach_label"), lesson->moral);
      n_completed += g_str_equal (get_text ("heading_label"), "Lesson complete!");
    }
  assert_page ("Classic");
  ck_assert_int_eq (n_completed, ((int[]){ 7, 2, 2, 10 })[_i]);
  close_window ();
}
END_TEST

START_TEST (the_profile_can_be_exchanged_under_any_page)
{
  open_window (0);
  activate ("app.computer");
  click_all ("14253");
  activate ("win.lesson::block");
  solve ();
  activate ("win.new-game");
  click_all ("59");
  activate (page_actions[_i]);

  activate ("win.add-player::Owl");
  assert_page ("Classic");
  assert_tally (0, 0, 0);
  ck_assert_int_eq (get_look (4).tile.mark, TTT_MARK_NONE);
  ck_assert (!ttt_progress_has (household->profile->progress, "block-1"));
  press (GDK_KEY_5);
  ck_assert_int_eq (get_look (4).tile.mark, TTT_MARK_X);

  activate ("win.choose-player('')");
  assert_shown ("X5 O9");
  assert_tally (1, 0, 0);
  ck_assert_int_eq (get_look (8).tile.mark, TTT_MARK_O);
  ck_assert (ttt_progress_has (household->profile->progress, "block-1"));
  ck_assert_int_eq (count_listed (), 1);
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
  assert_page ("Learn");

  activate ("win.my-games");
  activate ("win.past-game(0)");
  wait_until (is_enabled ("try-from-here"));
  click (8);
  ck_assert_int_eq (ttt_position_get_last_move (&get_scene ()->position), 8);
  push ("done_button");
  assert_page ("My Games");
  push ("back_button");

  assert_text (write_state (), before);
  ck_assert_int_eq (get_look (4).tile.mark, TTT_MARK_X);
  ck_assert (TTT_IS_SQUARE (gtk_window_get_focus (GTK_WINDOW (window))));
  close_window ();
}
END_TEST

START_TEST (starting_a_game_returns_to_the_board)
{
  open_window (0);
  activate ("win.puzzle(0)");
  activate ("win.rules::misere");
  assert_page ("Misère");
  activate ("win.my-games");
  activate ("win.new-game");
  assert_page ("Misère");
  close_window ();
}
END_TEST

START_TEST (the_game_that_a_robots_replaces_waits_in_my_games)
{
  const TttPastGame *kept;

  open_window (0);
  activate ("app.computer");
  click_all ("51");
  activate ("win.my-games");
  activate ("go.challenge((uint32 0, uint32 0))");
  assert_page ("Classic");
  ck_assert_int_eq (count_moves (), 0);
  ck_assert_uint_eq (session->household->profile->past_games->unfinished->len, 1);
  kept = session->household->profile->past_games->unfinished->pdata[0];
  assert_game (kept->history, "X5 O1");
  close_window ();
}
END_TEST

START_TEST (undo_brings_that_game_back_at_its_level_and_off_the_list)
{
  open_window (0);
  click (4);
  wait_for_reply ();
  activate ("go.challenge((uint32 0, uint32 0))");
  activate ("win.undo");
  ck_assert_int_eq (count_moves (), 2);
  ck_assert_int_eq (ttt_session_get_level (session), TTT_LEVEL_MEDIUM);
  ck_assert (ttt_session_counts (session));
  ck_assert_uint_eq (session->household->profile->past_games->unfinished->len, 0);
  close_window ();
}
END_TEST

START_TEST (vanishing_marks_show_their_order)
{
  static const TttAge ages[TTT_N_SQUARES] = {
    [3] = TTT_AGE_LEAVES_NEXT,
    [0] = TTT_AGE_LEAVES_SECOND,
    [1] = TTT_AGE_MIDDLE,
    [8] = TTT_AGE_MIDDLE,
  };

  open_window (0);
  activate ("win.lesson::vanishing-leaving");
  for (TttMove place = 0; place < TTT_N_SQUARES; place++)
    ck_assert_int_eq (get_look (place).age, ages[place]);
  close_window ();
}
END_TEST

START_TEST (a_mistake_comes_back_until_it_is_solved_unaided)
{
  TttExercise mistake;

  open_window (0);
  activate ("app.level::perfect");
  play_first_free_squares ();
  activate ("win.learn");
  wait_until (gtk_widget_is_visible (get_part ("mistakes_row")));
  push ("mistakes_row");
  push ("next_button");
  push ("mistakes_row");
  solve ();
  ck_assert (g_str_has_prefix (get_text ("coach_label"), "This one stays in your list"));
  push ("next_button");
  push ("mistakes_row");
  mistake = ttt_mistakes_get (household->profile->mistakes, 0);
  ck_assert_int_eq (get_look (mistake.played).faint, mistake.position.turn);
  click (ttt_exercise_hint (&mistake, &mistake.position, (TttStop){ 0 }).rating.move);
  wait_until (!is_enabled ("play"));
  push ("next_button");
  assert_page ("Learn");
  ck_assert (!gtk_widget_is_visible (get_part ("mistakes_row")));
  close_window ();
}
END_TEST

static guint
count_rows (void)
{
  g_autoptr (GPtrArray) rows = find_widgets (window, TTT_TYPE_BOARD_ROW);
  guint count = 0;

  for (guint i = 0; i < rows->len; i++)
    count += gtk_widget_is_visible (rows->pdata[i]);
  return count;
}

START_TEST (every_past_game_can_be_reached_and_clearing_asks_first)
{
  open_window (0);
  activate ("app.computer");
  for (int i = 0; i < 23; i++)
    {
      activate ("win.new-game");
      play_first_free_squares ();
    }
  activate ("win.my-games");
  ck_assert_int_eq (count_rows (), 15);
  push ("more_button");
  ck_assert_int_eq (count_rows (), 23);
  ck_assert (!gtk_widget_get_visible (get_part ("more_button")));

  g_signal_emit_by_name (find_button (window, "Clear"), "clicked");
  g_signal_emit_by_name (find_button (get_dialog (), "Cancel"), "clicked");
  ck_assert_int_eq (count_listed (), 23);
  g_signal_emit_by_name (find_button (window, "Clear"), "clicked");
  g_signal_emit_by_name (find_button (get_dialog (), "Clear"), "clicked");
  ck_assert_int_eq (count_rows (), 0);
  assert_tally (23, 0, 0);
  close_window ();
}
END_TEST

START_TEST (a_hint_costs_the_star)
{
  open_window (0);
  activate ("win.hint");
  ck_assert (session->table->games[TTT_RULES_CLASSIC]->helped);
  wait_until (view->hint != NULL);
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
  assert_solving_gives ("block-1");
  ck_assert_str_eq (get_text ("heading_label"), "Lesson complete!");
  push ("next_button");
  assert_solving_gives ("fork-1");
  close_window ();
}
END_TEST

START_TEST (a_page_is_freed_when_play_is_returned_to)
{
  GtkWidget *page = NULL;

  open_window (0);
  activate (page_actions[_i]);
  wait_for_frame ();
  g_set_weak_pointer (&page, GTK_WIDGET (get_page ()));
  while (is_enabled ("back"))
    activate ("win.back");
  wait_for_frame ();
  ck_assert_ptr_null (page);
  close_window ();
}
END_TEST

START_TEST (a_click_on_the_wrong_board_is_explained_in_a_lesson)
{
  g_autofree char *action = NULL;
  const TttLesson *lesson = ttt_lesson_get_first (TTT_RULES_ULTIMATE);
  const TttPosition *position;

  action = g_strconcat ("win.lesson::", lesson->id, NULL);
  open_window (0);
  activate (action);
  position = &get_scene ()->position;
  ck_assert_str_eq (get_text ("coach_label"), lesson->idea);
  ck_assert_int_ge (ttt_position_get_forced_board (position), 0);
  click (ttt_move_new ((ttt_position_get_forced_board (position) + 1) % TTT_N_SQUARES, 0));
  ck_assert (g_str_has_prefix (get_text ("coach_label"), "The last mark went"));
  close_window ();
}
END_TEST

START_TEST (escape_closes_a_notice_first_unless_it_was_read_out)
{
  open_window (0);
  paste ("1 2 5 9 7 3 4");
  activate ("win.review");
  activate ("win.copy");
  press (GDK_KEY_Escape);
  ck_assert (get_toast () == NULL && is_enabled ("close-review"));
  press (GDK_KEY_b);
  ck_assert_ptr_nonnull (get_toast ());
  press (GDK_KEY_Escape);
  ck_assert (get_toast () == NULL && !is_enabled ("close-review"));
  close_window ();
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, the_lessons_of_each_rule_set_can_be_played_through, 0, TTT_N_RULES);
  add_table_test (tests, the_profile_can_be_exchanged_under_any_page, page_actions);
  tcase_add_test (tests, no_page_touches_the_game_in_progress);
  tcase_add_test (tests, starting_a_game_returns_to_the_board);
  tcase_add_test (tests, the_game_that_a_robots_replaces_waits_in_my_games);
  tcase_add_test (tests, undo_brings_that_game_back_at_its_level_and_off_the_list);
  tcase_add_test (tests, vanishing_marks_show_their_order);
  tcase_add_test (tests, a_mistake_comes_back_until_it_is_solved_unaided);
  tcase_add_test (tests, every_past_game_can_be_reached_and_clearing_asks_first);
  tcase_add_test (tests, a_hint_costs_the_star);
  tcase_add_test (tests, a_skipped_exercise_comes_round_again);
  add_table_test (tests, a_page_is_freed_when_play_is_returned_to, page_actions);
  tcase_add_test (tests, a_click_on_the_wrong_board_is_explained_in_a_lesson);
  tcase_add_test (tests, escape_closes_a_notice_first_unless_it_was_read_out);
}
