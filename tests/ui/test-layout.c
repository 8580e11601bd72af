/* Every language at the two smallest sizes: nothing is cut off, and the board holds still. */

#include "window-fixture.h"

#include "ttt-shrink-box.h"

static const char *const languages[] = { "en", "ar", "de",    "es", "fr",   "hi",
                                         "it", "ja", "pt_BR", "ru", "zh_CN" };
static const int sizes[][2] = { { 360, 600 }, { 720, 360 } };

static graphene_rect_t
get_bounds (GtkWidget *widget)
{
  graphene_rect_t bounds;

  require (gtk_widget_compute_bounds (widget, window, &bounds));
  return bounds;
}

static void
check_label (GtkWidget *label)
{
  graphene_rect_t bounds = get_bounds (label);
  graphene_rect_t whole = get_bounds (window);
  graphene_rect_t board = get_bounds (get_part ("board"));
  GtkWidget *fit = gtk_widget_get_ancestor (label, TTT_TYPE_SHRINK_BOX);
  const char *text = gtk_label_get_text (GTK_LABEL (label));

  ck_assert_msg (graphene_rect_contains_rect (&whole, &bounds), "“%s” leaves the window", text);
  ck_assert_msg (!graphene_rect_intersection (&board, &bounds, NULL), "“%s” covers the board",
                 text);
  ck_assert_msg (fit == NULL || bounds.size.width >= 0.75F * (float) gtk_widget_get_width (label),
                 "“%s” is too small", text);
}

static void
check_frame (const graphene_rect_t *expected)
{
  g_autoptr (GPtrArray) labels = NULL;
  graphene_rect_t board;

  wait_until (!ttt_coach_is_busy (coach));
  wait_for_frame ();
  board = get_bounds (get_part ("board"));
  ck_assert (graphene_rect_equal (&board, expected));
  labels = find_widgets (window, GTK_TYPE_LABEL);
  for (guint i = 0; i < labels->len; i++)
    if (gtk_widget_get_mapped (labels->pdata[i]))
      check_label (labels->pdata[i]);
}

static void
check_review (const char *text, const graphene_rect_t *board)
{
  paste (text);
  check_frame (board);
  activate ("win.review");
  while (is_enabled ("previous-move"))
    activate ("win.previous-move");
  for (check_frame (board); is_enabled ("next-move"); check_frame (board))
    activate ("win.next-move");
}

START_TEST (it_fits_and_the_board_holds_still)
{
  const int *size = sizes[_i % 2];
  graphene_rect_t board;

  g_setenv ("LANGUAGE", languages[_i / 2], TRUE);
  open_window (0);
  ck_assert_int_eq (g_str_equal (gtk_button_get_label (get_part ("hint_button")), "Hint"),
                    _i / 2 == 0);
  resize (size[0], size[1]);
  board = get_bounds (get_part ("board"));
  ck_assert_float_eq (board.size.width, board.size.height);
  ck_assert_float_ge (board.size.width, 260);

  activate ("app.level::perfect");
  activate ("win.hint");
  check_frame (&board);
  activate ("app.computer");
  check_review ("9 5 1 2 8 7 3 6 4", &board);
  check_review ("misere: 5 1 9 2 8 7 3 6 4", &board);
  check_review ("vanishing: 1 4 2 5 9 7 3 6 1 8 2", &board);
  if (_i % 2 == 0)
    check_review (ULTIMATE_WIN, &board);
  close_window ();
}
END_TEST

static void
check_page (const char *action)
{
  g_autoptr (GPtrArray) labels = NULL;

  activate (action);
  wait_for_frame ();
  wait_for_frame ();
  ck_assert_int_eq (gdk_surface_get_width (gtk_native_get_surface (GTK_NATIVE (window))),
                    sizes[0][0]);
  ck_assert_msg (!pango_layout_is_ellipsized (gtk_label_get_layout (get_part ("title_label"))),
                 "“%s” is cut", gtk_label_get_text (get_part ("title_label")));
  labels = find_widgets (window, GTK_TYPE_LABEL);
  for (guint i = 0; i < labels->len && get_part ("board") != NULL; i++)
    if (gtk_widget_get_mapped (labels->pdata[i]))
      check_label (labels->pdata[i]);
}

START_TEST (every_page_and_lesson_fits_a_narrow_window)
{
  g_setenv ("LANGUAGE", languages[_i], TRUE);
  open_window (0);
  resize (sizes[0][0], sizes[0][1]);
  check_page ("win.learn");
  check_page ("win.my-games");
  for (int i = 0; i < TTT_N_LESSONS; i++)
    {
      g_autofree char *action = g_strconcat ("win.lesson::", ttt_lessons[i].id, NULL);

      check_page (action);
    }
  close_window ();
}
END_TEST

START_TEST (large_text_is_larger_and_still_fits)
{
  graphene_rect_t usual;
  graphene_rect_t board;

  open_window (0);
  usual = get_bounds (get_part ("turn_label"));
  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", 120 * 1024, NULL);
  resize (sizes[_i][0], sizes[_i][1]);
  board = get_bounds (get_part ("board"));
  ck_assert_float_gt (get_bounds (get_part ("turn_label")).size.height, 1.15F * usual.size.height);
  check_review ("1 2 5 9 7 3 4", &board);
  close_window ();
}
END_TEST

static gboolean
overlap (GtkWidget *a, GtkWidget *b)
{
  graphene_rect_t first = get_bounds (a);
  graphene_rect_t second = get_bounds (b);

  return gtk_widget_get_mapped (b) && graphene_rect_intersection (&first, &second, NULL);
}

START_TEST (a_toast_of_any_length_covers_nothing)
{
  static const char *const parts[] = { "cards",          "turn_label",    "board",
                                       "coach_label",    "coach_buttons", "options",
                                       "new_game_button" };
  g_autoptr (GString) text = g_string_new (NULL);

  open_window (0);
  resize (sizes[_i][0], sizes[_i][1]);
  activate ("win.rules::misere");
  while (text->len < 160)
    {
      graphene_rect_t toast;
      graphene_rect_t label;
      graphene_rect_t whole;

      ttt_toast_show (get_part ("toast"), g_string_append (text, "word ")->str, 60);
      wait_for_frame ();
      whole = get_bounds (window);
      toast = get_bounds (get_part ("toast"));
      label = get_bounds (gtk_widget_get_first_child (get_part ("toast")));
      ck_assert (graphene_rect_contains_rect (&toast, &label) &&
                 graphene_rect_contains_rect (&whole, &toast));
      for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
        ck_assert_msg (!overlap (get_part ("toast"), get_part (parts[i])), "It covers %s",
                       parts[i]);
    }
  close_window ();
}
END_TEST

START_TEST (a_wide_window_keeps_hint_away_from_new_game)
{
  static const int wide[][2] = { { 720, 360 }, { 1000, 520 }, { 1900, 1000 } };

  open_window (0);
  for (guint i = 0; i < G_N_ELEMENTS (wide); i++)
    {
      graphene_rect_t hint;

      resize (wide[i][0], wide[i][1]);
      hint = get_bounds (get_part ("hint_button"));
      ck_assert_float_gt (get_bounds (get_part ("new_game_button")).origin.y - hint.origin.y,
                          2.2F * hint.size.height);
    }
  close_window ();
}
END_TEST

START_TEST (a_first_window_grows_with_the_text)
{
  start_gtk ();
  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", 192 * 1024, NULL);
  open_window (0);
  ck_assert_float_gt (get_bounds (get_part ("board")).size.width, 400);
  close_window ();
}
END_TEST

START_TEST (the_window_mirrors_and_the_board_does_not)
{
  g_setenv ("LANGUAGE", "ar", TRUE);
  open_window (0);
  ck_assert_float_lt (get_bounds (get_part ("new_game_button")).origin.x,
                      get_bounds (get_part ("level_chooser")).origin.x);
  ck_assert_float_lt (get_bounds (get_square (0)).origin.x, get_bounds (get_square (2)).origin.x);
  press (GDK_KEY_Right);
  ck_assert (gtk_widget_is_focus (get_square (5)));
  activate ("win.rules::ultimate");
  wait_for_frame ();
  ck_assert_float_lt (get_bounds (get_square (0)).origin.x, get_bounds (get_square (1)).origin.x);
  ck_assert_float_lt (get_bounds (get_square (2)).origin.x, get_bounds (get_square (9)).origin.x);
  close_window ();
}
END_TEST

START_TEST (english_is_not_mirrored_in_a_right_to_left_locale)
{
  start_gtk ();
  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  open_window (0);
  ck_assert_int_eq (gtk_widget_get_direction (window), GTK_TEXT_DIR_LTR);
  close_window ();
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, it_fits_and_the_board_holds_still, 0, 2 * G_N_ELEMENTS (languages));
  add_table_test (tests, every_page_and_lesson_fits_a_narrow_window, languages);
  add_table_test (tests, large_text_is_larger_and_still_fits, sizes);
  add_table_test (tests, a_toast_of_any_length_covers_nothing, sizes);
  tcase_add_test (tests, a_wide_window_keeps_hint_away_from_new_game);
  tcase_add_test (tests, a_first_window_grows_with_the_text);
  tcase_add_test (tests, the_window_mirrors_and_the_board_does_not);
  tcase_add_test (tests, english_is_not_mirrored_in_a_right_to_left_locale);
}
