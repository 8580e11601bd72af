/* The window plays a friend on loopback. */

#include "window-fixture.h"
#include "wire.h"

#include "ttt-play-page.h"

static TttVisit *friend;
static gboolean remembers;

static void
set_up (void)
{
  wire_tick_ms = TTT_TICK_MS;
  open_window (0);
  activate ("app.computer");
  click_all ("59");
}

static void
tear_down (void)
{
  g_clear_object (&friend);
  close_window ();
}

static gboolean
shows (const char *id, const char *text)
{
  return get_part (id) != NULL && g_strcmp0 (get_text (id), text) == 0;
}

static void
join (guint16 port)
{
  g_autofree char *action = g_strdup_printf ("win.join('localhost:%u')", port);

  activate (action);
}

/* The friend has lost all their games. */
static void
recall_nothing (gpointer owner, const TttPlayer *me, const char *network_id, TttSavedGames *saved)
{
}

/* The window is the guest, and so O. */
static void
visit (void)
{
  friend = start_host ("<i>%s", TTT_RULES_CLASSIC);
  if (remembers)
    {
      memset (friend->me.network_id, 'a', TTT_RANDOM_ID_LENGTH);
      ttt_visit_set_recall (friend, recall_nothing, NULL);
    }
  join (friend->port);
  wait_until (friend->stage == TTT_VISIT_AWAITING_ACCEPT);
  ttt_visit_answer_caller (friend, TRUE);
  wait_until (shows ("turn_label", "<i>%s’s turn"));
}

static void
play_in_turn (const char *squares)
{
  for (; *squares != '\0'; squares++)
    {
      int n_moves = ttt_history_get_cursor (friend->match->history);

      if (ttt_history_get_position (friend->match->history)->turn == friend->match->mark)
        ttt_visit_play (friend, *squares - '1');
      else
        click (*squares - '1');
      wait_until (get_look (*squares - '1').tile.mark != TTT_MARK_NONE &&
                  ttt_history_get_cursor (friend->match->history) > n_moves);
    }
}

START_TEST (a_game_is_kept_and_the_players_own_waits)
{
  g_autofree char *before = (visit (), write_state ());

  play_in_turn ("1");
  ck_assert (!is_enabled ("hint") && !is_enabled ("undo") && !is_enabled ("invite"));
  activate ("win.paste");
  play_in_turn ("4253");
  ck_assert_str_eq (get_text ("winner_label"), "<i>%s wins!");
  press (GDK_KEY_s);
  ck_assert (g_str_has_prefix (get_toast (), "Score: you 0, <i>%s 1, draws 0."));
  activate ("win.review");
  wait_until (is_enabled ("go-to-move"));
  click (8);
  ck_assert (!is_enabled ("try-from-here") && is_enabled ("close-review"));
  activate ("go.leave");
  wait_until (friend->stage == TTT_VISIT_FRIEND_LEFT);
  assert_text (write_state (), before);
  ck_assert_int_eq (get_look (8).tile.mark, TTT_MARK_O);

  close_window ();
  open_window (0);
  activate ("win.my-games");
  find_label (window, "<i>%s won");
  activate ("win.past-game(0)");
  wait_until (is_enabled ("go-to-move"));
}
END_TEST

START_TEST (changes_need_consent)
{
  visit ();
  play_in_turn ("142");
  activate ("win.undo");
  click (8);
  wait_until (ttt_match_is_asked (friend->match));
  ttt_visit_answer (friend, FALSE);
  wait_until (g_strcmp0 (get_toast (), "<i>%s said no.") == 0);
  play_in_turn ("53");
  ck_assert_int_eq (count_listed (), 1);

  activate ("win.my-games");
  ttt_visit_ask (friend, TTT_VERB_UNDO, 0);
  wait_until (g_strcmp0 (get_toast (), "<i>%s would like to take back a move.") == 0);
  ck_assert (gtk_widget_get_visible (get_part ("wish_button")));
  g_signal_emit_by_name (get_part ("wish_button"), "clicked");
  ck_assert (!gtk_widget_get_visible (get_part ("wish_button")));
  g_signal_emit_by_name (find_button (GTK_WIDGET (get_page ()), "Accept"), "clicked");
  ck_assert_int_eq (count_listed (), 0);
  ck_assert_int_eq (get_look (2).tile.mark, TTT_MARK_NONE);

  activate ("win.choose-rules::ultimate");
  ck_assert_int_eq (get_scene ()->position.rules, TTT_RULES_CLASSIC);
  wait_until (ttt_match_is_asked (friend->match));
  ttt_visit_answer (friend, TRUE);
  wait_until (get_scene ()->position.rules == TTT_RULES_ULTIMATE);
  ck_assert_str_eq (get_text ("turn_label"), "Your turn");
  ck_assert_str_eq (get_text ("coach_label"), "Play in any open board.");
}
END_TEST

START_TEST (a_game_with_a_friend_who_remembers_nobody_goes_to_my_games)
{
  visit ();
  play_in_turn ("1");
  g_clear_object (&friend);
  wait_until (shows ("coach_label", "<i>%s has closed Tic-Tac-Toe. Your game is in My Games."));
  click (4);
  ck_assert_int_eq (get_look (4).tile.mark, TTT_MARK_NONE);
  assert_focus (get_part ("leave_button"));
  ck_assert (is_enabled ("invite"));
  activate ("win.new-game");
  ck_assert_str_eq (get_text ("turn_label"), "X’s turn");
  activate ("win.my-games");
  g_signal_emit_by_name (gtk_widget_get_ancestor (find_label (window, "Play on"), GTK_TYPE_BUTTON),
                         "clicked");
  assert_shown ("X1");
}
END_TEST

START_TEST (a_request_takes_no_key_and_hides_no_control)
{
  GtkWidget *focus;

  visit ();
  play_in_turn ("142");
  focus = gtk_root_get_focus (GTK_ROOT (window));
  ttt_visit_ask (friend, TTT_VERB_NEW, TTT_RULES_CLASSIC);
  wait_until (shows ("coach_label", "<i>%s would like a new game."));
  wait_for_frame ();
  assert_focus (focus);
  ck_assert (gtk_widget_get_mapped (get_part ("leave_button")) &&
             gtk_widget_get_mapped (get_part ("new_game_button")) &&
             gtk_widget_get_mapped (get_part ("answer_buttons")));
  press (GDK_KEY_9);
  wait_until (!ttt_match_is_asking (friend->match));
  assert_game (friend->match->history, "X1 O4 X2 O9");
  ck_assert (!gtk_widget_get_visible (get_part ("answer_buttons")));
}
END_TEST

static const int sizes[][2] = { { 360, 294 }, { 360, 480 }, { 640, 360 }, { 410, 664 } };

static gboolean
are_answers_in_sight (void)
{
  GtkWidget *buttons = get_part ("answer_buttons");
  GtkWidget *scroller = gtk_widget_get_ancestor (buttons, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;

  return gtk_widget_get_mapped (buttons) &&
         gtk_widget_compute_bounds (buttons, scroller, &bounds) && bounds.size.height > 0 &&
         bounds.origin.y >= 0 &&
         bounds.origin.y + bounds.size.height <= (float) gtk_widget_get_height (scroller);
}

START_TEST (the_answers_to_a_long_request_are_in_sight)
{
  resize (sizes[_i][0], sizes[_i][1]);
  visit ();
  ttt_player_set_name (&ttt_window_get_visit (TTT_WINDOW (window))->friend,
                       "WWWWWWWWWWWWWWWWWWWWWWWW");
  ttt_visit_ask (friend, TTT_VERB_NEW, TTT_RULES_MISERE);
  wait_until (are_answers_in_sight ());
}
END_TEST

START_TEST (a_request_waits_for_the_review_to_close)
{
  visit ();
  play_in_turn ("14253");
  activate ("win.review");
  wait_until (is_enabled ("go-to-move"));
  ttt_visit_ask (friend, TTT_VERB_NEW, TTT_RULES_CLASSIC);
  wait_until (gtk_widget_get_visible (get_part ("wish_button")));
  ck_assert (is_enabled ("go-to-move") && !gtk_widget_get_visible (get_part ("answer_buttons")));
  activate ("app.show-visit");
  ck_assert (!is_enabled ("go-to-move") && gtk_widget_get_visible (get_part ("answer_buttons")));
}
END_TEST

START_TEST (a_request_can_be_taken_back)
{
  remembers = TRUE;
  visit ();
  play_in_turn ("142");
  activate ("win.undo");
  wait_until (ttt_match_is_asked (friend->match));
  g_signal_emit_by_name (get_part ("cancel_button"), "clicked");
  wait_until (is_enabled ("undo"));
  ck_assert (!ttt_match_is_asked (friend->match) &&
             g_strcmp0 (get_toast (), "<i>%s said no.") != 0);
  play_in_turn ("5");
}
END_TEST

START_TEST (no_key_says_that_an_absent_friends_game_is_on_or_over)
{
  const char *away = "<i>%s is away. Your game is saved. It goes on when you next meet.";
  g_autofree char *standing = NULL;

  remembers = TRUE;
  visit ();
  play_in_turn ("142");
  g_clear_object (&friend);
  wait_until (shows ("other_label", "<i>%s is away"));
  g_free (steal_speech ());
  press (GDK_KEY_s);
  standing = steal_speech ();
  ck_assert_msg (g_str_has_suffix (standing, away) && strstr (standing, "turn") == NULL, "%s",
                 standing);
  press (GDK_KEY_9);
  assert_text (steal_speech (), away);
}
END_TEST

START_TEST (join_again_tells_nothing_of_the_players_own_game)
{
  g_autofree char *speech = NULL;

  visit ();
  g_clear_object (&friend);
  wait_until (shows ("other_label", "The game has stopped"));
  g_free (steal_speech ());
  g_signal_emit_by_name (find_button (GTK_WIDGET (get_page ()), "Join Again"), "clicked");
  speech = steal_speech ();
  ck_assert_msg (g_str_has_suffix (speech, "Calling your friend’s computer…") &&
                     strstr (speech, "turn") == NULL,
                 "%s", speech);
}
END_TEST

START_TEST (a_remembered_friend_is_away_and_listed_until_forgotten)
{
  remembers = TRUE;
  visit ();
  play_in_turn ("142");
  g_clear_object (&friend);
  wait_until (shows ("other_label", "<i>%s is away"));
  ck_assert_str_eq (get_text ("coach_label"), "Your game is saved. It goes on when you next meet.");
  g_signal_emit_by_name (find_button (GTK_WIDGET (get_page ()), "Join Again"), "clicked");
  ck_assert (shows ("status_label", "Calling your friend’s computer…"));

  visit ();
  ck_assert (g_str_has_suffix (get_toast (),
                               "Your old game is in My Games. Your friend does not have it."));
  play_in_turn ("5");
  activate ("go.leave");
  ck_assert_str_eq (get_toast (), "Your game is saved. It goes on when you next meet.");
  activate ("go.players");
  g_signal_emit_by_name (
      gtk_widget_get_ancestor (find_label (window, "Classic game waiting"), GTK_TYPE_BUTTON),
      "clicked");
  find_button (window, "Invite a Friend");
  activate ("go.players");
  gtk_widget_activate_action (GTK_WIDGET (get_page ()), "page.erase", "u",
                              household->state->friends.players[0].id);
  g_signal_emit_by_name (find_button (get_dialog (), "Forget"), "clicked");
  ck_assert_int_eq (household->state->friends.count, 0);
  ck_assert_uint_eq (household->profile->past_games->unfinished->len, 2);
}
END_TEST

START_TEST (closing_the_window_in_mid_game_keeps_the_game)
{
  visit ();
  play_in_turn ("14");
  close_window ();
  open_window (0);
  assert_game (((TttPastGame *) household->profile->past_games->unfinished->pdata[0])->history,
               "X1 O4");
}
END_TEST

START_TEST (keys_tell_that_a_friend_has_gone)
{
  visit ();
  g_clear_object (&friend);
  wait_until (shows ("coach_label", "<i>%s has closed Tic-Tac-Toe."));
  g_free (steal_speech ());
  press (GDK_KEY_1);
  assert_text (steal_speech (), "<i>%s has closed Tic-Tac-Toe.");
  press (GDK_KEY_r);
  assert_text (steal_speech (), "<i>%s has closed Tic-Tac-Toe.");
}
END_TEST

START_TEST (a_change_of_player_ends_the_visit)
{
  visit ();
  activate ("win.add-player::Owl");
  wait_until (friend->stage == TTT_VISIT_FRIEND_LEFT);
  ck_assert_str_eq (get_text ("turn_label"), "Owl’s turn");
}
END_TEST

static guint16
invite (void)
{
  const char *port;

  activate ("win.invite");
  port = strchr (get_text ("addresses_label"), ':');
  return port != NULL ? strtol (port + 1, NULL, 10) : 7711;
}

START_TEST (nobody_gets_in_unasked_and_leaving_the_page_ends_the_invitation)
{
  guint16 port = invite ();

  wait_for_frame ();
  friend = start_guest ("Owl", port);
  wait_until (shows ("status_label", "Owl would like to play with you."));
  assert_focus (get_part ("decline_button"));
  g_signal_emit_by_name (get_part ("decline_button"), "clicked");
  wait_until (friend->stage == TTT_VISIT_DECLINED);
  g_object_unref (friend);
  friend = start_guest ("Frog", port);
  wait_until (shows ("status_label", "Frog would like to play with you."));
  find_label (window, "This computer cannot look for friends, because Avahi is not running. You "
                      "can still join by typing an address.");
  activate ("win.back");
  wait_until (friend->stage == TTT_VISIT_WITHDRAWN);
  ck_assert_str_eq (get_toast (), "You are no longer inviting a friend.");
  wait_until (wire_dial (port, "") == NULL);
}
END_TEST

START_TEST (cancel_ends_the_invitation_and_stays_on_the_page)
{
  guint16 port = invite ();

  g_signal_emit_by_name (get_part ("stop_button"), "clicked");
  wait_until (wire_dial (port, "") == NULL);
  assert_focus (get_part ("invite_button"));
}
END_TEST

START_TEST (an_address_that_cannot_be_listened_on_is_explained)
{
  g_setenv ("TICTACTOE_ADDRESS", "localhost", TRUE);
  activate ("win.invite");
  ck_assert_str_eq (get_toast (), "No friend can be invited, because this computer cannot listen "
                                  "for one: TICTACTOE_ADDRESS is not an address.");
  assert_focus (get_part ("invite_button"));
}
END_TEST

START_TEST (two_who_both_invite_and_both_join_meet_at_the_chosen_rules)
{
  g_autoptr (TttVisit) invitation = start_host ("Owl", TTT_RULES_CLASSIC);
  guint16 port;

  activate ("go.network");
  g_action_group_activate_action (get_page ()->actions, "offered-rules",
                                  g_variant_new_string ("ultimate"));
  port = invite ();
  join (invitation->port);
  friend = start_guest ("Owl", port);
  wait_until (shows ("status_label", "Owl would like to play with you.") &&
              invitation->stage == TTT_VISIT_AWAITING_ACCEPT);
  g_signal_emit_by_name (find_button (GTK_WIDGET (get_page ()), "Accept"), "clicked");
  wait_until (friend->stage == TTT_VISIT_PLAYING && invitation->stage == TTT_VISIT_INVITING);
  ck_assert_int_eq (get_scene ()->position.rules, TTT_RULES_ULTIMATE);
}
END_TEST

START_TEST (a_caller_during_a_break_is_asked_about_beside_the_game)
{
  guint16 port = invite ();
  g_autoptr (GSocket) first = wire_dial (port, GREETING "Owl\n");

  wait_until (shows ("status_label", "Owl would like to play with you."));
  g_signal_emit_by_name (find_button (GTK_WIDGET (get_page ()), "Accept"), "clicked");
  click (4);
  g_clear_object (&first);
  wait_until (shows ("coach_label", "The connection dropped. Reconnecting…"));
  friend = start_guest ("Frog", port);
  wait_until (shows ("coach_label", "Frog would like to play with you."));
  g_signal_emit_by_name (find_button (GTK_WIDGET (get_page ()), "Accept"), "clicked");
  ck_assert_str_eq (get_toast (), "Frog is here! You play X.");
  ck_assert_str_eq (
      ((TttPastGame *) household->profile->past_games->unfinished->pdata[0])->rival.name, "Owl");
  wait_until (friend->match != NULL);
  play_in_turn ("15");
  activate ("go.leave");
  assert_shown ("X5 O9");
}
END_TEST

START_TEST (an_address_is_pasted_as_text_and_a_wrong_one_is_explained)
{
  activate ("go.network");
  gtk_widget_grab_focus (get_part ("address_entry"));
  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), "1 2 3");
  activate ("win.paste");
  wait_until (*gtk_editable_get_text (get_part ("address_entry")) != '\0');
  g_signal_emit_by_name (get_part ("address_entry"), "activate");
  ck_assert (g_str_has_prefix (get_toast (), "That is not an address."));
}
END_TEST

START_TEST (a_nameless_player_among_others_is_offered_as_a_friend)
{
  activate ("win.add-player('Owl')");
  activate ("win.choose-player('')");
  activate ("go.network");
  ck_assert_str_eq (get_text ("status_label"),
                    "Your friend will see that “Friend” wants to play Classic.");
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, tear_down);
  tcase_add_test (tests, a_game_is_kept_and_the_players_own_waits);
  tcase_add_test (tests, changes_need_consent);
  tcase_add_test (tests, a_game_with_a_friend_who_remembers_nobody_goes_to_my_games);
  tcase_add_test (tests, a_request_takes_no_key_and_hides_no_control);
  add_table_test (tests, the_answers_to_a_long_request_are_in_sight, sizes);
  tcase_add_test (tests, a_request_waits_for_the_review_to_close);
  tcase_add_test (tests, a_request_can_be_taken_back);
  tcase_add_test (tests, no_key_says_that_an_absent_friends_game_is_on_or_over);
  tcase_add_test (tests, join_again_tells_nothing_of_the_players_own_game);
  tcase_add_test (tests, a_remembered_friend_is_away_and_listed_until_forgotten);
  tcase_add_test (tests, cancel_ends_the_invitation_and_stays_on_the_page);
  tcase_add_test (tests, an_address_that_cannot_be_listened_on_is_explained);
  tcase_add_test (tests, two_who_both_invite_and_both_join_meet_at_the_chosen_rules);
  tcase_add_test (tests, a_caller_during_a_break_is_asked_about_beside_the_game);
  tcase_add_test (tests, closing_the_window_in_mid_game_keeps_the_game);
  tcase_add_test (tests, keys_tell_that_a_friend_has_gone);
  tcase_add_test (tests, a_change_of_player_ends_the_visit);
  tcase_add_test (tests, nobody_gets_in_unasked_and_leaving_the_page_ends_the_invitation);
  tcase_add_test (tests, an_address_is_pasted_as_text_and_a_wrong_one_is_explained);
  tcase_add_test (tests, a_nameless_player_among_others_is_offered_as_a_friend);
}
