/* Hints, reviews and Show Me, in the window. */

#include "window-fixture.h"

#include "ttt-square.h"

/* X goes wrong at moves 3, 5 and 7, and O at moves 2 and 6. */
#define MANY_MISTAKES "1 2 3 5 4 6 9 8"

static void
set_up (void)
{
  open_window (0);
}

static void
review (const char *text)
{
  paste (text);
  activate ("win.review");
  wait_until (!view->is_busy);
}

static void
assert_move (int number)
{
  ck_assert_int_eq (view->index + 1, number);
}

static void
ask_for_hint (void)
{
  activate ("win.hint");
  wait_until (!view->is_busy);
}

START_TEST (a_review_is_browsed_by_keys)
{
  paste ("1 2 5 9 7 3 4");
  wait_until (!view->is_busy);
  activate ("win.review");
  ck_assert_str_eq (get_text ("other_label"), "A chance for you");
  assert_focus (get_part ("next_button"));
  for (int i = 0; i < 9; i++)
    press (GDK_KEY_Right);
  assert_focus (get_part ("previous_button"));
  press (GDK_KEY_Left);
  ck_assert_str_eq (get_text ("other_label"), "Move 6 of 7");
  ck_assert_str_eq (get_text ("coach_label"),
                    "Your opponent blocks one line, but you have another.");
  press (GDK_KEY_Escape);
  ck_assert_str_eq (get_text ("winner_label"), "You win!");
  assert_focus (get_part ("new_game_button"));
}
END_TEST

START_TEST (a_pasted_game_is_tried_from_the_side_shown)
{
  paste ("1 2 5 9 7 3 4");
  activate ("win.review");
  wait_until (view->mode == TTT_COACH_REVIEW);
  assert_game (ttt_session_get_history (session), "X1 O2 X5 O9 X7 O3 X4");
  activate ("win.try-from-here");
  ck_assert (!view->is_reviewing);
  assert_game (ttt_session_get_history (session), "X1");
  ck_assert (ttt_session_is_persons_turn (session));
}
END_TEST

START_TEST (a_draw_against_perfect_is_praised)
{
  activate ("app.level::perfect");
  for (; ttt_session_is_persons_turn (session); wait_for_reply ())
    click (ttt_advisor_hint (ttt_session_get_position (session), (TttStop){ 0 }).rating.move);
  wait_until (!view->is_busy);
  ck_assert_str_eq (get_text ("coach_label"),
                    "A draw is the best that anyone can do against Perfect!");
}
END_TEST

START_TEST (a_switch_that_slid_during_a_review_is_drawn)
{
  g_autoptr (GPtrArray) switches = find_widgets (window, GTK_TYPE_SWITCH);

  paste ("1 2 5 9 7 3 4");
  wait_until (!view->is_busy);
  activate ("win.review");
  wait_for_frame ();
  gtk_widget_queue_allocate (switches->pdata[0]);
  wait_for_frame ();
  activate ("win.close-review");
  /* GTK warns, fatally, if it is drawn without being laid out. */
  wait_for_frame ();
  ck_assert (gtk_widget_get_mapped (switches->pdata[0]));
}
END_TEST

START_TEST (a_hint_nudges_with_lines_before_it_gives_the_square)
{
  TttScene scene;

  paste ("1 5 9 3");
  ask_for_hint ();
  scene = ttt_scene_from_session (session);
  ck_assert_int_eq (ttt_grid_cover (ttt_scene_look_at_board (&scene).dotted[TTT_MARK_O]),
                    TTT_RISING_DIAGONAL);
  ck_assert_int_eq (get_look (6).advised, TTT_MARK_NONE);

  ask_for_hint ();
  scene = ttt_scene_from_session (session);
  ck_assert_int_eq (ttt_grid_count (ttt_scene_look_at_board (&scene).dotted[TTT_MARK_X]), 2);
  ck_assert_int_eq (get_look (6).advised, TTT_MARK_X);
}
END_TEST

START_TEST (the_better_move_is_a_tick_and_never_a_mark)
{
  review ("2 3 8 5 7 9 1 6");
  activate ("win.go-to-move(2)");
  ck_assert (get_look (7).sign == TTT_SIGN_MISTAKE && get_look (TTT_CENTER).is_better);
  ck_assert_int_eq (get_look (TTT_CENTER).advised, TTT_MARK_NONE);
  ck_assert_int_eq (get_look (TTT_CENTER).tile.mark, TTT_MARK_NONE);
}
END_TEST

START_TEST (green_is_always_good_for_the_player)
{
  review (MANY_MISTAKES);
  activate ("win.go-to-move(1)");
  ck_assert (get_look (1).sign == TTT_SIGN_CHANCE);
  ck_assert (!get_look (TTT_CENTER).is_rated && !get_look (TTT_CENTER).is_better);
  activate ("win.next-move");
  ck_assert (get_look (2).sign == TTT_SIGN_MISTAKE);
}
END_TEST

START_TEST (keys_go_to_the_ends_and_round_the_mistakes)
{
  static const int mistakes[] = { 2, 3, 5, 6, 7, 2 };

  review (MANY_MISTAKES);
  press (GDK_KEY_End);
  assert_move (8);
  press (GDK_KEY_Home);
  assert_move (1);
  for (guint i = 0; i < G_N_ELEMENTS (mistakes); i++)
    {
      activate ("win.next-mistake");
      assert_move (mistakes[i]);
    }
  ck_assert (!is_enabled ("previous-mistake"));
}
END_TEST

static int
count_mapped (GType type)
{
  g_autoptr (GPtrArray) widgets = find_widgets (GTK_WIDGET (get_page ()), type);
  int count = 0;

  for (guint i = 0; i < widgets->len; i++)
    count += gtk_widget_get_mapped (widgets->pdata[i]) && !TTT_IS_SQUARE (widgets->pdata[i]);
  return count;
}

START_TEST (on_one_board_a_review_is_one_picture)
{
  review ("X4 O1 X7 O2 X6 O3");
  if (_i > 0)
    resize (1000, 600);
  wait_for_frame ();
  ck_assert_str_eq (get_text ("other_label"), "You needed to block here");
  ck_assert (get_look (5).sign == TTT_SIGN_MISTAKE && get_look (2).is_better);
  ck_assert_int_eq (ttt_grid_cover (ttt_scene_look_at_board (get_scene ()).dotted[TTT_MARK_O]),
                    0007);
  for (TttMove place = 0; place < TTT_N_SQUARES; place++)
    ck_assert (!get_look (place).is_rated);
  ck_assert_int_eq (count_mapped (GTK_TYPE_BUTTON), 4);
  g_signal_emit_by_name (get_part ("back_button"), "clicked");
  ck_assert (!view->is_reviewing && !gtk_widget_get_visible (get_part ("back_button")));
}
END_TEST

START_TEST (a_review_between_two_people_says_whose_mistake_it_was)
{
  activate ("win.add-player::Fox");
  activate ("win.add-player::Owl");
  activate ("win.choose-opponent::Fox");
  click_all ("417263");
  activate ("win.review");
  wait_until (view->mode == TTT_COACH_REVIEW);
  ck_assert_str_eq (get_text ("other_label"), "Owl needed to block here");
}
END_TEST

START_TEST (a_review_is_kept_while_another_page_is_open)
{
  review (MANY_MISTAKES);
  activate ("win.go-to-move(2)");
  activate ("win.learn");
  activate ("win.back");
  ck_assert (view->mode == TTT_COACH_REVIEW && !view->is_busy);
  assert_move (3);
}
END_TEST

static void
explore (const char *squares)
{
  click_all (squares);
  wait_until (view->mode == TTT_COACH_EXPLORING && view->move != NULL);
}

START_TEST (a_click_explores_for_both_sides_and_one_step_returns)
{
  g_autofree char *before = NULL;

  review ("1 5 2 3 9 7");
  before = write_state ();
  click_all ("5");
  ck_assert_int_eq (view->mode, TTT_COACH_REVIEW);
  explore ("79");
  ck_assert_str_eq (get_text ("other_label"), "What if…? Now move for X");
  ck_assert_str_eq (get_text ("coach_label"),
                    "You had two in a line, and your opponent left it open.");
  ck_assert (get_look (8).tile.mark == TTT_MARK_O && get_look (3).percent == 100);
  activate ("win.previous-move");
  explore ("");
  ck_assert (get_look (8).is_rated && get_look (8).percent == 100);
  explore ("94");
  press (GDK_KEY_Escape);
  ck_assert_str_eq (get_text ("other_label"), "You needed to block here");
  assert_text (write_state (), before);

  explore ("7");
  activate ("win.try-from-here");
  assert_game (ttt_session_get_history (session), "X1 O5 X2 O3 X7");
  ck_assert (!ttt_session_counts (session));
}
END_TEST

START_TEST (ultimate_shows_both_lines_at_a_slip)
{
  static const char *const actions[] = { "win.show-me", "go.show-best" };
  TttReviewedMove step;

  review (ULTIMATE_SLIDE);
  step = *view->move;
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      activate (actions[i]);
      ck_assert_str_eq (get_text ("other_label"), "How it would probably go");
      wait_until (ttt_position_get_last_move (&get_scene ()->position) ==
                  (i == 0 ? step.played.move : step.best.rating.move));
      wait_until (!view->is_playing);
      press (GDK_KEY_Escape);
    }
}
END_TEST

START_TEST (the_first_review_gives_wrapped_reasons_their_height)
{
  wait_for_frame ();
  review (ULTIMATE_SLIDE);
  wait_for_frame ();
  ck_assert_int_eq (gtk_widget_get_request_mode (get_part ("comparison")),
                    GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH);
}
END_TEST

START_TEST (a_won_boards_dot_is_where_the_last_move_was)
{
  paste ("ultimate: X21 O12 X25 O52 X29");
  ck_assert_int_eq (ttt_scene_look_at_small_board (get_scene (), 1, -1, TTT_NO_MOVE).last_square,
                    8);
}
END_TEST

START_TEST (a_click_on_the_computers_move_keeps_the_players_side)
{
  activate ("app.level::perfect");
  for (const char *square = "129"; *square != '\0'; square++, wait_for_reply ())
    click (*square - '1');
  activate ("win.review");
  wait_until (!view->is_busy);
  activate ("win.go-to-move(1)");
  click_all ("2");
  activate ("win.try-from-here");
  assert_game (ttt_session_get_history (session), "X1 O2");
  ck_assert (ttt_session_is_persons_turn (session));
}
END_TEST

START_TEST (show_me_plays_the_punishment_and_stays_until_go_back)
{
  g_autofree char *before = NULL;

  review ("1 5 2 3 9 7");
  before = write_state ();
  activate ("win.show-me");
  ck_assert_int_eq (get_look (8).tile.mark, TTT_MARK_NONE);
  wait_until (get_look (8).tile.mark == TTT_MARK_X);
  ck_assert_int_eq (get_look (6).tile.mark, TTT_MARK_NONE);
  wait_until (get_look (6).tile.glow == TTT_GLOW_SOFT);
  ck_assert (is_enabled ("try-from-here"));
  ck_assert_str_eq (gtk_widget_get_tooltip_text (get_part ("pause_button")), "Play");
  activate ("win.previous-move");
  ck_assert_int_eq (get_look (6).tile.mark, TTT_MARK_NONE);
  g_signal_emit_by_name (get_part ("pause_button"), "clicked");
  ck_assert_str_eq (gtk_widget_get_tooltip_text (get_part ("pause_button")), "Pause");
  g_signal_emit_by_name (get_part ("return_button"), "clicked");
  ck_assert (get_look (6).is_better && !gtk_widget_get_visible (get_part ("pause_button")));
  assert_move (5);
  assert_text (write_state (), before);
}
END_TEST

START_TEST (a_click_only_stops_show_me)
{
  paste ("1 5 9 3");
  ask_for_hint ();
  ask_for_hint ();
  ck_assert (gtk_widget_get_mapped (get_part ("show_me_button")));
  activate ("win.show-me");
  click_all ("2");
  ck_assert_str_eq (get_text ("turn_label"), "Your turn");
  ck_assert_int_eq (count_moves (), 4);
}
END_TEST

START_TEST (a_review_that_is_being_worked_out_does_not_deny_its_mistakes)
{
  g_autofree char *said = NULL;

  paste (ULTIMATE_SLIDE);
  activate ("win.review");
  g_free (steal_speech ());
  press (GDK_KEY_Page_Down);
  said = steal_speech ();
  ck_assert_pstr_eq (said, "One moment.");
  wait_until (is_enabled ("next-mistake"));
}
END_TEST

START_TEST (exploring_ultimate_is_told_with_where_to_play)
{
  g_autofree char *heading = NULL;

  review (ULTIMATE_WIN);
  activate ("win.go-to-move(27)");
  press (GDK_KEY_5);
  wait_until (view->mode == TTT_COACH_EXPLORING && view->move != NULL);
  heading = g_strdup_printf ("What if…? You have %d%%",
                             get_look (view->ratings->moves[view->ratings->best].move).percent);
  ck_assert_str_eq (get_text ("other_label"), heading);
  press (GDK_KEY_s);
  ck_assert (g_pattern_match_simple ("What if…? You have *%. X’s turn. Play in the center board.",
                                     get_toast ()));
  press (GDK_KEY_r);
  ck_assert (g_pattern_match_simple (
      "What if…? * O played: Center in the bottom left board. * Play in the center board.",
      get_toast ()));
}
END_TEST

static gboolean
has_label (const char *part, const char *pattern)
{
  g_autoptr (GPtrArray) labels = find_widgets (get_part (part), GTK_TYPE_LABEL);

  for (guint i = 0; i < labels->len; i++)
    if (gtk_widget_is_visible (labels->pdata[i]) &&
        g_pattern_match_simple (pattern, gtk_label_get_text (labels->pdata[i])))
      return TRUE;
  return FALSE;
}

static char *
get_pattern (const char *title, TttRating rating, int percent)
{
  static const char *const results[] = { "a sure loss", "a draw", "a sure win" };

  return rating.exact ? g_strdup_printf ("%s: %s.*", title, results[percent / 50])
                      : g_strdup_printf ("%s: %d%% chance.*", title, percent);
}

/* The graph draws the same @summary. */
static void
check_numbers (TttMoveSummary summary)
{
  g_autofree char *played = get_pattern ("*", view->move->played, summary.after);
  g_autofree char *better = get_pattern ("Better", view->move->best.rating, summary.before);
  gboolean is_own = view->position.turn == view->viewpoint;
  gboolean is_blamed = is_own && summary.sign != TTT_SIGN_NONE;
  TttSquareLook best = get_look (view->move->best.rating.move);

  ck_assert (has_label ("comparison", played));
  ck_assert (has_label ("comparison", better) == best.is_better && (best.is_better || !is_blamed));
  ck_assert_int_eq (get_look (view->move->played.move).percent, summary.after);
  ck_assert_int_eq (get_look (view->move->played.move).sign, summary.sign);
  ck_assert_int_eq (best.percent, summary.before);
  for (int i = 0; i < view->ratings->n_moves; i++)
    {
      TttSquareLook look = get_look (view->ratings->moves[i].move);

      ck_assert (is_own ? look.percent <= best.percent : look.percent >= best.percent);
      ck_assert (!is_blamed || look.shade <= best.shade);
    }
  ck_assert ((strstr (get_text ("other_label"), " of ") == NULL) ==
             (summary.sign != TTT_SIGN_NONE));
}

START_TEST (ultimates_heading_squares_and_list_agree)
{
  g_autoptr (GPtrArray) rows = NULL;
  gboolean lists_turning_point = FALSE;

  resize (1000, 640);
  review (ULTIMATE_WIN);
  wait_for_frame ();
  rows = find_widgets (get_part ("turning_points"), GTK_TYPE_BUTTON);
  for (guint i = 0; i < rows->len && gtk_widget_get_mapped (rows->pdata[i]); i++)
    {
      g_autofree char *chances = NULL;

      g_signal_emit_by_name (rows->pdata[i], "clicked");
      chances = g_strdup_printf ("%d%% → %d%%", view->review->summaries[view->index].before,
                                 view->review->summaries[view->index].after);
      find_label (rows->pdata[i], chances);
      ck_assert (gtk_widget_has_css_class (rows->pdata[i], "current"));
      lists_turning_point |= view->index == view->review->turning_point;
    }
  ck_assert (lists_turning_point);
  for (ttt_coach_go_to (coach, 0); ttt_coach_can_step (coach, 1); activate ("win.next-move"))
    check_numbers (view->review->summaries[view->index]);
}
END_TEST

START_TEST (a_game_that_slipped_away_says_over_which_moves)
{
  review (ULTIMATE_SLIPS_AWAY);
  ck_assert_str_eq (get_text ("other_label"), "The game slipped away");
  ck_assert (g_pattern_match_simple (
      "There was no clear mistake. Step through moves * to * to see how it happened.",
      get_text ("coach_label")));
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, close_window);
  tcase_add_test (tests, a_review_is_browsed_by_keys);
  tcase_add_test (tests, a_pasted_game_is_tried_from_the_side_shown);
  tcase_add_test (tests, a_draw_against_perfect_is_praised);
  tcase_add_test (tests, a_switch_that_slid_during_a_review_is_drawn);
  tcase_add_test (tests, a_hint_nudges_with_lines_before_it_gives_the_square);
  tcase_add_test (tests, the_better_move_is_a_tick_and_never_a_mark);
  tcase_add_test (tests, green_is_always_good_for_the_player);
  tcase_add_test (tests, keys_go_to_the_ends_and_round_the_mistakes);
  tcase_add_loop_test (tests, on_one_board_a_review_is_one_picture, 0, 2);
  tcase_add_test (tests, a_review_between_two_people_says_whose_mistake_it_was);
  tcase_add_test (tests, a_review_is_kept_while_another_page_is_open);
  tcase_add_test (tests, a_click_explores_for_both_sides_and_one_step_returns);
  tcase_add_test (tests, ultimate_shows_both_lines_at_a_slip);
  tcase_add_test (tests, the_first_review_gives_wrapped_reasons_their_height);
  tcase_add_test (tests, a_won_boards_dot_is_where_the_last_move_was);
  tcase_add_test (tests, a_click_on_the_computers_move_keeps_the_players_side);
  tcase_add_test (tests, show_me_plays_the_punishment_and_stays_until_go_back);
  tcase_add_test (tests, a_click_only_stops_show_me);
  tcase_add_test (tests, a_review_that_is_being_worked_out_does_not_deny_its_mistakes);
  tcase_add_test (tests, exploring_ultimate_is_told_with_where_to_play);
  tcase_add_test (tests, ultimates_heading_squares_and_list_agree);
  tcase_add_test (tests, a_game_that_slipped_away_says_over_which_moves);
}
