#include "window-fixture.h"

static void
set_up (void)
{
  open_window (0);
}

static void
click_all (const char *squares)
{
  for (; *squares != '\0'; squares++)
    click (*squares - '1');
}

static void
assert_name (TttMove place, const char *name)
{
  g_autofree char *actual = gtk_test_accessible_check_property (
      GTK_ACCESSIBLE (get_square (place)), GTK_ACCESSIBLE_PROPERTY_LABEL, name);

  ck_assert_msg (actual == NULL, "“%s” is named %s", name, actual);
}

static void
assert_focus (GtkWidget *widget)
{
  ck_assert_ptr_eq (gtk_window_get_focus (GTK_WINDOW (window)), widget);
}

static const char *
get_toast (void)
{
  g_autoptr (GPtrArray) labels = find_widgets (get_part ("toast"), GTK_TYPE_LABEL);

  return gtk_label_get_text (labels->pdata[0]);
}

START_TEST (the_first_screen_is_the_simple_game)
{
  g_autoptr (GPtrArray) grids = find_widgets (window, GTK_TYPE_GRID);
  g_autoptr (GPtrArray) menus = find_widgets (window, GTK_TYPE_POPOVER);

  ck_assert_uint_eq (grids->len, 1);
  ck_assert_uint_eq (menus->len, 0);
  for (int i = 0; i < TTT_N_SQUARES; i++)
    ck_assert_ptr_eq (GTK_BUTTON (gtk_grid_get_child_at (grids->pdata[0], i % 3, i / 3)),
                      get_square (i));
  ck_assert_str_eq (get_text ("turn_label"), "X’s turn");
  ck_assert_ptr_null (get_text ("winner_label"));
  ck_assert (ttt_pairing_equal (ttt_game_get_pairing (game),
                                (TttPairing){ TTT_RULES_CLASSIC, TRUE, TTT_LEVEL_MEDIUM }));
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
  open_window (TTT_GAME_PAUSE_MILLISECONDS);
  clicked_at = g_get_monotonic_time ();
  click (0);
  ck_assert_str_eq (get_text ("turn_label"), "O’s turn");
  while (ttt_game_is_thinking (game))
    {
      click_all ("23");
      assert_game (ttt_game_get_history (game), "X1");
      g_main_context_iteration (NULL, TRUE);
    }
  ck_assert_int_ge (g_get_monotonic_time () - clicked_at,
                    TTT_GAME_PAUSE_MILLISECONDS * G_TIME_SPAN_MILLISECOND);
  ck_assert_int_eq (count_moves (), 2);
  ck_assert_str_eq (get_text ("turn_label"), "X’s turn");
}
END_TEST

START_TEST (other_rules_have_longer_names)
{
  activate ("app.computer");
  paste ("vanishing: 1 4 2 5 9 7");
  assert_name (0, "Top left, X, leaves next");
  paste ("ultimate: 55 51 15 53 35 52");
  assert_name (ttt_move_new (1, 0), "Top middle board, Top left, empty");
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
  assert_game (ttt_game_get_history (game), "ultimate: X51 O19");
  press (GDK_KEY_Right);
  assert_focus (get_square (ttt_move_new (1, 6)));
}
END_TEST

START_TEST (a_game_is_copied_without_its_undone_moves)
{
  g_auto (GValue) copied = G_VALUE_INIT;

  activate ("app.computer");
  click_all ("519");
  activate ("win.undo");
  activate ("win.copy");
  gdk_content_provider_get_value (gdk_clipboard_get_content (gtk_widget_get_clipboard (window)),
                                  g_value_init (&copied, G_TYPE_STRING), NULL);
  ck_assert_str_eq (g_value_get_string (&copied), "X5 O1");
}
END_TEST

START_TEST (a_bad_paste_names_the_cause_and_changes_nothing)
{
  activate ("app.computer");
  click_all ("51");
  paste ("1 <b>%s</b>");
  ck_assert_str_eq (get_toast (),
                    "That game cannot be pasted. Move 2: no such square as “<b>%s</b>”.");
  assert_game (ttt_game_get_history (game), "X5 O1");
  press (GDK_KEY_Escape);
  ck_assert (!gtk_widget_get_visible (get_part ("toast")));
}
END_TEST

START_TEST (a_review_is_browsed_by_keys)
{
  paste ("1 2 5 9 7 3 4");
  wait_until (!ttt_coach_session_is_busy (coach));
  activate ("win.review");
  ck_assert_str_eq (get_text ("step_label"), "Move 2 of 7");
  assert_focus (get_part ("next_button"));
  for (int i = 0; i < 9; i++)
    press (GDK_KEY_Right);
  assert_focus (get_part ("done_button"));
  press (GDK_KEY_Left);
  ck_assert_str_eq (get_text ("coach_label"), "Top right blocks one line, but X has another.");
  press (GDK_KEY_Escape);
  ck_assert_str_eq (get_text ("winner_label"), "X wins");
  assert_focus (get_part ("new_game_button"));
}
END_TEST

START_TEST (a_pasted_game_is_tried_from_the_side_shown)
{
  paste ("1 2 5 9 7 3 4");
  activate ("win.review");
  wait_until (ttt_coach_session_get_step (coach) != NULL);
  assert_game (ttt_game_get_history (game), "X1 O2 X5 O9 X7 O3 X4");
  activate ("win.try-from-here");
  ck_assert (!ttt_coach_session_is_reviewing (coach));
  assert_game (ttt_game_get_history (game), "X1");
  ck_assert (ttt_game_is_persons_turn (game));
}
END_TEST

START_TEST (a_draw_against_perfect_is_praised)
{
  activate ("app.level::perfect");
  for (; ttt_game_is_persons_turn (game); wait_for_reply ())
    click (ttt_coach_hint (ttt_game_get_position (game), (TttStop){ 0 }).rating.move);
  wait_until (!ttt_coach_session_is_busy (coach));
  ck_assert_str_eq (get_text ("coach_label"),
                    "A draw against Perfect is the best that anyone can do. Well played!");
}
END_TEST

START_TEST (a_switch_that_slid_during_a_review_is_drawn)
{
  g_autoptr (GPtrArray) switches = find_widgets (window, GTK_TYPE_SWITCH);

  paste ("1 2 5 9 7 3 4");
  wait_until (!ttt_coach_session_is_busy (coach));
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

static const struct
{
  const char *button;
  int points_left;
} reset_answers[] = { { "Cancel", 1 }, { "Reset", 0 } };

START_TEST (reset_score_asks_first)
{
  GListModel *windows = gtk_window_get_toplevels ();
  g_autoptr (GtkWidget) dialog = NULL;

  activate ("app.computer");
  click_all ("14253");
  activate ("win.reset-score");
  assert_tally (1, 0, 0);

  dialog = g_list_model_get_item (windows, 1);
  g_signal_emit_by_name (find_button (dialog, reset_answers[_i].button), "clicked");
  assert_tally (reset_answers[_i].points_left, 0, 0);
  ck_assert_uint_eq (g_list_model_get_n_items (windows), 1);
}
END_TEST

START_TEST (every_icon_shows_with_only_hicolor)
{
  static const char *const menus[] = { "main_menu", "rules_menu", "level_menu" };
  GtkIconTheme *theme = gtk_icon_theme_get_for_display (gtk_widget_get_display (window));
  g_autoptr (GPtrArray) images = NULL;
  int n_drawn = 0;

  gtk_icon_theme_set_search_path (theme, (const char *[]){ NULL });
  paste ("nonsense");
  for (guint i = 0; i < G_N_ELEMENTS (menus); i++)
    {
      gtk_menu_button_popup (get_part (menus[i]));
      gtk_menu_button_popdown (get_part (menus[i]));
    }

  images = find_widgets (window, GTK_TYPE_IMAGE);
  for (guint i = 0; i < images->len; i++)
    {
      const char *name = gtk_image_get_icon_name (images->pdata[i]);

      ck_assert_msg (name == NULL || gtk_icon_theme_has_icon (theme, name), "%s is missing", name);
      n_drawn += GTK_IS_SYMBOLIC_PAINTABLE (gtk_image_get_paintable (images->pdata[i]));
    }
  ck_assert_int_ge (n_drawn, 16);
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
  tcase_add_test (tests, a_game_is_copied_without_its_undone_moves);
  tcase_add_test (tests, a_bad_paste_names_the_cause_and_changes_nothing);
  tcase_add_test (tests, a_review_is_browsed_by_keys);
  tcase_add_test (tests, a_pasted_game_is_tried_from_the_side_shown);
  tcase_add_test (tests, a_draw_against_perfect_is_praised);
  tcase_add_test (tests, a_switch_that_slid_during_a_review_is_drawn);
  add_table_test (tests, reset_score_asks_first, reset_answers);
  tcase_add_test (tests, every_icon_shows_with_only_hicolor);
}
