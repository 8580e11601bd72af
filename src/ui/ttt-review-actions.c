#include "ttt-review-actions.h"

static void
review (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  TttCoach *coach = ttt_navigator_get_session (navigator)->coach;

  ttt_coach_open_review (coach);
}

static void
previous_move (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  TttCoach *coach = ttt_navigator_get_session (navigator)->coach;

  ttt_coach_step (coach, -1);
}

static void
next_move (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  TttCoach *coach = ttt_navigator_get_session (navigator)->coach;

  ttt_coach_step (coach, 1);
}

static void
go_to_move (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  TttCoach *coach = ttt_navigator_get_session (navigator)->coach;

  ttt_coach_go_to (coach, g_variant_get_int32 (parameter));
}

static void
previous_mistake (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  TttCoach *coach = ttt_navigator_get_session (navigator)->coach;

  ttt_coach_go_to_mistake (coach, -1);
}

/* After the last one it goes round to the first. */
static void
next_mistake (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  TttCoach *coach = ttt_navigator_get_session (navigator)->coach;

  if (ttt_coach_can_go_to_mistake (coach, 1))
    ttt_coach_go_to_mistake (coach, 1);
  else
    ttt_coach_go_to (coach, ttt_review_find_mistake (ttt_coach_get_review (coach), -1, 1));
}

static void
show_me (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  TttCoach *coach = ttt_navigator_get_session (navigator)->coach;

  if (ttt_coach_get_shown_position (coach) != NULL)
    ttt_coach_stop_show_me (coach);
  else
    ttt_coach_start_show_me (coach);
}

void
ttt_review_actions_install (GtkWindow *window, TttNavigator *navigator)
{
  static const GActionEntry entries[] = {
    { "review", review },
    { "previous-move", previous_move },
    { "next-move", next_move },
    { "go-to-move", go_to_move, "i" },
    { "previous-mistake", previous_mistake },
    { "next-mistake", next_mistake },
    { "show-me", show_me },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries),
                                   navigator);
}
