/* Real sockets, on loopback only. */

#include <sys/socket.h>

#include "support.h"
#include "wire.h"

#include "ttt-address.h"
#include "ttt-notation.h"
#include "ttt-visit-text.h"

static TttVisit *host;
static TttVisit *guest;

static void
set_up (void)
{
  host = start_host ("Fox", TTT_RULES_CLASSIC);
}

static void
tear_down (void)
{
  g_clear_object (&host);
  g_clear_object (&guest);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static void
call_host (guint16 port)
{
  g_clear_object (&guest);
  guest = start_guest ("Owl", port);
  wait_until (host->stage == TTT_VISIT_AWAITING_ACCEPT);
}

static void
meet (guint16 port)
{
  call_host (port);
  ttt_visit_answer_caller (host, TRUE);
  wait_until (guest->stage == TTT_VISIT_PLAYING && host->stage == TTT_VISIT_PLAYING);
}

static gboolean
has_game (TttVisit *visit, const char *expected)
{
  g_autofree char *text =
      ttt_notation_write (visit->match->history, ttt_history_get_cursor (visit->match->history));

  return g_str_equal (text, expected);
}

#define wait_for_game(text) wait_until (has_game (host, text) && has_game (guest, text))

static void
assert_ends (TttVisit *visit, const char *pattern)
{
  g_autofree char *text = NULL;

  wait_until (ttt_visit_has_ended (visit));
  text = ttt_visit_text_describe (visit);
  ck_assert_msg (g_pattern_match_simple (pattern, text), "Told: %s", text);
}

static gboolean
is_listening (void)
{
  g_autoptr (GSocket) socket = wire_dial (host->port, "");

  return socket != NULL;
}

START_TEST (the_host_listens_only_until_the_guest_is_in)
{
  meet (host->port);
  wait_until (!is_listening ());
  ck_assert_str_eq (host->friend.name, "Owl");
  ck_assert_str_eq (guest->friend.picture->id, "frog");
  ttt_visit_leave (guest);
  assert_ends (host, "Owl has left the game.");
  ck_assert (!is_listening ());
}
END_TEST

START_TEST (each_way_of_not_getting_in_has_its_sentence)
{
  g_autoptr (TttVisit) second = NULL;

  call_host (host->port);
  second = start_guest ("Frog", host->port);
  assert_ends (second, "Your friend is busy*");
  assert_text (ttt_visit_text_describe (host), "Owl would like to play with you.");
  ttt_visit_answer_caller (host, FALSE);
  assert_ends (guest, "Your friend said no this time.");
  call_host (host->port);
  ttt_visit_leave (guest);
  wait_until (host->stage == TTT_VISIT_INVITING);
  call_host (host->port);
  ttt_visit_leave (host);
  assert_ends (guest, "Your friend has stopped inviting.");
  g_object_unref (guest);
  guest = start_guest ("Owl", host->port);
  assert_ends (guest, "Nobody answered*");
}
END_TEST

START_TEST (a_declined_caller_gives_way_to_another)
{
  g_autoptr (TttVisit) friend = NULL;

  call_host (host->port);
  ttt_visit_answer_caller (host, FALSE);
  call_host (host->port);
  friend = start_guest ("Frog", host->port);
  assert_ends (guest, "Your friend is busy*");
  assert_text (ttt_visit_text_describe (host), "Frog would like to play with you.");
  g_object_unref (guest);
  guest = start_guest ("Owl", host->port);
  assert_ends (guest, "Your friend is busy*");
  ttt_visit_answer_caller (host, TRUE);
  wait_until (friend->stage == TTT_VISIT_PLAYING);
}
END_TEST

/* As behind a firewall, the call is neither taken nor refused: the listener's queue is full.
 * The leak sanitizer also checks that a call which fails slowly leaves nothing behind. */
START_TEST (a_call_that_is_ignored_is_given_up)
{
  guint16 port;
  g_autoptr (GSocket) listener = wire_listen (&port);
  g_autoptr (GSocket) first_caller = NULL;

  ck_assert_int_eq (listen (g_socket_get_fd (listener), 0), 0);
  first_caller = wire_dial (port, "");
  ck_assert_ptr_nonnull (first_caller);
  guest = start_guest ("Owl", port);
  assert_ends (guest, "Nobody answered*");
}
END_TEST

static const char *const hosts[][2] = {
  { "tictactoe 2\n", "Your friend has a newer*" },
  { "SSH-2.0-x\r\n", "Something answered*" },
  { "", "Something answered*" },
  { "tictactoe 1\nlater on\nwelcome 0 classic - \n1 move X5\n2 move X1\n", "* broke the rules*" },
  { "tictactoe 1\ngame x 2 X1 O1\n", "* broke the rules*" },
  { "tictactoe 1\nwelcome 7 classic - \n", "* broke the rules*" },
  { "tictactoe 1\nwelcome 0 misere fox %s<b>\033\nquit\n", "%s<b> has closed Tic-Tac-Toe." },
  { "tictactoe 1\nwelcome 0 misere ../x \xE2\x80\xAE\xE2\x80\xAC\nleave\n",
    "Friend has left the game." },
};

START_TEST (a_guest_trusts_no_host)
{
  guint16 port;
  g_autoptr (GSocket) listener = wire_listen (&port);
  g_autoptr (GSocket) socket = (guest = start_guest ("Owl", port), wire_accept (listener));

  wire_send (socket, hosts[_i][0]);
  assert_ends (guest, hosts[_i][1]);
}
END_TEST

/* Each is sent, and then the second part two thousand times. */
static const char *const callers[][2] = {
  { "", "" },
  { "GET / HTTP/1.1\r\n\r\n", "" },
  { "tictactoe 1\n", "" },
  { "tictactoe 2\n", "" },
  { "tictactoe 1\n1 move X5\n", "" },
  { "tictactoe 1\nhello short - Eve\n", "" },
  { "tictactoe 1\nresume 0123456789abcdef0123456789abcdef 0\n", "" },
  { "tictactoe 1\n", "x" },
  { "tictactoe 1\n", "\n" },
  { GREETING "Eve\n", "ping 0\n" },
  { GREETING "Eve\n1 yes\n", "" },
  { GREETING "Eve\ngame o 0 \n", "" },
  { "tictactoe 1\n", "remember\n" },
  { GREETING "Eve\n", "" },
};

START_TEST (a_bad_caller_costs_only_its_connection)
{
  g_autoptr (GString) text = g_string_new (callers[_i][0]);
  g_autoptr (GSocket) socket = NULL;
  g_autofree char *heard = NULL;

  for (int i = 0; i < 2000; i++)
    g_string_append (text, callers[_i][1]);
  socket = wire_dial (host->port, text->str);
  heard = wire_drain (socket);
  ck_assert_ptr_null (strstr (heard, "Fox"));
  ck_assert_int_eq (host->stage, TTT_VISIT_INVITING);
  meet (host->port);
}
END_TEST

START_TEST (silent_callers_do_not_keep_a_friend_out)
{
  g_autoptr (GPtrArray) silent = g_ptr_array_new_with_free_func (g_object_unref);

  for (int i = 0; i < 5; i++)
    g_ptr_array_add (silent, wire_dial (host->port, ""));
  assert_text (wire_drain (silent->pdata[0]), "tictactoe 1\nbusy\n");
  meet (host->port);
}
END_TEST

/* The exchange has twelve lines. The host's version must come, or it could be any program. */
START_TEST (both_agree_wherever_the_connection_is_cut)
{
  guint16 port;
  Cable *cable = cable_new (host->port, _i, &port);

  guest = start_guest ("Owl", port);
  wait_until (host->stage == TTT_VISIT_AWAITING_ACCEPT || ttt_visit_has_ended (guest));
  if (ttt_visit_has_ended (guest))
    {
      ck_assert_int_le (_i, 3);
      call_host (port);
    }
  wait_until ((ttt_visit_answer_caller (host, TRUE), guest->match != NULL));
  ttt_visit_play (host, 4);
  wait_for_game ("X5");
  ttt_visit_play (guest, 0);
  wait_for_game ("X5 O1");
  ttt_visit_ask (guest, TTT_VERB_UNDO, 0);
  wait_until (ttt_match_is_asked (host->match));
  ttt_visit_answer (host, TRUE);
  wait_for_game ("X5");
  ttt_visit_ask (host, TTT_VERB_NEW, TTT_RULES_ULTIMATE);
  ttt_visit_ask (guest, TTT_VERB_NEW, TTT_RULES_ULTIMATE);
  wait_for_game ("ultimate: O");
  ttt_visit_play (guest, 40);
  wait_for_game ("ultimate: O55");
  ck_assert (cable_has_cut (cable));
  cable_free (cable);
}
END_TEST

START_TEST (a_pulled_cable_is_noticed_and_they_reconnect_or_give_up)
{
  guint16 port;
  Cable *cable = cable_new (host->port, G_MAXINT, &port);
  g_autoptr (TttVisit) stranger = NULL;

  meet (port);
  cable_pull (cable, TRUE);
  ttt_visit_play (host, 4);
  wait_until (host->stage == TTT_VISIT_RECONNECTING && guest->stage == TTT_VISIT_RECONNECTING);
  stranger = start_guest ("Owl", host->port);
  assert_ends (stranger, "Your friend is busy*");
  cable_pull (cable, FALSE);
  wait_for_game ("X5");
  wait_until (!is_listening ());

  host->tick_ms = guest->tick_ms = 1;
  cable_pull (cable, TRUE);
  assert_ends (host, "The connection did not come back*");
  assert_ends (guest, "The connection did not come back*");
  wait_until (!is_listening ());
  cable_free (cable);
}
END_TEST

static const char *const addresses[][2] = {
  { " 192.168.1.20\r\n", "192.168.1.20" },
  { "192.168.1.20 : 7711", "192.168.1.20" },
  { "１９２。168,1.٢٠：８０", "192.168.1.20:80" },
  { "\u200Eanna-pc.local:7712", "anna-pc.local:7712" },
  { "fd00::1", "fd00::1" },
  { "[fd00::1]:9", "[fd00::1]:9" },
  { "fe80::1%1", "fe80::1%1" },
  { "" },
  { "192.168.1" },
  { "192.168.1.256" },
  { "a:0" },
  { "a:65536" },
  { "a:" },
  { "http://a/" },
  { "-a" },
  { "\xFF" },
};

START_TEST (an_address_is_read_as_people_type_it)
{
  g_autofree char *address = ttt_address_read (addresses[_i][0]);

  ck_assert_pstr_eq (address, addresses[_i][1]);
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, tear_down);
  tcase_add_test (tests, the_host_listens_only_until_the_guest_is_in);
  tcase_add_test (tests, each_way_of_not_getting_in_has_its_sentence);
  tcase_add_test (tests, a_declined_caller_gives_way_to_another);
  tcase_add_test (tests, a_call_that_is_ignored_is_given_up);
  add_table_test (tests, a_guest_trusts_no_host, hosts);
  add_table_test (tests, a_bad_caller_costs_only_its_connection, callers);
  tcase_add_test (tests, silent_callers_do_not_keep_a_friend_out);
  tcase_add_loop_test (tests, both_agree_wherever_the_connection_is_cut, 1, 13);
  tcase_add_test (tests, a_pulled_cable_is_noticed_and_they_reconnect_or_give_up);
  add_table_test (tests, an_address_is_read_as_people_type_it, addresses);
}
