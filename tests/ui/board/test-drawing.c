#include "window-fixture.h"

#include "picture.h"
#include "ttt-notation.h"

/* What is left of the area around @widget in black and white: 1 for each pixel that is darker than
 * the slab. */
static GBytes *
take_silhouette (GtkWidget *widget)
{
  g_autofree Picture *picture = NULL;
  GByteArray *dark = g_byte_array_new ();

  wait_for_frame ();
  picture = take_picture (widget, 1);
  g_byte_array_set_size (dark, picture->width * picture->height);
  for (guint i = 0; i < dark->len; i++)
    dark->data[i] = (picture->pixels[i] >> 8 & 0xFF) < 0x78;
  return g_byte_array_free_to_bytes (dark);
}

static int
count_differences (GBytes *a, GBytes *b)
{
  const guint8 *first = g_bytes_get_data (a, NULL);
  const guint8 *second = g_bytes_get_data (b, NULL);
  int count = 0;

  for (gsize i = 0; i < MIN (g_bytes_get_size (a), g_bytes_get_size (b)); i++)
    count += first[i] != second[i];
  return count;
}

static void
open_still_window (void)
{
  open_window (0);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  activate ("app.computer");
}

static void
assert_all_differ (GPtrArray *silhouettes)
{
  for (guint i = 0; i < silhouettes->len; i++)
    for (guint j = 0; j < i; j++)
      ck_assert_msg (count_differences (silhouettes->pdata[i], silhouettes->pdata[j]) > 30,
                     "Pictures %u and %u look alike", i, j);
}

START_TEST (nothing_on_a_square_depends_on_colour)
{
  /* The top left square is empty, X, O, the last move, leaving next, leaving second, and hinted. */
  static const char *const games[] = {
    "X", "1 5", "5 1 9", "1", "vanishing: 1 4 2 5 9", "vanishing: O4 1 5 2 7 9", "2 5 3"
  };
  TttScene scene;
  g_autoptr (GPtrArray) silhouettes =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  open_still_window ();
  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      paste (games[i]);
      while (i + 1 == G_N_ELEMENTS (games) && !gtk_widget_is_focus (get_square (0)))
        {
          activate ("win.hint");
          wait_until (!view->is_busy);
        }
      g_ptr_array_add (silhouettes, take_silhouette (get_square (0)));
    }

  paste ("X");
  scene = ttt_scene_from_session (session);
  for (int i = 0; i <= TTT_RESULT_WIN; i++)
    {
      scene.ratings = (TttRatings){ .moves = { ttt_rating_exact (0, i, 1) }, .n_moves = 1 };
      ttt_board_show (get_part ("board"), &scene);
      g_ptr_array_add (silhouettes, take_silhouette (get_square (0)));
    }
  assert_all_differ (silhouettes);
  close_window ();
}
END_TEST

START_TEST (boards_in_play_and_destinations_do_not_depend_on_colour)
{
  g_autoptr (GPtrArray) silhouettes =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  GtkWidget *top_left;

  open_still_window ();
  paste ("ultimate: 51");
  top_left = gtk_widget_get_parent (get_square (0));
  g_ptr_array_add (silhouettes, take_silhouette (top_left));
  paste ("ultimate: 55");
  g_ptr_array_add (silhouettes, take_silhouette (top_left));
  gtk_widget_set_state_flags (get_square (ttt_move_new (4, 0)), GTK_STATE_FLAG_PRELIGHT, FALSE);
  g_ptr_array_add (silhouettes, take_silhouette (top_left));
  assert_all_differ (silhouettes);
  close_window ();
}
END_TEST

START_TEST (a_change_of_style_redraws_the_board)
{
  g_autoptr (GBytes) light = NULL;
  g_autoptr (GBytes) dark = NULL;

  open_still_window ();
  light = take_silhouette (get_square (0));
  activate ("app.style::dark");
  wait_for_frame ();
  dark = take_silhouette (get_square (0));
  /* Only the slab around the tile is alike in both. */
  ck_assert_int_gt (count_differences (light, dark), g_bytes_get_size (dark) * 8 / 10);
  close_window ();
}
END_TEST

static gboolean
is_drawn_as (GBytes *expected)
{
  g_autoptr (GBytes) drawn = draw_now (get_square (0));

  return g_bytes_equal (drawn, expected);
}

START_TEST (the_pointer_previews_a_mark_until_it_leaves_or_the_square_changes)
{
  g_autoptr (GBytes) empty = NULL;

  open_still_window ();
  empty = draw_now (get_square (0));
  gtk_widget_set_state_flags (get_square (0), GTK_STATE_FLAG_PRELIGHT, FALSE);
  ck_assert (!is_drawn_as (empty));
  gtk_widget_unset_state_flags (get_square (0), GTK_STATE_FLAG_PRELIGHT);
  ck_assert (is_drawn_as (empty));
  gtk_widget_set_state_flags (get_square (0), GTK_STATE_FLAG_PRELIGHT, FALSE);
  click (0);
  activate ("win.undo");
  ck_assert (is_drawn_as (empty));
  close_window ();
}
END_TEST

START_TEST (a_mark_moves_only_with_animations_on)
{
  g_autoptr (GBytes) at_once = NULL;

  open_still_window ();
  click (0);
  at_once = draw_now (get_square (0));
  activate ("win.undo");
  ck_assert (!is_drawn_as (at_once));

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  click (0);
  ck_assert (!is_drawn_as (at_once));
  wait_until (is_drawn_as (at_once));
  close_window ();
}
END_TEST

/* Between the pixels a third of the way across @widget: in the gap of two cells, and just inside
 * one. */
static double
get_contrast_of_gap (GtkWidget *widget)
{
  g_autofree Picture *picture = NULL;
  const guint32 *row;
  double best = 1;

  wait_for_frame ();
  picture = take_picture (widget, 4);
  row = &picture->pixels[picture->height / 18 * picture->width];
  for (int x = picture->width / 6; x < picture->width / 3; x++)
    best = MAX (best, get_contrast (row[x], row[picture->width / 3]));
  return best;
}

static char *
play_until_the_top_left_board_is_drawn (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (;;)
    {
      g_autoptr (TttHistory) history = play_random_game (TTT_RULES_ULTIMATE, 55, rand);
      const TttPosition *position = ttt_history_get_position (history);

      if (ttt_grid_contains (position->closed, 0) &&
          ttt_position_get_board_owner (position, 0) == TTT_MARK_NONE &&
          !ttt_grid_contains (ttt_position_get_boards_in_play (position), 1) &&
          ttt_move_board (ttt_position_get_last_move (position)) != 0)
        return ttt_notation_write (history, ttt_history_get_length (history));
    }
}

START_TEST (ultimates_boards_are_parted_and_a_drawn_one_is_one_tile)
{
  g_autofree char *text = play_until_the_top_left_board_is_drawn ();
  GtkWidget *top_left;

  open_still_window ();
  activate ("app.style::dark");
  paste ("ultimate: 55");
  top_left = gtk_widget_get_parent (get_square (0));
  ck_assert_double_ge (get_contrast_of_gap (get_part ("board")), 3);
  ck_assert_double_gt (get_contrast_of_gap (top_left), 1.1);
  paste (text);
  ck_assert_double_lt (get_contrast_of_gap (top_left), 1.01);
  close_window ();
}
END_TEST

START_TEST (a_destination_goes_with_its_preview)
{
  g_autoptr (GBytes) plain = NULL;
  g_autoptr (GBytes) afterwards = NULL;
  GtkWidget *top_left;

  open_still_window ();
  activate ("app.computer");
  paste ("ultimate: 55 51");
  top_left = gtk_widget_get_parent (get_square (0));
  activate ("win.undo");
  plain = take_silhouette (top_left);
  activate ("win.redo");
  gtk_widget_set_state_flags (get_square (ttt_move_new (4, 0)), GTK_STATE_FLAG_PRELIGHT, FALSE);
  activate ("win.undo");
  afterwards = take_silhouette (top_left);
  ck_assert (g_bytes_equal (plain, afterwards));
  close_window ();
}
END_TEST

START_TEST (the_focus_shows_on_a_won_board)
{
  g_autoptr (GPtrArray) silhouettes =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  open_still_window ();
  paste (ULTIMATE_WIN);
  activate ("win.undo");
  wait_until (gtk_window_is_active (GTK_WINDOW (window)));
  gtk_widget_add_css_class (window, "keyboard");
  for (TttMove place = 0; place < 2; place++)
    {
      require (get_look (place).is_covered);
      gtk_widget_grab_focus (get_square (place));
      g_ptr_array_add (silhouettes, take_silhouette (get_square (0)));
    }
  assert_all_differ (silhouettes);
  close_window ();
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_test (tests, nothing_on_a_square_depends_on_colour);
  tcase_add_test (tests, boards_in_play_and_destinations_do_not_depend_on_colour);
  tcase_add_test (tests, a_change_of_style_redraws_the_board);
  tcase_add_test (tests, the_pointer_previews_a_mark_until_it_leaves_or_the_square_changes);
  tcase_add_test (tests, a_mark_moves_only_with_animations_on);
  tcase_add_test (tests, ultimates_boards_are_parted_and_a_drawn_one_is_one_tile);
  tcase_add_test (tests, a_destination_goes_with_its_preview);
  tcase_add_test (tests, the_focus_shows_on_a_won_board);
}
