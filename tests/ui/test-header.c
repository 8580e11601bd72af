#include "window-fixture.h"

#include "ttt-chooser.h"
#include "ttt-icon.h"
#include "ttt-puzzles.h"

static void
set_up (void)
{
  open_window (0);
}

static const struct
{
  const char *action;
  const char *items;
} pages[] = {
  { "win.new-game", "This Game, Players, On Another Computer…, " },
  { "win.learn", "Players, On Another Computer…, " },
  { "win.my-games", "Players, On Another Computer…, " },
  { "win.puzzle(0)", "Players, On Another Computer…, " },
  { "win.past-game(0)", "Copy Game, Players, On Another Computer…, " },
};

static void
go_to (int page)
{
  activate ("app.computer");
  click_all ("14253");
  activate (pages[page].action);
  wait_for_frame ();
}

START_TEST (the_header_has_learn_and_my_games_beside_the_game_and_otherwise_back)
{
  go_to (_i);
  ck_assert (gtk_widget_get_mapped (get_part ("learn_button")) == (_i == 0));
  ck_assert (gtk_widget_get_mapped (get_part ("my_games_button")) == (_i == 0));
  ck_assert (gtk_widget_get_mapped (get_part ("back_button")) == (_i > 0));
  ck_assert (gtk_widget_get_mapped (get_part ("title_label")) == (_i > 0));
  ck_assert (!gtk_widget_get_mapped (get_part ("owner_face")));
}
END_TEST

START_TEST (a_players_lessons_show_their_animal)
{
  activate ("win.add-player::Fox");
  activate ("win.learn");
  ck_assert (gtk_widget_get_visible (get_part ("owner_face")));
}
END_TEST

START_TEST (the_menu_offers_only_what_applies_to_the_page)
{
  g_autoptr (GString) items = g_string_new (NULL);
  g_autoptr (GPtrArray) labels = NULL;
  GtkWidget *menu;

  go_to (_i);
  menu = GTK_WIDGET (gtk_menu_button_get_popover (get_part ("main_menu")));
  gtk_menu_button_popup (get_part ("main_menu"));
  labels = find_widgets (menu, GTK_TYPE_LABEL);
  for (guint i = 0; i < labels->len; i++)
    if (gtk_widget_get_mapped (labels->pdata[i]) &&
        gtk_label_get_mnemonic_keyval (labels->pdata[i]) != GDK_KEY_VoidSymbol)
      g_string_append_printf (items, "%s, ", gtk_label_get_text (labels->pdata[i]));
  gtk_menu_button_popdown (get_part ("main_menu"));
  ck_assert_msg (
      g_str_has_suffix (items->str, "How to Play, Keyboard Shortcuts, About Tic-Tac-Toe, "), "%s",
      items->str);
  g_string_truncate (items, strstr (items->str, "Style") - items->str);
  ck_assert_str_eq (items->str, pages[_i].items);
}
END_TEST

START_TEST (the_chooser_holds_only_rule_sets_each_with_a_picture)
{
  GObject *list =
      gtk_widget_get_template_child (get_part ("rules_chooser"), TTT_TYPE_CHOOSER, "choices");
  g_autoptr (GPtrArray) choices = find_widgets (GTK_WIDGET (list), GTK_TYPE_TOGGLE_BUTTON);
  g_autoptr (GPtrArray) pictures = find_widgets (GTK_WIDGET (list), TTT_TYPE_ICON);

  ck_assert_int_eq (choices->len, TTT_N_RULES);
  ck_assert_int_eq (pictures->len, TTT_N_RULES);
}
END_TEST

static gboolean
has_dot_after_solving (TttDay day)
{
  activate ("win.learn");
  ttt_progress_add (household->profile->progress, ttt_puzzles_get_daily (day).id, NULL);
  activate ("win.back");
  return gtk_widget_get_visible (get_part ("dot"));
}

START_TEST (a_dot_tells_a_puzzle_solver_that_todays_is_waiting)
{
  ck_assert (!gtk_widget_get_visible (get_part ("dot")));
  ck_assert (has_dot_after_solving (ttt_day_today () - 3));
  ck_assert (!has_dot_after_solving (ttt_day_today ()));
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, close_window);
  add_table_test (tests, the_header_has_learn_and_my_games_beside_the_game_and_otherwise_back,
                  pages);
  tcase_add_test (tests, a_players_lessons_show_their_animal);
  add_table_test (tests, the_menu_offers_only_what_applies_to_the_page, pages);
  tcase_add_test (tests, the_chooser_holds_only_rule_sets_each_with_a_picture);
  tcase_add_test (tests, a_dot_tells_a_puzzle_solver_that_todays_is_waiting);
}
