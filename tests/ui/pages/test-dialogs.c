#include "window-fixture.h"

static void
set_up (void)
{
  open_window (0);
  activate ("app.computer");
  click_all ("14253");
}

static guint
count_windows (void)
{
  return g_list_length (gtk_application_get_windows (GTK_APPLICATION (application)));
}

static const struct
{
  const char *button;
  int points_left;
} answers[] = { { "Cancel", 1 }, { "Reset", 0 } };

START_TEST (reset_score_asks_first)
{
  activate ("win.reset-score");
  assert_tally (1, 0, 0);
  g_signal_emit_by_name (find_button (get_dialog (), answers[_i].button), "clicked");
  assert_tally (answers[_i].points_left, 0, 0);
  ck_assert_uint_eq (count_windows (), 1);
}
END_TEST

START_TEST (a_screen_reader_finds_a_dialogs_controls_only_at_its_introduction)
{
  GtkAccessible *content;

  activate ("win.reset-score");
  content = GTK_ACCESSIBLE (gtk_window_get_child (GTK_WINDOW (get_dialog ())));
  wait_until (gtk_window_is_active (GTK_WINDOW (get_dialog ())));
  ck_assert_ptr_null (gtk_test_accessible_check_state (content, GTK_ACCESSIBLE_STATE_HIDDEN, TRUE));
  wait_until (!gtk_test_accessible_has_state (content, GTK_ACCESSIBLE_STATE_HIDDEN));
}
END_TEST

START_TEST (reset_score_clears_the_score_that_it_names)
{
  activate ("win.reset-score");
  activate ("win.rules::misere");
  click_all ("14253");
  activate ("win.reset-score");
  g_signal_emit_by_name (find_button (get_dialog (), "Reset"), "clicked");
  assert_tally (0, 0, 1);
  activate ("win.rules::classic");
  assert_tally (0, 0, 0);
}
END_TEST

START_TEST (one_dialog_is_open_at_a_time_and_belongs_to_the_application)
{
  static const char *const actions[] = { "win.reset-score", "win.how-to-play", "win.shortcuts",
                                         "win.about" };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (actions); i++)
    {
      activate (actions[i / 2]);
      ck_assert_uint_eq (count_windows (), 2);
      ck_assert_uint_eq (g_list_model_get_n_items (gtk_window_get_toplevels ()), 2);
    }
}
END_TEST

START_TEST (how_to_play_opens_at_the_present_rules)
{
  GtkWidget *row;
  GtkAdjustment *scroll;
  graphene_rect_t bounds;

  activate ("win.rules::ultimate");
  activate ("win.how-to-play");
  row = gtk_window_get_focus (GTK_WINDOW (get_dialog ()));
  ck_assert_int_eq (gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)), TTT_RULES_ULTIMATE);
  scroll = gtk_scrollable_get_vadjustment (
      GTK_SCROLLABLE (gtk_widget_get_ancestor (row, GTK_TYPE_VIEWPORT)));
  wait_until (gtk_adjustment_get_value (scroll) > 0);
  ck_assert (gtk_widget_compute_bounds (row, gtk_widget_get_parent (row), &bounds));
  ck_assert_double_le (bounds.origin.y + bounds.size.height,
                       gtk_adjustment_get_value (scroll) + gtk_adjustment_get_page_size (scroll));
}
END_TEST

static gboolean
is_written_in (GtkWidget *dialog, const char *line)
{
  g_autoptr (GPtrArray) labels = find_widgets (dialog, GTK_TYPE_LABEL);
  gboolean is_found = FALSE;

  for (guint i = 0; i < labels->len; i++)
    {
      g_auto (GStrv) lines = g_strsplit (gtk_label_get_text (labels->pdata[i]), "\n", -1);

      is_found |= g_strv_contains ((const char *const *) lines, line);
    }
  return is_found;
}

START_TEST (the_manuals_shortcuts_work_and_are_listed)
{
  static const char *const shortcuts[][3] = {
    { "<Control>n", "Ctrl+N", "win.new-game" },
    { "<Control>z", "Ctrl+Z", "win.undo" },
    { "<Control><Shift>z", "Shift+Ctrl+Z", "win.redo" },
    { "<Control>y", "Ctrl+Y", "win.redo" },
    { "<Control>h", "Ctrl+H", "win.hint" },
    { "<Control>r", "Ctrl+R", "win.review" },
    { "<Control>m", "Ctrl+M", "win.show-me" },
    { "Page_Up", "Page Up", "win.previous-mistake" },
    { "Page_Down", "Page Down", "win.next-mistake" },
    { "<Control>l", "Ctrl+L", "win.learn" },
    { "<Control>g", "Ctrl+G", "win.my-games" },
    { "<Alt>Left", "Alt+←", "win.back" },
    { "<Control>c", "Ctrl+C", "win.copy" },
    { "<Control>v", "Ctrl+V", "win.paste" },
    { "F1", "F1", "win.how-to-play" },
    { "<Control>question", "Ctrl+?", "win.shortcuts" },
    { "<Control>w", "Ctrl+W", "window.close" },
    { "<Control>q", "Ctrl+Q", "app.quit" },
  };

  activate ("win.shortcuts");
  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    {
      g_auto (GStrv) actions =
          gtk_application_get_actions_for_accel (GTK_APPLICATION (application), shortcuts[i][0]);

      ck_assert_pstr_eq (actions[0], shortcuts[i][2]);
      ck_assert_msg (is_written_in (get_dialog (), shortcuts[i][1]), "%s is not listed",
                     shortcuts[i][1]);
    }
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, close_window);
  add_table_test (tests, reset_score_asks_first, answers);
  tcase_add_test (tests, a_screen_reader_finds_a_dialogs_controls_only_at_its_introduction);
  tcase_add_test (tests, reset_score_clears_the_score_that_it_names);
  tcase_add_test (tests, one_dialog_is_open_at_a_time_and_belongs_to_the_application);
  tcase_add_test (tests, how_to_play_opens_at_the_present_rules);
  tcase_add_test (tests, the_manuals_shortcuts_work_and_are_listed);
}
