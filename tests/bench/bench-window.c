/* Measures the running window: main-loop stalls, click latency, frame rate and idle work.
 *
 * It uses the window tests' fixture, so it is a Check program. Run it under tests/with-desktop. */

#include "window-fixture.h"

#include <time.h>

#include "ttt-tile.h"

typedef struct
{
  double longest_stall;
  int n_stalls; /* Of more than 16 ms */
  int n_wakeups;
  double longest_click;
  double all_clicks;
  int n_clicks;
  int n_frames;
  double frame_gaps; /* Between frames that follow one another */
} Figures;

static Figures figures;
static double woke_at;
static double painted_at;

static double
now (void)
{
  return (double) g_get_monotonic_time () / 1000;
}

/* A stall is the time from one poll to the next. */
static int
timed_poll (GPollFD *fds, guint n_fds, int timeout)
{
  double stall = now () - woke_at;
  int result;

  figures.longest_stall = MAX (figures.longest_stall, stall);
  figures.n_stalls += stall > 16;
  figures.n_wakeups++;
  result = g_poll (fds, n_fds, timeout);
  woke_at = now ();
  return result;
}

static void
note_frame (void)
{
  double gap = now () - painted_at;

  painted_at += gap;
  if (gap < 100)
    {
      figures.n_frames++;
      figures.frame_gaps += gap;
    }
}

static void
let_time_pass (guint milliseconds)
{
  gboolean passed = FALSE;

  g_timeout_add_once (milliseconds, raise_flag, &passed);
  wait_until (passed);
}

static void
start_measuring (void)
{
  figures = (Figures){ 0 };
  woke_at = now ();
}

static void
play_move (GRand *rand)
{
  double clicked_at = now ();

  click (pick_any_move (ttt_session_get_position (session), rand));
  wait_until (painted_at > clicked_at);
  figures.longest_click = MAX (figures.longest_click, painted_at - clicked_at);
  figures.all_clicks += painted_at - clicked_at;
  figures.n_clicks++;
  wait_for_reply ();
  let_time_pass (350);
}

static void
measure_play (const char *rules_action, const char *scene)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  start_measuring ();
  activate (rules_action);
  activate ("win.new-game");
  let_time_pass (500);
  g_printerr ("%s, %s: starting stalls %.1f ms; ", scene, rules_action, figures.longest_stall);

  start_measuring ();
  while (!ttt_position_is_over (ttt_session_get_position (session)))
    play_move (rand);
  wait_until (!view->is_busy);
  g_printerr ("in play the longest stall is %.1f ms (%d over 16), click to frame %.1f ms on "
              "average and %.1f at most, %.0f frames a second\n",
              figures.longest_stall, figures.n_stalls, figures.all_clicks / figures.n_clicks,
              figures.longest_click, 1000 * figures.n_frames / figures.frame_gaps);
}

static void
measure_celebration (const char *text, TttMove last_move, const char *scene)
{
  paste (text);
  let_time_pass (1000);
  start_measuring ();
  click (last_move);
  let_time_pass (TTT_ENDING_MILLISECONDS);
  g_printerr (
      "%s, celebrating “%.12s…”: the longest stall is %.1f ms (%d over 16), %.0f frames a second\n",
      scene, text, figures.longest_stall, figures.n_stalls,
      1000 * figures.n_frames / figures.frame_gaps);
}

static void
measure_celebrations (const char *scene)
{
  g_autofree char *ultimate = g_strndup (ULTIMATE_WIN, strlen (ULTIMATE_WIN) - strlen (" 38"));

  measure_celebration ("1 2 5 4 7 3", 8, scene);
  measure_celebration (ultimate, ttt_move_new (2, 7), scene);
  wait_until (!view->is_busy);
}

static void
measure_idling (void)
{
  clock_t start;

  let_time_pass (1000);
  start_measuring ();
  start = clock ();
  let_time_pass (5000);
  g_printerr ("Idle for 5 s: %d polls, %.1f ms of CPU\n", figures.n_wakeups,
              1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC);
}

static void
watch_window (void)
{
  g_main_context_set_poll_func (NULL, timed_poll);
  g_signal_connect (gtk_widget_get_frame_clock (window), "after-paint", note_frame, NULL);
  let_time_pass (1000);
}

START_TEST (celebrate)
{
  open_window (0);
  resize (1920, 1080);
  watch_window ();
  for (int i = 0; i < 3; i++)
    measure_celebrations ("1920×1080");
  measure_idling ();
  close_window ();
}
END_TEST

START_TEST (measure)
{
  const char *scene = _i == 0 ? "Usual size" : "Maximized at scale 2";

  g_setenv ("GDK_SCALE", _i == 0 ? "1" : "2", TRUE);
  open_window (TTT_SESSION_PAUSE_MILLISECONDS);
  g_object_set (window, "maximized", _i, NULL);
  activate ("app.level::perfect");
  watch_window ();

  measure_play ("win.rules::classic", scene);
  measure_play ("win.rules::vanishing", scene);
  measure_play ("win.rules::ultimate", scene);
  measure_celebrations (scene);
  measure_idling ();
  close_window ();
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_test (tests, celebrate);
  tcase_add_loop_test (tests, measure, 0, 2);
}
