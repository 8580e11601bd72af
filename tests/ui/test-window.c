#include "window-fixture.h"

#include "ttt-application.h"
#include "ttt-score-card.h"

static void
set_up (void)
{
  open_window (0);
}

static void
assert_name (TttMove place, const char *name)
{
  g_autofree char *actual = gtk_test_accessible_check_property (
      GTK_ACCESSIBLE (get_square (place)), GTK_ACCESSIBLE_PROPERTY_LABEL, name);

  ck_assert_msg (actual == NULL, "“%s” is named %s", name, actual);
}

START_TEST (the_first_screen_is_the_simple_game)
{
  g_autoptr (GPtrArray) grids = find_widgets (window, GTK_TYPE_GRID);

  ck_assert_uint_eq (grids->len, 1);
  for (int i = 0; i < TTT_N_SQUARES; i++)
    ck_assert_ptr_eq (GTK_BUTTON (gtk_grid_get_child_at (grids->pdata[0], i % 3, i / 3)),
                      get_square (i));
  ck_assert_str_eq (get_text ("turn_label"), "Your turn");
  ck_assert_ptr_null (get_text ("winner_label"));
  ck_assert (
      ttt_pairing_equal (ttt_session_get_pairing (session),
                         (TttPairing){ TTT_RULES_CLASSIC, TTT_SEAT_COMPUTER, TTT_LEVEL_MEDIUM }));
  assert_name (0, "Top left, empty");
  assert_focus (get_square (TTT_CENTER));
}
END_TEST

START_TEST (the_end_disables_the_squares_until_a_new_game)
{
  activate ("app.computer");
  click_all ("114253");
  ck_assert_str_eq (get_text ("winner_label"), "X wins");
  ck_assert_ptr_null (get_text ("turn_label"));
  for (int i = 0; i < TTT_N_SQUARES; i++)
    ck_assert (!gtk_widget_is_sensitive (get_square (i)));
  assert_name (4, "Center, O");
  assert_focus (get_part ("new_game_button"));

  g_signal_emit_by_name (get_part ("new_game_button"), "clicked");
  assert_name (4, "Center, empty");
  assert_focus (get_square (TTT_CENTER));
}
END_TEST

START_TEST (clicks_within_the_pause_are_ignored)
{
  gint64 clicked_at;

  close_window ();
  open_window (TTT_SESSION_PAUSE_MILLISECONDS);
  clicked_at = g_get_monotonic_time ();
  click (0);
  ck_assert_str_eq (get_text ("turn_label"), "The computer’s turn");
  while (ttt_session_is_thinking (session))
    {
      click_all ("23");
      assert_game (ttt_session_get_history (session), "X1");
      g_main_context_iteration (NULL, TRUE);
    }
  ck_assert_int_ge (g_get_monotonic_time () - clicked_at,
                    TTT_SESSION_PAUSE_MILLISECONDS * G_TIME_SPAN_MILLISECOND);
  ck_assert_int_eq (count_moves (), 2);
  ck_assert_str_eq (get_text ("turn_label"), "Your turn");
}
END_TEST

START_TEST (other_rules_have_longer_names)
{
  activate ("app.computer");
  paste ("vanishing: 1 4 2 5 9 7");
  assert_name (0, "Top left, X, about to leave.");
  assert_name (3, "Middle left, O, leaving soon.");
  paste ("ultimate: 55 51 15 53 35 52");
  assert_name (ttt_move_new (1, 0), "Top middle board, Top left, empty. Sends to: Top left board.");
  assert_name (ttt_move_new (1, 4), "Top middle board, Center, empty. Gives a free choice.");
  assert_name (ttt_move_new (4, 4), "Center board, Center, X, board won by O");
}
END_TEST

START_TEST (digits_pick_a_board_when_there_is_a_choice)
{
  activate ("app.computer");
  activate ("win.rules::ultimate");
  press (GDK_KEY_1);
  press (GDK_KEY_Escape);
  press (GDK_KEY_5);
  press (GDK_KEY_KP_7);
  press (GDK_KEY_KP_3);
  assert_game (ttt_session_get_history (session), "ultimate: X51 O19");
  press (GDK_KEY_Left);
  press (GDK_KEY_Left);
  assert_focus (get_square (ttt_move_new (7, 5)));
}
END_TEST

START_TEST (every_icon_shows_with_only_hicolor)
{
  GtkIconTheme *theme = gtk_icon_theme_get_for_display (gtk_widget_get_display (window));
  g_autoptr (GPtrArray) images = find_widgets (window, GTK_TYPE_IMAGE);
  int n_named = 0;

  gtk_icon_theme_set_search_path (theme, (const char *[]){ NULL });
  for (guint i = 0; i < images->len; i++)
    {
      const char *name = gtk_image_get_icon_name (images->pdata[i]);

      ck_assert_msg (name == NULL || gtk_icon_theme_has_icon (theme, name), "%s is missing", name);
      n_named += name != NULL;
    }
  ck_assert_int_ge (n_named, 16);
}
END_TEST

START_TEST (the_menus_are_ready_before_the_first_key)
{
  g_autoptr (GPtrArray) buttons = find_widgets (window, GTK_TYPE_MENU_BUTTON);

  ck_assert_uint_eq (buttons->len, 5);
  for (guint i = 0; i < buttons->len; i++)
    ck_assert_ptr_nonnull (gtk_menu_button_get_popover (buttons->pdata[i]));
}
END_TEST

START_TEST (the_header_stays_in_full_screen)
{
  static const char *const controls[] = { "start_buttons", "rules_chooser", "main_menu" };

  for (int round = 0; round < 2; round++)
    {
      gboolean full = round == 0;

      g_object_set (window, "fullscreened", full, NULL);
      wait_until (gtk_window_is_fullscreen (GTK_WINDOW (window)) == full);
      wait_for_frame ();
      for (guint i = 0; i < G_N_ELEMENTS (controls); i++)
        ck_assert (gtk_widget_get_mapped (get_part (controls[i])));
      ck_assert_int_eq (gtk_widget_get_mapped (get_part ("fullscreen_bar")), full);
    }
}
END_TEST

START_TEST (a_game_that_does_not_count_says_so)
{
  const char *note = "This game does not count for the score.";

  ck_assert_pstr_ne (get_text ("coach_label"), note);
  paste ("5 1");
  ck_assert_pstr_eq (get_text ("coach_label"), note);
  activate ("win.rules::ultimate");
  click (0);
  ck_assert_pstr_ne (get_text ("coach_label"), note);
  activate ("app.computer");
  ck_assert_pstr_eq (get_text ("coach_label"),
                     "This game does not count for the score. Play in the top left board.");
  paste ("ultimate: X55 O52");
  ck_assert_pstr_eq (get_text ("coach_label"),
                     "This game does not count for the score. Play in the top middle board.");
}
END_TEST

START_TEST (cairo_is_asked_for_only_without_a_gpu)
{
  g_autofree char *place = g_build_filename (g_get_home_dir (), "driXXXXXX", NULL);
  g_autofree char *node = g_build_filename (g_mkdtemp (place), "renderD128", NULL);

  g_unsetenv ("GSK_RENDERER");
  ttt_application_choose_renderer (place);
  ck_assert_pstr_eq (g_getenv ("GSK_RENDERER"), "cairo");
  g_unsetenv ("GSK_RENDERER");
  g_file_set_contents (node, "", 0, NULL);
  ttt_application_choose_renderer (place);
  ck_assert_pstr_eq (g_getenv ("GSK_RENDERER"), NULL);
}
END_TEST

START_TEST (the_focus_follows_play_and_hints)
{
  activate ("app.computer");
  /* A game by message counts from its first move, so the coach has room to explain. */
  paste ("ultimate: 55");
  paste ("ultimate: 55 51 15 53 35");
  wait_until (gtk_widget_is_focus (get_square (ttt_move_new (4, 1))));
  press (GDK_KEY_2);
  ck_assert_str_eq (get_text ("coach_label"),
                    "The last mark went top middle, so play in the top middle board.");
  /* The focus follows a moment late, but a key does not have to wait for that. */
  press (GDK_KEY_Return);
  assert_game (ttt_session_get_history (session), "ultimate: X55 O51 X15 O53 X35 O52 X25");
  ck_assert_str_eq (get_text ("coach_label"),
                    "The last mark points to a closed board, so play in any open one.");

  paste ("1 5 2");
  while (!gtk_widget_is_focus (get_square (2)))
    {
      activate ("win.hint");
      wait_until (!view->is_busy);
    }
  press (GDK_KEY_Return);
  assert_game (ttt_session_get_history (session), "X1 O5 X2 O3");
}
END_TEST

START_TEST (the_level_goes_between_two_people_and_nothing_else_moves)
{
  static const char *const parts[] = { "board", "opponent_options", "new_game_button" };
  graphene_rect_t before[G_N_ELEMENTS (parts)];
  graphene_rect_t after;

  wait_for_frame ();
  ck_assert (gtk_widget_get_mapped (get_part ("level_chooser")));
  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    ck_assert (gtk_widget_compute_bounds (get_part (parts[i]), window, &before[i]));
  activate ("app.computer");
  wait_for_frame ();
  ck_assert (!gtk_widget_get_mapped (get_part ("level_chooser")));
  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    ck_assert (gtk_widget_compute_bounds (get_part (parts[i]), window, &after) &&
               graphene_rect_equal (&before[i], &after));
}
END_TEST

START_TEST (the_next_step_is_one_click_away)
{
  activate ("app.level::perfect");
  for (int i = 0; i < 3; i++)
    {
      activate ("win.new-game");
      ck_assert (!is_enabled ("next-step"));
      for (const char *square = "129"; *square != '\0'; square++, wait_for_reply ())
        click (*square - '1');
    }
  ck_assert_str_eq (get_text ("winner_label"), "The computer wins");
  ck_assert_str_eq (get_text ("offer_label"), "Play Hard for a while?");
  ck_assert (gtk_widget_grab_focus (get_part ("offer_button")));
  g_signal_emit_by_name (get_part ("offer_button"), "clicked");
  ck_assert_int_eq (ttt_session_get_pairing (session).level, TTT_LEVEL_HARD);
  ck_assert_int_eq (count_moves (), 0);
}
END_TEST

START_TEST (a_game_comes_back_with_its_own_opponent)
{
  activate ("app.computer");
  click_all ("142");
  activate ("win.choose-rules::misere");
  activate ("app.computer");
  activate ("app.level::hard");
  click (0);
  activate ("win.choose-rules::classic");
  ck_assert_str_eq (get_text ("turn_label"), "O’s turn");
  ck_assert (ttt_session_counts (session));
  activate ("app.level::easy");
  activate ("win.choose-rules::misere");
  ck_assert (
      ttt_pairing_equal (ttt_session_get_pairing (session),
                         (TttPairing){ TTT_RULES_MISERE, TTT_SEAT_COMPUTER, TTT_LEVEL_HARD }));
}
END_TEST

START_TEST (an_earned_star_shows_on_the_card)
{
  GtkWidget *star = GTK_WIDGET (
      gtk_widget_get_template_child (get_part ("first_card"), TTT_TYPE_SCORE_CARD, "star"));
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  activate ("app.level::perfect");
  ck_assert (!gtk_widget_get_visible (star));
  while (!ttt_position_is_over (ttt_session_get_position (session)))
    {
      click (ttt_opponent_choose (&(TttOpponent){ TTT_LEVEL_PERFECT },
                                  ttt_session_get_position (session), rand));
      wait_for_reply ();
    }
  ck_assert (gtk_widget_get_visible (star));
  activate ("app.level::hard");
  ck_assert (!gtk_widget_get_visible (star));
}
END_TEST

START_TEST (a_robot_in_my_games_starts_a_game_whose_star_a_hint_costs)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GPtrArray) robots = NULL;

  activate ("app.computer");
  click_all ("14253");
  activate ("win.my-games");
  robots = find_widgets (get_part ("stars"), GTK_TYPE_BUTTON);
  g_signal_emit_by_name (robots->pdata[3], "clicked");
  ck_assert (ttt_pairing_has_computer (ttt_session_get_pairing (session)));
  ck_assert_int_eq (ttt_session_get_pairing (session).level, TTT_LEVEL_PERFECT);
  ck_assert_int_eq (ttt_position_get_last_move (ttt_session_get_position (session)), TTT_NO_MOVE);
  activate ("win.hint");
  while (!ttt_position_is_over (ttt_session_get_position (session)))
    {
      click (ttt_opponent_choose (&(TttOpponent){ TTT_LEVEL_PERFECT },
                                  ttt_session_get_position (session), rand));
      wait_for_reply ();
    }
  wait_until (get_text ("coach_label") != NULL &&
              g_str_has_suffix (get_text ("coach_label"), "with no help, and you get a star!"));
}
END_TEST

static GtkLabel *
get_title (const char *card)
{
  return GTK_LABEL (
      gtk_widget_get_template_child (get_part (card), TTT_TYPE_SCORE_CARD, "title_label"));
}

START_TEST (a_cards_title_has_the_cards_mark)
{
  activate ("app.computer");
  paste ("5");
  ck_assert_int_eq (ttt_session_get_mark (session, TTT_CARD_FIRST), TTT_MARK_O);
  ck_assert_str_eq (gtk_label_get_text (get_title ("first_card")), "Player O");
  ck_assert_str_eq (gtk_label_get_text (get_title ("second_card")), "Player X");
}
END_TEST

START_TEST (a_long_name_fits_its_card)
{
  activate ("win.add-player::Grandpa Joseph");
  wait_for_frame ();
  ck_assert (!pango_layout_is_ellipsized (gtk_label_get_layout (get_title ("first_card"))));
}
END_TEST

START_TEST (only_the_card_that_got_the_point_is_lit)
{
  GtkWidget *card = get_part ("first_card");

  activate ("app.computer");
  click_all ("14253");
  ck_assert (gtk_widget_has_css_class (card, "lit"));
  activate ("app.computer");
  ck_assert (!gtk_widget_has_css_class (card, "lit"));
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, close_window);
  tcase_add_test (tests, the_first_screen_is_the_simple_game);
  tcase_add_test (tests, the_end_disables_the_squares_until_a_new_game);
  tcase_add_test (tests, clicks_within_the_pause_are_ignored);
  tcase_add_test (tests, other_rules_have_longer_names);
  tcase_add_test (tests, digits_pick_a_board_when_there_is_a_choice);
  tcase_add_test (tests, every_icon_shows_with_only_hicolor);
  tcase_add_test (tests, the_menus_are_ready_before_the_first_key);
  tcase_add_test (tests, the_header_stays_in_full_screen);
  tcase_add_test (tests, a_game_that_does_not_count_says_so);
  tcase_add_test (tests, cairo_is_asked_for_only_without_a_gpu);
  tcase_add_test (tests, the_focus_follows_play_and_hints);
  tcase_add_test (tests, the_level_goes_between_two_people_and_nothing_else_moves);
  tcase_add_test (tests, the_next_step_is_one_click_away);
  tcase_add_test (tests, a_game_comes_back_with_its_own_opponent);
  tcase_add_test (tests, an_earned_star_shows_on_the_card);
  tcase_add_test (tests, a_robot_in_my_games_starts_a_game_whose_star_a_hint_costs);
  tcase_add_test (tests, a_cards_title_has_the_cards_mark);
  tcase_add_test (tests, a_long_name_fits_its_card);
  tcase_add_test (tests, only_the_card_that_got_the_point_is_lit);
}
