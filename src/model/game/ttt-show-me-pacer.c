#include "ttt-show-me-pacer.h"

#define TIMER "ttt-show-me-timer"

enum
{
  MOVE_MILLISECONDS = 850,
  RESULT_MILLISECONDS = 1700,
};

static void
advance (gpointer coach)
{
  g_object_steal_data (coach, TIMER);
  ttt_coach_session_advance_show_me (coach);
}

static void
remove_timer (gpointer id)
{
  g_source_remove (GPOINTER_TO_UINT (id));
}

static void
on_changed (TttCoachSession *coach)
{
  const TttPosition *shown = ttt_coach_session_get_shown_position (coach);
  guint timer;

  if (shown == NULL)
    g_object_set_data (G_OBJECT (coach), TIMER, NULL);
  if (shown == NULL || g_object_get_data (G_OBJECT (coach), TIMER) != NULL)
    return;
  timer = g_timeout_add_once (
      ttt_position_is_over (shown) ? RESULT_MILLISECONDS : MOVE_MILLISECONDS, advance, coach);
  g_object_set_data_full (G_OBJECT (coach), TIMER, GUINT_TO_POINTER (timer), remove_timer);
}

void
ttt_show_me_pacer_follow (TttCoachSession *coach)
{
  g_signal_connect (coach, "changed", G_CALLBACK (on_changed), NULL);
}
