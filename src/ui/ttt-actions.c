#include "ttt-actions.h"

#include <glib/gi18n.h>

#include "ttt-dialog.h"
#include "ttt-exercise-page.h"
#include "ttt-friend-seat.h"
#include "ttt-help.h"
#include "ttt-learn-page.h"
#include "ttt-my-games-page.h"
#include "ttt-network-page.h"
#include "ttt-play-page.h"
#include "ttt-players-page.h"
#include "ttt-prose.h"
#include "ttt-puzzles-page.h"

#define ACTIONS "ttt-actions"

static TttSession *
get_root_session (TttWindow *window)
{
  return ttt_window_get_root_page (window)->session;
}

static void
tell (TttWindow *window, const char *text)
{
  ttt_toast_show (window->page->toast, text, TTT_TOAST_LONG_SECONDS);
}

/* Pages */

static void
pass_to_page (TttWindow *window, GVariant *parameter, GAction *action)
{
  g_action_group_activate_action (window->page->actions, g_action_get_name (action), parameter);
}

/* Shows a new @page directly @over one of the stack, in place of any others. */
static void
push (TttWindow *window, TttPage *page, TttPage *over)
{
  ttt_window_go_to (window, ttt_window_insert (window, page, over));
}

/* Unless the stack has a list of @type, one is made. Puzzles lies over Learn, and the others lie
 * directly over the root page. */
static TttPage *
get_list (TttWindow *window, GType type)
{
  TttPage *page = ttt_window_find_page (window, type);

  if (page != NULL)
    return page;
  return ttt_window_insert (window, ttt_page_new (type, window->session),
                            type == TTT_TYPE_PUZZLES_PAGE ? get_list (window, TTT_TYPE_LEARN_PAGE)
                                                          : ttt_window_get_root_page (window));
}

/* For a list that ends a visit. It takes that page's place at once, so that a screen reader is not
 * told of the game under it. */
static TttPage *
get_list_after_visit (TttWindow *window, GType type)
{
  if (ttt_window_get_visit (window) == NULL)
    return get_list (window, type);
  ttt_visit_leave (ttt_window_get_visit (window));
  return ttt_window_insert (window, ttt_page_new (type, window->session),
                            ttt_window_get_bottom_page (window));
}

static void
go_back (TttWindow *window)
{
  if (window->page == ttt_window_get_root_page (window))
    ttt_coach_close (get_root_session (window)->coach);
  else
    ttt_window_go_to (window, TTT_PAGE (gtk_widget_get_prev_sibling (GTK_WIDGET (window->page))));
}

static void
open_learn (TttWindow *window)
{
  ttt_window_go_to (window, get_list (window, TTT_TYPE_LEARN_PAGE));
}

static void
open_my_games (TttWindow *window)
{
  ttt_window_go_to (window, get_list (window, TTT_TYPE_MY_GAMES_PAGE));
}

static void
open_players (TttWindow *window)
{
  /* The friend who has gone can be forgotten there, along with their table. */
  ttt_window_go_to (window, get_list_after_visit (window, TTT_TYPE_PLAYERS_PAGE));
}

static void
open_puzzles (TttWindow *window)
{
  ttt_window_go_to (window, get_list (window, TTT_TYPE_PUZZLES_PAGE));
}

/* Back from there leads to Learn, unless the player came from the game or from Puzzles. */
static void
open_exercise (TttWindow *window, TttExerciseCursor cursor)
{
  TttPage *from = ttt_window_find_page (window, TTT_TYPE_PUZZLES_PAGE);

  if (from == NULL && ttt_window_find_page (window, TTT_TYPE_LEARN_PAGE) == NULL &&
      (window->page->is_root || TTT_IS_EXERCISE_PAGE (window->page)))
    from = ttt_window_get_root_page (window);
  else if (from == NULL)
    from = get_list (window, TTT_TYPE_LEARN_PAGE);
  push (window, ttt_exercise_page_new (window->session, cursor), from);
}

static void
open_lesson (TttWindow *window, GVariant *id)
{
  const TttLesson *lesson = ttt_lesson_find (g_variant_get_string (id, NULL));

  if (lesson != NULL)
    open_exercise (window, ttt_exercise_cursor_for_lesson (lesson, window->profile->progress));
}

static void
open_puzzle (TttWindow *window, GVariant *parameter)
{
  int days_ago = g_variant_get_int32 (parameter);

  if (days_ago >= 0 && days_ago < (int) ttt_day_today ())
    open_exercise (window,
                   (TttExerciseCursor){ TTT_CURSOR_DAILY, (int) ttt_day_today () - days_ago });
}

/* By its date, so that a button still means the same day after midnight. */
static void
open_day (TttWindow *window, GVariant *day)
{
  open_exercise (window, (TttExerciseCursor){ TTT_CURSOR_DAILY, (int) g_variant_get_uint32 (day) });
}

static void
open_practice (TttWindow *window, GVariant *rules)
{
  open_exercise (window, ttt_exercise_cursor_for_practice (g_variant_get_uint32 (rules), -1,
                                                           window->profile->progress));
}

static void
retry_mistakes (TttWindow *window)
{
  if (ttt_mistakes_count (window->profile->mistakes) > 0)
    open_exercise (window, (TttExerciseCursor){ TTT_CURSOR_MISTAKES });
}

static void
open_past_game (TttWindow *window, GVariant *parameter)
{
  const GPtrArray *games = window->profile->past_games->finished;
  int index = g_variant_get_int32 (parameter);
  g_autoptr (TttSession) session = NULL;

  if (index < 0 || index >= (int) games->len)
    return;
  session = ttt_session_new_past (window->session, games->pdata[index]);
  push (window, ttt_play_page_new (session), get_list (window, TTT_TYPE_MY_GAMES_PAGE));
}

/* Another computer */

/* Whether a friend is there, or is being reconnected. */
static gboolean
has_live_visit (TttWindow *window)
{
  return ttt_window_get_visit (window) != NULL &&
         !ttt_visit_has_ended (ttt_window_get_visit (window));
}

static void
leave_visit (TttWindow *window)
{
  const char *where =
      has_live_visit (window) ? ttt_friend_seat_say_where (get_root_session (window)) : NULL;

  ttt_window_end_visit (window);
  if (where != NULL)
    tell (window, where);
}

static void
go_to_visit (TttWindow *window)
{
  if (ttt_window_get_visit (window) == NULL)
    return;
  ttt_window_go_to (window, ttt_window_get_root_page (window));
  gtk_widget_activate_action (GTK_WIDGET (window->page), "page.close-review", NULL);
}

static TttNetworkPage *
open_network (TttWindow *window)
{
  TttPage *page = ttt_window_find_page (window, TTT_TYPE_NETWORK_PAGE);

  if (page == NULL)
    {
      page = get_list_after_visit (window, TTT_TYPE_NETWORK_PAGE);
      ttt_network_page_set_rules (TTT_NETWORK_PAGE (page), window->session->table->shown);
      g_signal_connect_swapped (page, "met", G_CALLBACK (ttt_window_begin_visit), window);
    }
  ttt_window_go_to (window, page);
  return TTT_NETWORK_PAGE (page);
}

static void
invite (TttWindow *window)
{
  ttt_network_page_invite (open_network (window));
}

static void
join (TttWindow *window, GVariant *address)
{
  ttt_network_page_join (open_network (window), g_variant_get_string (address, NULL));
}

static void
open_network_for (TttWindow *window, GVariant *rules)
{
  ttt_network_page_set_rules (open_network (window), g_variant_get_uint32 (rules));
}

static void
meet_again (TttWindow *window)
{
  g_autoptr (TttVisit) visit = g_object_ref (ttt_window_get_visit (window));
  TttNetworkPage *page = open_network (window);

  ttt_network_page_set_rules (page, ttt_history_get_position (visit->match->history)->rules);
  if (visit->dialed != NULL)
    ttt_network_page_join (page, visit->dialed);
  else
    ttt_network_page_invite (page);
}

/* The game in progress */

/* An action that starts or picks a game means the one in progress, from any page. */
static TttSession *
get_game (TttWindow *window)
{
  return has_live_visit (window) ? get_root_session (window) : window->session;
}

/* This comes after the change, so that a screen reader is not told of the game before it. */
static void
go_to_game (TttWindow *window)
{
  if (!has_live_visit (window))
    ttt_window_end_visit (window);
  ttt_window_go_to (window, ttt_window_get_root_page (window));
}

static void
new_game (TttWindow *window)
{
  TttSession *session = get_game (window);

  ttt_session_start (session, session->table->shown);
  go_to_game (window);
}

static void
change_rules (GSimpleAction *action, GVariant *id, gpointer window)
{
  TttSession *session = get_game (window);
  TttRulesId rules;

  if (ttt_rules_find (g_variant_get_string (id, NULL), &rules) && rules != session->table->shown)
    {
      if (g_str_equal (g_action_get_name (G_ACTION (action)), "rules"))
        ttt_session_start (session, rules);
      else
        ttt_session_switch (session, rules);
    }
  go_to_game (window);
}

static void
challenge (TttWindow *window, GVariant *parameter)
{
  TttRulesId rules;
  TttLevel level;

  g_variant_get (parameter, "(uu)", &rules, &level);
  ttt_session_challenge (window->session, rules, level);
  go_to_game (window);
}

/* The window's accelerators come before those of an entry. */
static void
paste (TttWindow *window, GVariant *parameter, GAction *action)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));

  if (GTK_IS_TEXT (focus))
    {
      gtk_widget_activate_action (focus, "clipboard.paste", NULL);
      return;
    }
  go_to_game (window);
  pass_to_page (window, parameter, action);
}

/* Players */

static void
seat (TttWindow *window, TttCard card, TttPlayerId id)
{
  ttt_session_seat (window->session, card, id);
  go_to_game (window);
}

static void
add_player (TttWindow *window, GVariant *name)
{
  TttHousehold *household = window->session->household;
  TttPlayer player = ttt_household_draft (household);
  const char *problem =
      household->roster->count == TTT_MAX_PLAYERS
          ? ttt_text_describe_full_roster ()
          : ttt_roster_try_name (household->roster, &player, g_variant_get_string (name, NULL));

  if (problem != NULL)
    {
      tell (window, problem);
      return;
    }
  ttt_household_put (household, player);
  seat (window, TTT_CARD_FIRST, player.id);
}

static void
choose_player (TttWindow *window, GVariant *parameter)
{
  TttHousehold *household = window->session->household;
  const char *name = g_variant_get_string (parameter, NULL);
  const TttPlayer *player = *name != '\0' ? ttt_roster_find_name (household->roster, name)
                                          : ttt_roster_find (household->roster, TTT_FIRST_PLAYER);

  if (player == NULL && *name != '\0')
    tell (window, _ ("No player has that name."));
  else
    seat (window, TTT_CARD_FIRST, (player != NULL ? player : household->roster->players)->id);
}

static void
choose_opponent (TttWindow *window, GVariant *parameter)
{
  TttHousehold *household = window->session->household;
  const char *name = g_variant_get_string (parameter, NULL);
  const TttPlayer *player = ttt_roster_find_name (household->roster, name);

  if (player == NULL && *name != '\0')
    tell (window, _ ("No player has that name."));
  else if (player != NULL && player->id == household->state->first &&
           !ttt_table_is_pair (household->table))
    tell (window, _ ("That player has the first card. Choose someone else to play against."));
  else
    seat (window, TTT_CARD_SECOND, player != NULL ? player->id : TTT_GUEST);
}

static void
remove_player (TttWindow *window, GVariant *id)
{
  TttHousehold *household = window->session->household;
  g_autofree char *name = ttt_prose_isolate (
      ttt_player_get_name (ttt_roster_find (household->roster, g_variant_get_uint32 (id))));
  g_autofree char *problem = ttt_household_remove (household, g_variant_get_uint32 (id));
  /* Translators: %s is the name of a player who has just been removed. */
  g_autofree char *message = g_strdup_printf (_ ("You can bring %s back at any time."), name);

  tell (window, problem != NULL ? problem : message);
}

static void
play_on (TttWindow *window, GVariant *id)
{
  g_autofree char *problem = ttt_session_play_on (window->session, g_variant_get_uint32 (id));

  if (problem != NULL)
    tell (window, problem);
  else
    go_to_game (window);
}

static void
on_clear_confirmed (TttWindow *window)
{
  ttt_past_games_clear (window->profile->past_games);
}

static void
clear_games (TttWindow *window)
{
  GObject *button =
      ttt_dialog_confirm (GTK_WIDGET (window), _ ("Clear Recent Games?"),
                          _ ("Your recent games will be gone for good. Your stars, your "
                             "scores and the mistakes to try again stay."),
                          _ ("Clear"));

  if (button != NULL)
    g_signal_connect_object (button, "clicked", G_CALLBACK (on_clear_confirmed), window,
                             G_CONNECT_SWAPPED);
}

/* Help */

static void
show_guide (TttWindow *window)
{
  TttBoard *board = window->page->board;

  ttt_help_show_guide (GTK_WINDOW (window), board != NULL
                                                ? ttt_board_get_scene (board)->position.rules
                                                : get_root_session (window)->table->shown);
}

/* The table */

typedef enum
{
  ALWAYS,
  AWAY_FROM_GAME,
  WITHOUT_VISIT,
  AS_ON_PAGE, /* It stands in for the action of that name on the page on show */
} Enabled;

/* A callback gets the window, the parameter and the action. */
static const struct
{
  const char *group;
  Enabled enabled;
  const char *name;
  GCallback activate;
  const char *parameter_type;
} actions[] = {
  { "win", AWAY_FROM_GAME, "back", G_CALLBACK (go_back) },
  { "win", ALWAYS, "learn", G_CALLBACK (open_learn) },
  { "win", ALWAYS, "my-games", G_CALLBACK (open_my_games) },
  { "win", ALWAYS, "lesson", G_CALLBACK (open_lesson), "s" },
  { "win", ALWAYS, "puzzle", G_CALLBACK (open_puzzle), "i" },
  { "win", ALWAYS, "retry-mistakes", G_CALLBACK (retry_mistakes) },
  { "win", ALWAYS, "past-game", G_CALLBACK (open_past_game), "i" },
  { "go", ALWAYS, "puzzles", G_CALLBACK (open_puzzles) },
  { "go", ALWAYS, "day", G_CALLBACK (open_day), "u" },
  { "go", ALWAYS, "practice", G_CALLBACK (open_practice), "u" },
  { "win", WITHOUT_VISIT, "invite", G_CALLBACK (invite) },
  { "win", WITHOUT_VISIT, "join", G_CALLBACK (join), "s" },
  { "go", WITHOUT_VISIT, "network", G_CALLBACK (open_network) },
  { "go", WITHOUT_VISIT, "network-for", G_CALLBACK (open_network_for), "u" },
  { "go", WITHOUT_VISIT, "meet-again", G_CALLBACK (meet_again) },
  { "go", ALWAYS, "visit", G_CALLBACK (go_to_visit) },
  { "go", ALWAYS, "leave", G_CALLBACK (leave_visit) },
  { "win", ALWAYS, "new-game", G_CALLBACK (new_game) },
  { "go", WITHOUT_VISIT, "challenge", G_CALLBACK (challenge), "(uu)" },
  { "win", ALWAYS, "paste", G_CALLBACK (paste) },
  { "win", ALWAYS, "add-player", G_CALLBACK (add_player), "s" },
  { "win", ALWAYS, "choose-player", G_CALLBACK (choose_player), "s" },
  { "win", WITHOUT_VISIT, "choose-opponent", G_CALLBACK (choose_opponent), "s" },
  { "win", ALWAYS, "clear-games", G_CALLBACK (clear_games) },
  { "go", WITHOUT_VISIT, "players", G_CALLBACK (open_players) },
  { "go", ALWAYS, "remove-player", G_CALLBACK (remove_player), "u" },
  { "go", WITHOUT_VISIT, "play-on", G_CALLBACK (play_on), "u" },
  { "win", ALWAYS, "how-to-play", G_CALLBACK (show_guide) },
  { "win", ALWAYS, "shortcuts", G_CALLBACK (ttt_help_show_shortcuts) },
  { "win", ALWAYS, "about", G_CALLBACK (ttt_help_show_about) },
  { "win", AS_ON_PAGE, "play", G_CALLBACK (pass_to_page), "i" },
  { "win", AS_ON_PAGE, "undo", G_CALLBACK (pass_to_page) },
  { "win", AS_ON_PAGE, "redo", G_CALLBACK (pass_to_page) },
  { "win", AS_ON_PAGE, "hint", G_CALLBACK (pass_to_page) },
  { "win", AS_ON_PAGE, "copy", G_CALLBACK (pass_to_page) },
  { "win", AS_ON_PAGE, "reset-score", G_CALLBACK (pass_to_page) },
  { "win", AS_ON_PAGE, "next-step", G_CALLBACK (pass_to_page) },
  { "win", AS_ON_PAGE, "review", G_CALLBACK (pass_to_page) },
  { "win", AS_ON_PAGE, "previous-move", G_CALLBACK (pass_to_page) },
  { "win", AS_ON_PAGE, "next-move", G_CALLBACK (pass_to_page) },
  { "win", AS_ON_PAGE, "go-to-move", G_CALLBACK (pass_to_page), "i" },
  { "win", AS_ON_PAGE, "previous-mistake", G_CALLBACK (pass_to_page) },
  { "win", AS_ON_PAGE, "next-mistake", G_CALLBACK (pass_to_page) },
  { "win", AS_ON_PAGE, "show-me", G_CALLBACK (pass_to_page) },
  { "go", AS_ON_PAGE, "show-best", G_CALLBACK (pass_to_page) },
  { "win", AS_ON_PAGE, "try-from-here", G_CALLBACK (pass_to_page) },
  { "win", AS_ON_PAGE, "close-review", G_CALLBACK (pass_to_page) },
  { "win", AS_ON_PAGE, "next-exercise", G_CALLBACK (pass_to_page) },
};

static const GActionEntry rules_actions[] = {
  { "rules", NULL, "s", "'classic'", change_rules },
  { "choose-rules", NULL, "s", "'classic'", change_rules },
};

static void
update (TttWindow *window, GActionMap *all)
{
  const char *id = ttt_rules[get_root_session (window)->table->shown].id;

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      const char *name = actions[i].name;
      const gboolean is_enabled[] = {
        [ALWAYS] = TRUE,
        [AWAY_FROM_GAME] = ttt_window_can_go_back (window),
        [WITHOUT_VISIT] = !has_live_visit (window),
        [AS_ON_PAGE] = ttt_page_can (window->page, name),
      };

      g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (all, name)),
                                   is_enabled[actions[i].enabled]);
    }
  for (guint i = 0; i < G_N_ELEMENTS (rules_actions); i++)
    g_simple_action_set_state (
        G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), rules_actions[i].name)),
        g_variant_new_string (id));
}

void
ttt_actions_install (TttWindow *window)
{
  g_autoptr (GSimpleActionGroup) all = g_simple_action_group_new ();

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      g_autoptr (GSimpleAction) action =
          g_simple_action_new (actions[i].name, (const GVariantType *) actions[i].parameter_type);

      g_signal_connect_swapped (action, "activate", actions[i].activate, window);
      g_action_map_add_action (G_ACTION_MAP (all), G_ACTION (action));
      if (g_str_equal (actions[i].group, "win"))
        g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (action));
    }
  g_action_map_add_action_entries (G_ACTION_MAP (window), rules_actions,
                                   G_N_ELEMENTS (rules_actions), window);
  gtk_widget_insert_action_group (GTK_WIDGET (window), "go", G_ACTION_GROUP (all));
  g_object_set_data (G_OBJECT (window), ACTIONS, all);
  g_signal_connect (window, "page-changed", G_CALLBACK (update), all);
  update (window, G_ACTION_MAP (all));
}

gboolean
ttt_actions_is_disabled (TttWindow *window, const char *name)
{
  GAction *action =
      g_action_map_lookup_action (g_object_get_data (G_OBJECT (window), ACTIONS), name);

  return action != NULL && !g_action_get_enabled (action);
}
