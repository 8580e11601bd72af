#include "ttt-page-actions.h"

static void
go_back (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  ttt_navigator_go_back (navigator);
}

static void
open_learn (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  ttt_navigator_go_to (navigator, TTT_PAGE_LEARN);
}

static void
open_my_games (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  ttt_navigator_go_to (navigator, TTT_PAGE_MY_GAMES);
}

static void
open_lesson (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  const TttLesson *lesson = ttt_lesson_find (g_variant_get_string (parameter, NULL));

  if (lesson != NULL)
    ttt_navigator_open_series (
        navigator, ttt_series_for_lesson (lesson, ttt_navigator_get_profile (navigator)->progress));
}

static void
open_puzzle (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  int days_ago = g_variant_get_int32 (parameter);

  if (days_ago >= 0 && days_ago < TTT_DAYS_IN_WEEK)
    ttt_navigator_open_series (navigator,
                               (TttSeries){ TTT_SERIES_DAILY, (int) ttt_day_today () - days_ago });
}

static void
retry_mistakes (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  if (ttt_mistakes_count (ttt_navigator_get_profile (navigator)->mistakes) > 0)
    ttt_navigator_open_series (navigator, (TttSeries){ TTT_SERIES_MISTAKES });
}

static void
next_exercise (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  TttSeries next;

  if (ttt_navigator_find_next (navigator, &next))
    ttt_navigator_open_series (navigator, next);
  else
    ttt_navigator_go_back (navigator);
}

static void
open_past_game (GSimpleAction *action, GVariant *parameter, gpointer navigator)
{
  int index = g_variant_get_int32 (parameter);

  if (index >= 0 &&
      index < ttt_past_games_count (ttt_navigator_get_profile (navigator)->past_games))
    ttt_navigator_open_past_game (navigator, index);
}

void
ttt_page_actions_install (GtkWindow *window, TttNavigator *navigator)
{
  static const GActionEntry entries[] = {
    { "back", go_back },
    { "learn", open_learn },
    { "my-games", open_my_games },
    { "lesson", open_lesson, "s" },
    { "puzzle", open_puzzle, "i" },
    { "retry-mistakes", retry_mistakes },
    { "next-exercise", next_exercise },
    { "past-game", open_past_game, "i" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries),
                                   navigator);
}
