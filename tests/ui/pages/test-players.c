#include "window-fixture.h"

#include "ttt-board-row.h"
#include "ttt-player-dialog.h"
#include "ttt-score-card.h"

static gpointer
get_child (gpointer owner, const char *id)
{
  return gtk_widget_get_template_child (owner, G_OBJECT_TYPE (owner), id);
}

static gpointer
find_one (gpointer root, GType type, guint index)
{
  g_autoptr (GPtrArray) found = find_widgets (root, type);

  ck_assert_uint_lt (index, found->len);
  return found->pdata[index];
}

static void
push (gpointer button)
{
  g_signal_emit_by_name (button, "clicked");
}

/* The row's first button chooses its player, and its last edits them. */
static GtkWidget *
find_player_row (gpointer root, guint index)
{
  g_autoptr (GPtrArray) boxes = find_widgets (root, GTK_TYPE_BOX);

  for (guint i = 0; i < boxes->len; i++)
    if (gtk_widget_has_css_class (boxes->pdata[i], "player") && index-- == 0)
      return boxes->pdata[i];
  ck_abort_msg ("There is no such row");
}

static GtkWidget *
open_card (const char *card)
{
  GtkMenuButton *button = find_one (get_part (card), GTK_TYPE_MENU_BUTTON, 0);

  gtk_menu_button_popup (button);
  return GTK_WIDGET (gtk_menu_button_get_popover (button));
}

static void
choose (const char *card, guint row)
{
  push (gtk_widget_get_first_child (find_player_row (open_card (card), row)));
}

static void
open_new_player (const char *card)
{
  push (gtk_widget_get_ancestor (find_label (open_card (card), "New Player…"), GTK_TYPE_BUTTON));
}

static void
pick_animal (guint index)
{
  push (find_one (get_child (get_dialog (), "animals"), GTK_TYPE_BUTTON, index));
}

static void
type_name (const char *name)
{
  gtk_editable_set_text (get_child (get_dialog (), "name_entry"), name);
}

static void
assert_card (const char *card, const char *title, const char *points)
{
  ck_assert_str_eq (gtk_label_get_text (get_child (get_part (card), "title_label")), title);
  ck_assert_str_eq (gtk_label_get_text (get_child (get_part (card), "points_label")), points);
}

static void
seat_fox_and_owl (void)
{
  open_window (0);
  open_new_player ("first_card");
  pick_animal (0);
  open_new_player ("second_card");
  pick_animal (1);
}

static int
count_won_dots (const char *card)
{
  int count = 0;

  for (GtkWidget *dot = gtk_widget_get_first_child (get_child (get_part (card), "race"));
       dot != NULL; dot = gtk_widget_get_next_sibling (dot))
    count += gtk_widget_is_visible (dot) && gtk_widget_has_css_class (dot, "won");
  return count;
}

START_TEST (a_match_is_won_and_its_loser_takes_the_helper)
{
  static const char *const games[] = { "14253", "914253", "14253" };
  g_autofree char *said = NULL;

  seat_fox_and_owl ();
  for (int i = 0; i < 3; i++)
    {
      activate ("win.new-game");
      click_all (games[i]);
      ck_assert (count_won_dots ("first_card") == i + 1 && count_won_dots ("second_card") == 0);
      ck_assert (gtk_widget_get_visible (get_part ("trophy")) == (i == 2));
      ck_assert (gtk_widget_get_visible (get_part ("champion")) == (i == 2));
    }
  ck_assert_str_eq (get_text ("winner_label"), "Fox wins the match!");
  push (get_part ("offer_button"));
  ck_assert_int_eq (count_won_dots ("first_card"), 0);
  click_all ("159");
  ck_assert (!get_look (7).is_wanted);
  g_free (steal_speech ());
  click_all ("2");
  said = steal_speech ();
  ck_assert (get_look (7).is_wanted &&
             ttt_grid_cover (ttt_scene_look_at_board (get_scene ()).dotted[TTT_MARK_X]) == 0222);
  ck_assert (g_str_has_suffix (said, "Owl’s turn. Block their line: Bottom middle."));

  activate ("go.players");
  push (gtk_widget_get_last_child (find_player_row (get_page (), 1)));
  gtk_switch_set_active (get_child (get_dialog (), "helper_switch"), FALSE);
  push (find_button (get_dialog (), "Save"));
  activate ("win.back");
  ck_assert (!get_look (7).is_wanted);
  close_window ();
}
END_TEST

START_TEST (two_animals_play_without_reading_or_typing)
{
  seat_fox_and_owl ();
  ck_assert_ptr_null (get_dialog ());
  ck_assert_str_eq (get_text ("turn_label"), "Fox’s turn");
  click_all ("1259734");
  wait_until (!view->is_busy);
  ck_assert_str_eq (get_text ("winner_label"), "Fox wins!");
  ck_assert_str_eq (get_text ("coach_label"),
                    "Fox made a fork: two ways to win! Owl starts the next game.");
  choose ("first_card", 1);
  assert_card ("first_card", "Owl", "0");
  assert_card ("second_card", "Fox", "1");
  ck_assert_str_eq (get_text ("winner_label"), "Fox wins!");
  activate ("win.new-game");
  ck_assert_str_eq (get_text ("turn_label"), "Owl’s turn");
  click (4);
  choose ("second_card", 1);
  assert_card ("first_card", "Fox", "1");
  ck_assert_str_eq (get_text ("turn_label"), "Fox’s turn");
  choose ("first_card", 1);

  activate ("win.my-games");
  ck_assert_str_eq (get_text ("title_label"), "Owl’s Games");
  find_label (find_one (window, TTT_TYPE_BOARD_ROW, 0), "Fox won");
  activate ("win.past-game(0)");
  wait_until (get_text ("other_label") != NULL);
  ck_assert_str_eq (get_text ("other_label"), "You needed a safer square");
  activate ("win.choose-player::fox");
  activate ("win.my-games");
  find_label (find_one (window, TTT_TYPE_BOARD_ROW, 0), "You won");
  find_label (window, "Classic · With Owl · Today");
  close_window ();
}
END_TEST

START_TEST (an_old_game_has_its_date_in_the_form_that_translators_choose)
{
  TttPastGame *past;

  seat_fox_and_owl ();
  click_all ("14253");
  past = get_listed (0);
  g_date_time_unref (past->time);
  past->time = g_date_time_new_local (2020, 9, 28, 12, 0, 0);
  activate ("win.my-games");
  find_label (window, "Classic · With Owl · Sep 28, 2020");
  close_window ();
}
END_TEST

START_TEST (a_guest_has_no_name)
{
  seat_fox_and_owl ();
  choose ("second_card", 2);
  assert_card ("second_card", "Guest", "0");
  click_all ("142596");
  ck_assert_str_eq (get_text ("winner_label"), "O wins");
  activate ("win.undo");
  ck_assert_ptr_null (get_dialog ());
  choose ("second_card", 2);
  assert_card ("first_card", "Fox", "0");
  assert_card ("second_card", "Computer", "0");
  close_window ();
}
END_TEST

START_TEST (undoing_a_result_asks_first)
{
  seat_fox_and_owl ();
  click_all ("14253");
  activate ("win.undo");
  assert_tally (1, 0, 0);
  push (find_button (get_dialog (), "Take It Back"));
  assert_tally (0, 0, 0);
  activate ("win.redo");
  activate ("win.undo");
  activate ("win.new-game");
  ck_assert_ptr_null (get_dialog ());
  assert_tally (1, 0, 0);
  close_window ();
}
END_TEST

static const char *const odd_names[] = { "<b>&amp;</b>", "%s%n%1$s", "../../x", "[Seats]", "_A_b" };

START_TEST (a_name_stays_text)
{
  g_autofree char *turn = g_strconcat (odd_names[_i], "’s turn", NULL);

  open_window (0);
  gtk_widget_activate_action (window, "win.add-player", "s", odd_names[_i]);
  choose ("second_card", 0);
  close_window ();
  open_window (0);
  assert_card ("first_card", odd_names[_i], "0");
  assert_card ("second_card", "Player 1", "0");
  ck_assert_str_eq (get_text ("turn_label"), turn);
  activate ("go.players");
  find_label (GTK_WIDGET (get_page ()), odd_names[_i]);
  close_window ();
}
END_TEST

START_TEST (a_bad_name_is_explained)
{
  seat_fox_and_owl ();
  activate ("win.add-player(' ')");
  ck_assert_str_eq (get_toast (), "The name is empty. Type at least one letter.");
  activate ("win.choose-player::Frog");
  ck_assert_str_eq (get_toast (), "No player has that name.");
  open_new_player ("first_card");
  ck_assert (!gtk_widget_is_sensitive (
      find_one (get_child (get_dialog (), "animals"), GTK_TYPE_BUTTON, 1)));
  type_name ("owl ");
  pick_animal (3);
  find_label (get_dialog (), "Another player has that name. Choose a different one.");
  type_name ("Olivia");
  pick_animal (3);
  assert_card ("first_card", "Olivia", "0");
  while (household->roster->count < TTT_MAX_PLAYERS)
    ttt_household_put (household, ttt_household_draft (household));
  activate ("win.add-player::Zed");
  ck_assert_str_eq (get_toast (), "There is room for 12 players. Remove one to add another.");
  close_window ();
}
END_TEST

static void
edit_player (guint row)
{
  activate ("go.players");
  push (gtk_widget_get_last_child (find_player_row (get_page (), row)));
}

START_TEST (a_player_is_renamed_and_repictured)
{
  seat_fox_and_owl ();
  click_all ("14253");
  edit_player (1);
  pick_animal (2);
  push (find_button (get_dialog (), "Save"));
  ck_assert_str_eq (ttt_session_get_player (session, TTT_CARD_SECOND)->name, "Frog");
  edit_player (1);
  type_name ("");
  push (find_button (get_dialog (), "Save"));
  type_name ("Finn");
  pick_animal (3);
  push (find_button (get_dialog (), "Save"));
  activate ("win.my-games");
  find_label (window, "Classic · With Finn · Today");
  close_window ();
}
END_TEST

static void
remove_player (guint row)
{
  edit_player (row);
  push (find_button (get_dialog (), "Remove"));
}

static void
push_row (const char *label)
{
  push (gtk_widget_get_ancestor (find_label (GTK_WIDGET (get_page ()), label), GTK_TYPE_BUTTON));
}

START_TEST (a_pair_has_a_row_with_its_score_and_a_click_seats_it)
{
  GtkWidget *row;

  seat_fox_and_owl ();
  click_all ("14253");
  activate ("win.choose-rules::ultimate");
  click (40);
  activate ("win.choose-rules::misere");
  activate ("win.add-player::Frog");
  activate ("go.players");
  row = gtk_widget_get_ancestor (find_label (window, "Ultimate game waiting"), GTK_TYPE_BUTTON);
  gtk_test_accessible_assert_property (row, GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       "Score: Fox 1, Owl 0, draws 0. Matches won: Fox 0, Owl "
                                       "0.\nIn all games\nUltimate game waiting");
  ck_assert_ptr_null (gtk_widget_get_next_sibling (row));
  push (row);
  ck_assert_str_eq (get_text ("turn_label"), "Fox’s turn");
  assert_shown ("ultimate: O55");
  close_window ();
}
END_TEST

START_TEST (removing_asks_nothing_and_can_be_undone)
{
  seat_fox_and_owl ();
  click_all ("14253");
  remove_player (0);
  ck_assert_ptr_null (get_dialog ());
  remove_player (0);
  ck_assert_str_eq (get_toast (), "You can bring Owl back at any time.");
  find_label (GTK_WIDGET (get_page ()), "You");
  edit_player (0);
  ck_assert (!gtk_widget_get_visible (find_button (get_dialog (), "Remove")));
  gtk_window_destroy (GTK_WINDOW (get_dialog ()));
  for (int i = 0; i < 2; i++)
    {
      gtk_widget_grab_focus (find_button (window, "Bring Back"));
      push_row ("Bring Back");
    }
  ck_assert_str_eq (get_toast (), "Owl is back.");
  push_row ("–");
  assert_card ("first_card", "Fox", "1");
  close_window ();
}
END_TEST

START_TEST (only_deleting_asks_and_a_taken_name_is_explained)
{
  GtkMenuButton *more;

  seat_fox_and_owl ();
  remove_player (1);
  activate ("win.add-player::Owl");
  activate ("go.players");
  push_row ("Bring Back");
  ck_assert_str_eq (get_toast (),
                    "Another player is called Owl now. Change that player’s name first.");
  more = find_one (get_page (), GTK_TYPE_MENU_BUTTON, 0);
  gtk_menu_button_popup (more);
  push (gtk_widget_get_parent (find_label (GTK_WIDGET (more), "Delete for Good…")));
  ck_assert_int_eq (household->state->removed.count, 1);
  push (find_button (get_dialog (), "Delete"));
  ck_assert_int_eq (household->state->removed.count, 0);
  close_window ();
}
END_TEST

/* The second time, the new player is the one who has played so far. */
START_TEST (the_first_new_player_may_take_over_from_you)
{
  open_window (0);
  activate ("app.computer");
  click_all ("14253");
  find_label (open_card ("first_card"), "You");
  open_new_player ("first_card");
  ck_assert (gtk_widget_get_visible (get_child (get_dialog (), "take_over_button")));
  if (_i == 1)
    gtk_check_button_set_active (get_child (get_dialog (), "take_over_button"), TRUE);
  pick_animal (0);
  assert_card ("first_card", "Fox", _i == 1 ? "1" : "0");
  activate ("win.choose-player('')");
  assert_card ("first_card", _i == 1 ? "Fox" : "Player 1", "1");
  ck_assert_int_eq (household->roster->count, _i == 1 ? 1 : 2);
  close_window ();
}
END_TEST

START_TEST (choose_opponent_takes_a_name_or_a_guest_and_turns_the_computer_off)
{
  open_window (0);
  activate ("win.add-player::Owl");
  activate ("win.add-player::Fox");
  activate ("win.choose-opponent::Fox");
  ck_assert_str_eq (get_toast (),
                    "That player has the first card. Choose someone else to play against.");
  activate ("win.choose-opponent::Frog");
  ck_assert_str_eq (get_toast (), "No player has that name.");
  assert_card ("second_card", "Computer", "0");
  activate ("win.choose-opponent(' owl')");
  assert_card ("second_card", "Owl", "0");
  activate ("win.choose-opponent::Fox");
  assert_card ("first_card", "Owl", "0");
  activate ("app.computer");
  activate ("win.choose-opponent('')");
  assert_card ("second_card", "Guest", "0");
  close_window ();
}
END_TEST

START_TEST (an_unfinished_game_is_played_on_from_my_games)
{
  start_gtk ();
  folder = g_build_filename (g_get_user_state_dir (), "tictactoe", NULL);
  g_mkdir_with_parents (folder, 0700);
  copy_into_folder (SOURCE_DIR "/tests/data/family-1.2.0");
  open_window (0);
  activate ("win.my-games");
  push_row ("Play on");
  assert_shown ("X5 O1 X9");
  ck_assert_str_eq (get_text ("turn_label"), "Fox’s turn");
  close_window ();
}
END_TEST

START_TEST (the_notice_of_a_failed_save_goes_when_it_is_saved)
{
  open_window (0);
  activate ("app.computer");
  ttt_household_close (household);
  set_disk_full (TRUE);
  click (0);
  ttt_store_flush (household->store);
  set_disk_full (FALSE);
  ck_assert_str_eq (get_toast (), "What you just did is not saved yet. You can keep playing.");
  click (1);
  wait_until (get_toast () == NULL);
  close_window ();
}
END_TEST

START_TEST (a_question_does_not_outlast_its_table)
{
  seat_fox_and_owl ();
  click_all ("14253");
  activate ("win.reset-score");
  activate ("win.choose-opponent('')");
  ck_assert_ptr_null (get_dialog ());
  close_window ();
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_test (tests, a_match_is_won_and_its_loser_takes_the_helper);
  tcase_add_test (tests, two_animals_play_without_reading_or_typing);
  tcase_add_test (tests, an_old_game_has_its_date_in_the_form_that_translators_choose);
  tcase_add_test (tests, a_guest_has_no_name);
  tcase_add_test (tests, undoing_a_result_asks_first);
  add_table_test (tests, a_name_stays_text, odd_names);
  tcase_add_test (tests, a_bad_name_is_explained);
  tcase_add_test (tests, a_player_is_renamed_and_repictured);
  tcase_add_test (tests, a_pair_has_a_row_with_its_score_and_a_click_seats_it);
  tcase_add_test (tests, removing_asks_nothing_and_can_be_undone);
  tcase_add_test (tests, only_deleting_asks_and_a_taken_name_is_explained);
  tcase_add_loop_test (tests, the_first_new_player_may_take_over_from_you, 0, 2);
  tcase_add_test (tests, choose_opponent_takes_a_name_or_a_guest_and_turns_the_computer_off);
  tcase_add_test (tests, an_unfinished_game_is_played_on_from_my_games);
  tcase_add_test (tests, the_notice_of_a_failed_save_goes_when_it_is_saved);
  tcase_add_test (tests, a_question_does_not_outlast_its_table);
}
