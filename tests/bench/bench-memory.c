/* Measures resident memory at launch, and after many games of Ultimate with their reviews. */

#include "window-fixture.h"

#include "memory-use.h"

enum
{
  N_GAMES = 100,
};

START_TEST (play_and_review)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  double at_launch;

  open_window (0);
  wait_for_frame ();
  at_launch = get_mebibytes ("VmRSS:");
  activate ("win.rules::ultimate");
  activate ("app.level::master");
  for (int game = 0; game < N_GAMES; game++)
    {
      activate ("win.new-game");
      for (wait_for_reply (); ttt_session_is_persons_turn (session); wait_for_reply ())
        click (pick_any_move (ttt_session_get_position (session), rand));
      activate ("win.review");
      wait_until (view->mode == TTT_COACH_REVIEW);
      wait_for_frame ();
      wait_until (household->profile->mistakes->job == NULL);
    }
  g_printerr ("Resident memory: %.1f MiB at launch, %.1f MiB after %d games, %.1f MiB at most\n",
              at_launch, get_mebibytes ("VmRSS:"), N_GAMES, get_mebibytes ("VmHWM:"));
  close_window ();
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_set_timeout (tests, 0);
  tcase_add_test (tests, play_and_review);
}
