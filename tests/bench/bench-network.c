/* Measures how soon an invitation is listed, and how soon a friend's move is painted. The window is
 * on one of two computers, and the friend is a terminal on the other. */

#include "window-fixture.h"

#include <signal.h>

#include "ttt-friend-seat.h"

enum
{
  N_INVITATIONS = 5,
  N_MOVES = 40,
};

/* Vanishing never ends on this round of squares. */
static const int endless_squares[] = { 0, 1, 2, 3, 7, 6, 5, 8 };

static double
count_milliseconds (gint64 start)
{
  return (double) (g_get_monotonic_time () - start) / G_TIME_SPAN_MILLISECOND;
}

static GtkWidget *
find_join_button (void)
{
  g_autoptr (GPtrArray) buttons = find_widgets (get_part ("invitations"), GTK_TYPE_BUTTON);

  return buttons->len > 0 ? buttons->pdata[0] : NULL;
}

static GSubprocess *
invite (void)
{
  gint64 start = g_get_monotonic_time ();
  GSubprocess *host =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL,
                        "at", "left", "tictactoe-cli", "host", "--rules", "vanishing", NULL);

  wait_until (find_join_button () != NULL);
  wait_for_frame ();
  g_printerr ("An invitation is listed after %.0f ms\n", count_milliseconds (start));
  return host;
}

static void
type (GSubprocess *host, char key)
{
  g_output_stream_printf (g_subprocess_get_stdin_pipe (host), NULL, NULL, NULL, "%c\n", key);
}

static double
time_move (GSubprocess *host, int square)
{
  gboolean has_waited = FALSE;
  gint64 start;

  g_timeout_add_once (300, raise_flag, &has_waited);
  wait_until (has_waited);
  start = g_get_monotonic_time ();
  type (host, (char) ('1' + square));
  wait_until (get_scene ()->playable);
  wait_for_frame ();
  return count_milliseconds (start);
}

START_TEST (play_a_friend)
{
  g_autoptr (GSubprocess) host = NULL;
  double slowest = 0;
  double total = 0;

  open_window (0);
  activate ("go.network");
  for (int i = 1; host = invite (), i < N_INVITATIONS; i++)
    {
      g_subprocess_send_signal (host, SIGTERM);
      g_object_unref (host);
      wait_until (find_join_button () == NULL);
    }
  type (host, 'y');
  g_signal_emit_by_name (find_join_button (), "clicked");
  wait_until (get_page ()->board != NULL);
  for (int i = 0; i < N_MOVES; i++)
    {
      double time = time_move (host, endless_squares[2 * i % 8]);

      slowest = MAX (slowest, time);
      total += time;
      click (endless_squares[(2 * i + 1) % 8]);
    }
  g_printerr ("A move is painted after %.1f ms on average, and %.1f ms at most\n", total / N_MOVES,
              slowest);
  close_window ();
}
END_TEST

/* The friend is a second household in this process, so each move waits for both sides' disks. */
START_TEST (play_a_remembered_friend)
{
  g_autofree char *root = g_dir_make_tmp (NULL, NULL);
  g_autoptr (TttHousehold) friends = ttt_household_new (root);
  g_autoptr (TttSession) own = ttt_session_new (0, 0);
  g_autoptr (TttVisit) visit = NULL;
  g_autoptr (TttSession) game = NULL;
  gboolean has_dropped;
  double slowest = 0;
  double total = 0;

  open_window (0);
  ttt_session_resume (own, friends, FALSE, FALSE);
  visit = ttt_friend_seat_new_visit (own, TTT_TICK_MS);
  require (ttt_visit_invite (visit, TTT_RULES_VANISHING, NULL, -1, NULL));
  activate ("win.join::localhost");
  wait_until ((ttt_visit_answer_caller (visit, TRUE), visit->match != NULL));
  game = ttt_friend_seat_new_session (own, visit, &has_dropped);
  wait_until (get_page ()->board != NULL);
  for (int i = 0; i < N_MOVES; i++)
    {
      gint64 start;

      wait_until (ttt_session_is_persons_turn (game));
      wait_for_frame ();
      start = g_get_monotonic_time ();
      ttt_session_play (game, endless_squares[2 * i % 8]);
      wait_until (get_scene ()->playable);
      wait_for_frame ();
      slowest = MAX (slowest, count_milliseconds (start));
      total += count_milliseconds (start);
      click (endless_squares[(2 * i + 1) % 8]);
    }
  g_printerr (
      "Saved on both sides, a move is painted after %.1f ms on average, and %.1f ms at most\n",
      total / N_MOVES, slowest);
  close_window ();
  remove_tree (root);
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_test (tests, play_a_friend);
  tcase_add_test (tests, play_a_remembered_friend);
}
