/* Languages, fonts and sizes: nothing is cut off, and the board holds still and gives way last. */

#include "window-fixture.h"

#include <glib/gi18n.h>

#include "ttt-layout.h"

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
  GtkWidget *scroller = gtk_widget_get_ancestor (label, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds = get_bounds (scroller != NULL ? scroller : label);
  graphene_rect_t whole = get_bounds (window);
  graphene_rect_t board = get_bounds (get_part ("board"));
  GtkWidget *fit = gtk_widget_get_ancestor (label, TTT_TYPE_SHRINK_BOX);
  const char *text = gtk_label_get_text (GTK_LABEL (label));

  ck_assert_msg (!pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (label))),
                 "“%s” is cut", text);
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

  wait_until (!view->is_busy);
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
  graphene_rect_t reviewed;

  paste (text);
  check_frame (board);
  activate ("win.review");
  wait_for_frame ();
  reviewed = get_bounds (get_part ("board"));
  while (is_enabled ("previous-move"))
    activate ("win.previous-move");
  for (check_frame (&reviewed); is_enabled ("next-move"); check_frame (&reviewed))
    activate ("win.next-move");
}

START_TEST (it_fits_and_the_board_holds_still)
{
  const int *size = sizes[_i % 2];
  graphene_rect_t board;

  g_setenv ("LANGUAGE", languages[_i / 2], TRUE);
  open_window (0);
  ck_assert_int_eq (g_str_equal (get_text ("turn_label"), "Your turn"), _i / 2 == 0);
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
  check_page ("go.puzzles");
  check_page ("win.puzzle(0)");
  check_page ("win.puzzle(100)");
  check_page ("go.practice(uint32 0)");
  for (int i = 0; i < TTT_N_LESSONS; i++)
    {
      g_autofree char *action = g_strconcat ("win.lesson::", ttt_lessons[i].id, NULL);

      check_page (action);
    }
  close_window ();
}
END_TEST

/* An item that is still English gets a key that is free in @language when it is translated. */
static gboolean
awaits_translation (const char *label, const char *language)
{
  g_autofree char *path = g_strdup_printf ("%s/po/%s.po", SOURCE_DIR, language);
  g_autofree char *entry = g_strdup_printf ("\nmsgstr \"%s\"\n", label);
  g_autofree char *catalogue = NULL;

  if (g_str_equal (language, "en"))
    return FALSE;
  require (g_file_get_contents (path, &catalogue, NULL, NULL));
  return strstr (catalogue, entry) == NULL;
}

/* Returns how many items the page of @menu that is on show has. */
static guint
check_access_keys (GtkWidget *menu, const char *language)
{
  g_autoptr (GHashTable) keys = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) labels = find_widgets (menu, GTK_TYPE_LABEL);

  for (guint i = 0; i < labels->len; i++)
    {
      guint key = gtk_label_get_mnemonic_keyval (labels->pdata[i]);

      if (gtk_widget_get_mapped (labels->pdata[i]) &&
          gtk_label_get_use_underline (labels->pdata[i]) &&
          !awaits_translation (gtk_label_get_label (labels->pdata[i]), language))
        ck_assert_msg (key != GDK_KEY_VoidSymbol && g_hash_table_add (keys, GUINT_TO_POINTER (key)),
                       "“%s” has no key of its own", gtk_label_get_label (labels->pdata[i]));
    }
  return g_hash_table_size (keys);
}

START_TEST (each_menu_item_has_an_access_key_of_its_own)
{
  GtkWidget *menu;
  guint n_items;

  g_setenv ("LANGUAGE", languages[_i], TRUE);
  open_window (0);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  activate ("app.computer");
  click_all ("14253");
  activate ("win.undo");
  activate ("app.computer");
  gtk_menu_button_popup (get_part ("main_menu"));
  menu = GTK_WIDGET (gtk_menu_button_get_popover (get_part ("main_menu")));
  n_items = check_access_keys (menu, languages[_i]);
  g_object_set (menu, "visible-submenu", _ ("This _Game"), NULL);
  n_items += check_access_keys (menu, languages[_i]);
  ck_assert_uint_ge (n_items, _i == 0 ? 13 : 9);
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

static const struct
{
  int width;
  int height;
  int classic; /* The least size of a square */
  int ultimate;
} windows[] = { { 360, 294, 44, 0 },  { 360, 360, 44, 0 },   { 360, 480, 44, 24 },
                { 640, 360, 44, 24 }, { 410, 664, 110, 36 }, { 1000, 680, 130, 42 } };

static const char *const fonts[] = { "DejaVu Sans 10", "Cantarell 11", "Noto Sans 10" };

static void
open_in_font (const char *font, int dpi)
{
  start_gtk ();
  g_object_set (gtk_settings_get_default (), "gtk-font-name", font, "gtk-xft-dpi", dpi * 1024,
                NULL);
  open_window (0);
}

START_TEST (the_board_gives_way_last)
{
  open_in_font (fonts[_i], 96);
  for (guint i = 0; i < G_N_ELEMENTS (windows); i++)
    {
      resize (windows[i].width, windows[i].height);
      activate ("win.rules::ultimate");
      wait_for_frame ();
      ck_assert_int_ge (gtk_widget_get_width (get_square (0)), windows[i].ultimate);
      activate ("win.rules::classic");
      wait_for_frame ();
      ck_assert_int_ge (gtk_widget_get_width (get_square (0)), windows[i].classic);
    }
  close_window ();
}
END_TEST

static void
check_toasts (void)
{
  static const char *const parts[] = { "board", "hint_button", "options", "new_game_button" };
  g_autoptr (GString) text = g_string_new ("Hello.");
  graphene_rect_t board = get_bounds (get_part ("board"));

  for (; text->len < 400;
       g_string_append_printf (text, " %s", "Some more words than that. And yet more."))
    {
      graphene_rect_t toast;

      ttt_toast_show (get_part ("toast"), text->str, 60);
      check_frame (&board);
      ck_assert (gtk_widget_get_mapped (get_part ("toast")));
      toast = get_bounds (gtk_widget_get_ancestor (get_part ("toast"), GTK_TYPE_SCROLLED_WINDOW));
      for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
        {
          graphene_rect_t part = get_bounds (get_part (parts[i]));

          ck_assert_msg (gtk_widget_get_mapped (get_part (parts[i])) &&
                             !graphene_rect_intersection (&toast, &part, NULL),
                         "It covers %s", parts[i]);
        }
    }
  ttt_toast_dismiss (get_part ("toast"));
}

START_TEST (no_notice_moves_the_board_or_covers_a_control)
{
  open_window (0);
  resize (windows[_i].width, windows[_i].height);
  check_toasts ();
  close_window ();
}
END_TEST

START_TEST (the_fonts_of_real_desktops_fit_when_enlarged)
{
  open_in_font (fonts[_i], 120);
  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      resize (sizes[i][0], sizes[i][1]);
      check_toasts ();
    }
  close_window ();
}
END_TEST

START_TEST (large_text_in_a_list_wraps)
{
  static const char *const lists[] = { "win.learn", "win.my-games" };

  open_in_font ("Cantarell 11", 144);
  resize (360, 640);
  activate ("app.computer");
  click_all ("14253");
  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    {
      g_autoptr (GPtrArray) labels = NULL;

      check_page (lists[i]);
      labels = find_widgets (GTK_WIDGET (get_page ()), GTK_TYPE_LABEL);
      for (guint j = 0; j < labels->len; j++)
        ck_assert (!pango_layout_is_ellipsized (gtk_label_get_layout (labels->pdata[j])));
    }
  close_window ();
}
END_TEST

START_TEST (long_names_leave_every_button_of_the_players_page_in_reach)
{
  g_autoptr (GPtrArray) buttons = NULL;
  graphene_rect_t whole;

  g_setenv ("LANGUAGE", languages[_i], TRUE);
  open_in_font ("Cantarell 11", 96);
  resize (360, 640);
  activate ("win.add-player::WWWWWWWWWWWWWWWWWWWWWWWA");
  activate ("win.add-player::WWWWWWWWWWWWWWWWWWWWWWWB");
  activate ("win.add-player::WWWWWWWWWWWWWWWWWWWWWWWC");
  activate ("win.choose-opponent::WWWWWWWWWWWWWWWWWWWWWWWB");
  click_all ("15");
  ck_assert_ptr_null (
      ttt_household_remove (session->household, session->household->roster->players[1].id));
  check_page ("go.players");
  whole = get_bounds (window);
  buttons = find_widgets (GTK_WIDGET (get_page ()), GTK_TYPE_BUTTON);
  ck_assert_uint_ge (buttons->len, 10);
  for (guint i = 0; i < buttons->len; i++)
    if (gtk_widget_get_mapped (buttons->pdata[i]))
      {
        graphene_rect_t bounds = get_bounds (buttons->pdata[i]);

        ck_assert_float_ge (bounds.origin.x, whole.origin.x);
        ck_assert_float_le (bounds.origin.x + bounds.size.width, whole.origin.x + whole.size.width);
      }
  close_window ();
}
END_TEST

static void
check_label_widths (GtkWidget *root)
{
  g_autoptr (GPtrArray) labels = find_widgets (root, GTK_TYPE_LABEL);

  for (guint i = 0; i < labels->len; i++)
    {
      GtkWidget *viewport = gtk_widget_get_ancestor (labels->pdata[i], GTK_TYPE_VIEWPORT);
      graphene_rect_t bounds;

      if (viewport != NULL && gtk_widget_get_mapped (labels->pdata[i]))
        ck_assert_msg (gtk_widget_compute_bounds (labels->pdata[i], viewport, &bounds) &&
                           bounds.origin.x >= 0 &&
                           bounds.origin.x + bounds.size.width <=
                               (float) gtk_widget_get_width (viewport),
                       "“%s” is cut at the side", gtk_label_get_text (labels->pdata[i]));
    }
}

START_TEST (no_text_that_scrolls_is_cut_at_the_side)
{
  static const char *const pages[] = { "win.learn", "win.my-games", "go.puzzles", "go.players",
                                       "win.invite" };
  static const char *const dialogs[] = { "win.how-to-play", "win.shortcuts" };

  g_setenv ("LANGUAGE", languages[_i / 2], TRUE);
  open_in_font ("Cantarell 11", _i % 2 == 0 ? 96 : 144);
  resize (440, 640);
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      activate (pages[i]);
      wait_for_frame ();
      check_label_widths (window);
    }
  for (guint i = 0; i < G_N_ELEMENTS (dialogs); i++)
    {
      activate (dialogs[i]);
      wait_until (gtk_widget_get_height (gtk_window_get_focus (GTK_WINDOW (get_dialog ()))) > 0);
      check_label_widths (get_dialog ());
    }
  close_window ();
}
END_TEST

static float
get_left (const char *part)
{
  return get_bounds (get_part (part)).origin.x;
}

START_TEST (a_large_window_uses_its_width)
{
  graphene_rect_t board;

  open_window (0);
  ck_assert (!gtk_widget_get_mapped (get_part ("learn_label")));
  gtk_window_maximize (GTK_WINDOW (window));
  wait_until (gtk_widget_get_width (get_part ("board")) > 600 &&
              gtk_widget_get_mapped (get_part ("learn_label")));
  wait_for_frame ();
  board = get_bounds (get_part ("board"));
  ck_assert_float_lt (get_left ("first_card"), board.origin.x);
  ck_assert_float_gt (get_left ("second_card"), board.origin.x + board.size.width);

  activate ("app.computer");
  click_all ("14253");
  activate ("win.my-games");
  wait_for_frame ();
  ck_assert_float_gt (get_left ("rows"), get_left ("stars") + 400);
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
  add_table_test (tests, each_menu_item_has_an_access_key_of_its_own, languages);
  add_table_test (tests, large_text_is_larger_and_still_fits, sizes);
  add_table_test (tests, the_board_gives_way_last, fonts);
  add_table_test (tests, no_notice_moves_the_board_or_covers_a_control, windows);
  add_table_test (tests, the_fonts_of_real_desktops_fit_when_enlarged, fonts);
  tcase_add_test (tests, large_text_in_a_list_wraps);
  add_table_test (tests, long_names_leave_every_button_of_the_players_page_in_reach, languages);
  tcase_add_loop_test (tests, no_text_that_scrolls_is_cut_at_the_side, 0,
                       2 * G_N_ELEMENTS (languages));
  tcase_add_test (tests, a_large_window_uses_its_width);
  tcase_add_test (tests, a_first_window_grows_with_the_text);
  tcase_add_test (tests, the_window_mirrors_and_the_board_does_not);
  tcase_add_test (tests, english_is_not_mirrored_in_a_right_to_left_locale);
}
