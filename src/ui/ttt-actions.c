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
#include "ttt-visiting.h"

#define PRIVATE_ACTIONS "ttt-private-actions"

static TttSession *
get_root_session (TttWindow *window)
{
  return ttt_play_page_get_session (TTT_PLAY_PAGE (ttt_window_get_root_page (window)));
}

static void
tell (TttWindow *window, const char *text)
{
  ttt_toast_show (ttt_window_get_page (window)->toast, text, TTT_TOAST_LONG_SECONDS);
}

/* Pages */

static void
pass_to_page (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_action_group_activate_action (ttt_window_get_page (window)->actions,
                                  g_action_get_name (G_ACTION (action)), parameter);
}

/* Shows a page of @type, which is made and put @over another unless the stack has one. */
static TttPage *
open_page (TttWindow *window, GType type, TttPage *(*make) (TttSession *), TttPage *over)
{
  TttPage *page = ttt_window_find_page (window, type);

  if (page != NULL)
    ttt_window_pop_to (window, page);
  else
    ttt_window_push (window, page = make (ttt_window_get_session (window)), over);
  return page;
}

/* The lists lie directly over the root page. */
static TttPage *
open_list (TttWindow *window, GType type, TttPage *(*make) (TttSession *) )
{
  return open_page (window, type, make, ttt_window_get_root_page (window));
}

/* The same, for a page that is only there for Back to lead to. */
static TttPage *
get_list (TttWindow *window, GType type, TttPage *(*make) (TttSession *) )
{
  TttPage *page = ttt_window_find_page (window, type);

  if (page == NULL)
    ttt_window_insert (window, page = make (ttt_window_get_session (window)));
  return page;
}

static void
go_back (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (ttt_window_get_page (window) == ttt_window_get_root_page (window))
    ttt_coach_close (get_root_session (window)->coach);
  else
    ttt_window_pop_to (window, NULL);
}

static void
open_learn (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  open_list (window, TTT_TYPE_LEARN_PAGE, ttt_learn_page_new);
}

static void
open_my_games (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  open_list (window, TTT_TYPE_MY_GAMES_PAGE, ttt_my_games_page_new);
}

static void
open_players (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  /* The friend who has gone can be forgotten there, along with their table. */
  ttt_window_end_visit (window);
  open_list (window, TTT_TYPE_PLAYERS_PAGE, ttt_players_page_new);
}

static void
open_puzzles (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  open_page (window, TTT_TYPE_PUZZLES_PAGE, ttt_puzzles_page_new,
             get_list (window, TTT_TYPE_LEARN_PAGE, ttt_learn_page_new));
}

/* Back from there leads to Learn, unless the player came from the game or from Puzzles. */
static void
open_exercise (TttWindow *window, TttExerciseCursor cursor)
{
  TttExerciseRunner *runner = ttt_exercise_runner_new (ttt_window_get_profile (window), cursor,
                                                       ttt_window_get_session (window)->pause);
  TttPage *page = ttt_window_get_page (window);
  TttPage *from = ttt_window_find_page (window, TTT_TYPE_PUZZLES_PAGE);

  if (from == NULL && ttt_window_find_page (window, TTT_TYPE_LEARN_PAGE) == NULL &&
      (page->is_root || TTT_IS_EXERCISE_PAGE (page)))
    from = ttt_window_get_root_page (window);
  else if (from == NULL)
    from = get_list (window, TTT_TYPE_LEARN_PAGE, ttt_learn_page_new);
  ttt_window_push (
      window,
      ttt_exercise_page_new (
          runner,
          ttt_session_get_player (ttt_window_get_session (window), TTT_CARD_FIRST)->picture),
      from);
}

static void
open_lesson (GSimpleAction *action, GVariant *id, gpointer window)
{
  const TttLesson *lesson = ttt_lesson_find (g_variant_get_string (id, NULL));

  if (lesson != NULL)
    open_exercise (
        window, ttt_exercise_cursor_for_lesson (lesson, ttt_window_get_profile (window)->progress));
}

static void
open_puzzle (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  int days_ago = g_variant_get_int32 (parameter);

  if (days_ago >= 0 && days_ago < (int) ttt_day_today ())
    open_exercise (window,
                   (TttExerciseCursor){ TTT_CURSOR_DAILY, (int) ttt_day_today () - days_ago });
}

/* By its date, so that a button still means the same day after midnight. */
static void
open_day (GSimpleAction *action, GVariant *day, gpointer window)
{
  open_exercise (window, (TttExerciseCursor){ TTT_CURSOR_DAILY, (int) g_variant_get_uint32 (day) });
}

static void
open_practice (GSimpleAction *action, GVariant *rules, gpointer window)
{
  open_exercise (window,
                 ttt_exercise_cursor_for_practice (g_variant_get_uint32 (rules), -1,
                                                   ttt_window_get_profile (window)->progress));
}

static void
retry_mistakes (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (ttt_mistakes_count (ttt_window_get_profile (window)->mistakes) > 0)
    open_exercise (window, (TttExerciseCursor){ TTT_CURSOR_MISTAKES });
}

static void
open_past_game (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const GPtrArray *games = ttt_window_get_profile (window)->past_games->finished;
  int index = g_variant_get_int32 (parameter);
  g_autoptr (TttSession) session = NULL;

  if (index < 0 || index >= (int) games->len)
    return;
  session = ttt_session_new_past (ttt_window_get_session (window), games->pdata[index]);
  ttt_window_push (window, ttt_play_page_new (session),
                   get_list (window, TTT_TYPE_MY_GAMES_PAGE, ttt_my_games_page_new));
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
leave_visit (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const char *where =
      has_live_visit (window) ? ttt_friend_seat_say_where (get_root_session (window)) : NULL;

  ttt_window_end_visit (window);
  if (where != NULL)
    tell (window, where);
}

static void
go_to_visit (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (ttt_window_get_visit (window) == NULL)
    return;
  ttt_window_pop_to (window, ttt_window_get_root_page (window));
  gtk_widget_activate_action (GTK_WIDGET (ttt_window_get_page (window)), "page.close-review", NULL);
}

static TttNetworkPage *
show_network_page (TttWindow *window)
{
  gboolean is_open = ttt_window_find_page (window, TTT_TYPE_NETWORK_PAGE) != NULL;
  TttPage *page;

  ttt_window_end_visit (window);
  page = open_list (window, TTT_TYPE_NETWORK_PAGE, ttt_network_page_new);
  if (!is_open)
    g_signal_connect_swapped (page, "met", G_CALLBACK (ttt_visiting_begin), window);
  return TTT_NETWORK_PAGE (page);
}

static void
open_network (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  show_network_page (window);
}

static void
invite (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ttt_network_page_invite (show_network_page (window));
}

static void
join (GSimpleAction *action, GVariant *address, gpointer window)
{
  ttt_network_page_join (show_network_page (window), g_variant_get_string (address, NULL));
}

static void
open_network_for (GSimpleAction *action, GVariant *rules, gpointer window)
{
  ttt_network_page_set_rules (show_network_page (window), g_variant_get_uint32 (rules));
}

static void
meet_again (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (TttVisit) visit = g_object_ref (ttt_window_get_visit (window));
  TttNetworkPage *page = show_network_page (window);

  ttt_network_page_set_rules (page, ttt_history_get_position (visit->match->history)->rules);
  if (visit->dialed != NULL)
    ttt_network_page_join (page, visit->dialed);
  else
    ttt_network_page_invite (page);
}

/* The game in progress */

static TttRulesId
get_rules (TttWindow *window)
{
  return get_root_session (window)->table->shown;
}

/* An action that starts or picks a game means the one in progress, from any page. */
static TttSession *
go_to_game (TttWindow *window)
{
  if (!has_live_visit (window))
    ttt_window_end_visit (window);
  ttt_window_pop_to (window, ttt_window_get_root_page (window));
  return get_root_session (window);
}

static void
new_game (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  TttSession *session = go_to_game (window);

  ttt_session_start (session, session->table->shown);
}

static void
change_rules (GSimpleAction *action, GVariant *id, gpointer window)
{
  TttSession *session = go_to_game (window);
  TttRulesId rules;

  if (!ttt_rules_find (g_variant_get_string (id, NULL), &rules) || rules == session->table->shown)
    return;
  if (g_str_equal (g_action_get_name (G_ACTION (action)), "rules"))
    ttt_session_start (session, rules);
  else
    ttt_session_switch (session, rules);
}

static void
challenge (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  TttSession *session = go_to_game (window);
  TttRulesId rules;
  TttLevel level;

  g_variant_get (parameter, "(uu)", &rules, &level);
  g_object_set (session, "computer", TRUE, NULL);
  ttt_session_start (session, rules);
  g_object_set (session, "level", level, NULL);
}

/* The window's accelerators come before those of an entry. */
static void
paste (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (GTK_IS_TEXT (focus))
    {
      gtk_widget_activate_action (focus, "clipboard.paste", NULL);
      return;
    }
  go_to_game (window);
  pass_to_page (action, NULL, window);
}

/* Players */

static void
seat (TttWindow *window, TttCard card, TttPlayerId id)
{
  ttt_session_seat (ttt_window_get_session (window), card, id);
  go_to_game (window);
}

static void
add_player (GSimpleAction *action, GVariant *name, gpointer window)
{
  TttHousehold *household = ttt_window_get_household (window);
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
choose_player (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  TttHousehold *household = ttt_window_get_household (window);
  const char *name = g_variant_get_string (parameter, NULL);
  const TttPlayer *player = *name != '\0' ? ttt_roster_find_name (household->roster, name)
                                          : ttt_roster_find (household->roster, TTT_FIRST_PLAYER);

  if (player == NULL && *name != '\0')
    tell (window, _ ("No player has that name."));
  else
    seat (window, TTT_CARD_FIRST, (player != NULL ? player : household->roster->players)->id);
}

static void
choose_opponent (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  TttHousehold *household = ttt_window_get_household (window);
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
remove_player (GSimpleAction *action, GVariant *id, gpointer window)
{
  TttHousehold *household = ttt_window_get_household (window);
  g_autofree char *name = ttt_prose_isolate (
      ttt_player_get_name (ttt_roster_find (household->roster, g_variant_get_uint32 (id))));
  g_autofree char *problem = ttt_household_remove (household, g_variant_get_uint32 (id));
  /* Translators: %s is the name of a player who has just been removed. */
  g_autofree char *message = g_strdup_printf (_ ("You can bring %s back at any time."), name);

  tell (window, problem != NULL ? problem : message);
}

static void
play_on (GSimpleAction *action, GVariant *id, gpointer window)
{
  g_autofree char *problem =
      ttt_session_play_on (ttt_window_get_session (window), g_variant_get_uint32 (id));

  if (problem != NULL)
    tell (window, problem);
  else
    go_to_game (window);
}

static void
on_clear_confirmed (TttWindow *window)
{
  ttt_past_games_clear (ttt_window_get_profile (window)->past_games);
}

static void
clear_games (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GObject *button =
      ttt_dialog_confirm (window, _ ("Clear Recent Games?"),
                          _ ("Your recent games will be gone for good. Your stars, your "
                             "scores and the mistakes to try again stay."),
                          _ ("Clear"));

  if (button != NULL)
    g_signal_connect_object (button, "clicked", G_CALLBACK (on_clear_confirmed), window,
                             G_CONNECT_SWAPPED);
}

/* Help */

static void
show_guide (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  TttBoard *board = ttt_window_get_page (window)->board;

  ttt_help_show_guide (window, board != NULL ? ttt_board_get_scene (board)->position.rules
                                             : get_rules (window));
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ttt_help_show_shortcuts (window);
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ttt_help_show_about (window);
}

/* The table */

typedef enum
{
  ALWAYS,
  AWAY_FROM_GAME,
  WITHOUT_VISIT,
  AS_ON_PAGE, /* It stands in for the action of that name on the page on show */
} Enabled;

static const struct
{
  const char *group;
  Enabled enabled;
  GActionEntry entry;
} actions[] = {
  { "win", AWAY_FROM_GAME, { "back", go_back } },
  { "win", ALWAYS, { "learn", open_learn } },
  { "win", ALWAYS, { "my-games", open_my_games } },
  { "win", ALWAYS, { "lesson", open_lesson, "s" } },
  { "win", ALWAYS, { "puzzle", open_puzzle, "i" } },
  { "win", ALWAYS, { "retry-mistakes", retry_mistakes } },
  { "win", ALWAYS, { "past-game", open_past_game, "i" } },
  { "go", ALWAYS, { "puzzles", open_puzzles } },
  { "go", ALWAYS, { "day", open_day, "u" } },
  { "go", ALWAYS, { "practice", open_practice, "u" } },
  { "win", WITHOUT_VISIT, { "invite", invite } },
  { "win", WITHOUT_VISIT, { "join", join, "s" } },
  { "go", WITHOUT_VISIT, { "network", open_network } },
  { "go", WITHOUT_VISIT, { "network-for", open_network_for, "u" } },
  { "go", WITHOUT_VISIT, { "meet-again", meet_again } },
  { "go", ALWAYS, { "visit", go_to_visit } },
  { "go", ALWAYS, { "leave", leave_visit } },
  { "win", ALWAYS, { "new-game", new_game } },
  { "win", ALWAYS, { "rules", NULL, "s", "'classic'", change_rules } },
  { "win", ALWAYS, { "choose-rules", NULL, "s", "'classic'", change_rules } },
  { "go", WITHOUT_VISIT, { "challenge", challenge, "(uu)" } },
  { "win", ALWAYS, { "paste", paste } },
  { "win", ALWAYS, { "add-player", add_player, "s" } },
  { "win", ALWAYS, { "choose-player", choose_player, "s" } },
  { "win", WITHOUT_VISIT, { "choose-opponent", choose_opponent, "s" } },
  { "win", ALWAYS, { "clear-games", clear_games } },
  { "go", WITHOUT_VISIT, { "players", open_players } },
  { "go", ALWAYS, { "remove-player", remove_player, "u" } },
  { "go", WITHOUT_VISIT, { "play-on", play_on, "u" } },
  { "win", ALWAYS, { "how-to-play", show_guide } },
  { "win", ALWAYS, { "shortcuts", show_shortcuts } },
  { "win", ALWAYS, { "about", show_about } },
  { "win", AS_ON_PAGE, { "play", pass_to_page, "i" } },
  { "win", AS_ON_PAGE, { "undo", pass_to_page } },
  { "win", AS_ON_PAGE, { "redo", pass_to_page } },
  { "win", AS_ON_PAGE, { "hint", pass_to_page } },
  { "win", AS_ON_PAGE, { "copy", pass_to_page } },
  { "win", AS_ON_PAGE, { "reset-score", pass_to_page } },
  { "win", AS_ON_PAGE, { "next-step", pass_to_page } },
  { "win", AS_ON_PAGE, { "review", pass_to_page } },
  { "win", AS_ON_PAGE, { "previous-move", pass_to_page } },
  { "win", AS_ON_PAGE, { "next-move", pass_to_page } },
  { "win", AS_ON_PAGE, { "go-to-move", pass_to_page, "i" } },
  { "win", AS_ON_PAGE, { "previous-mistake", pass_to_page } },
  { "win", AS_ON_PAGE, { "next-mistake", pass_to_page } },
  { "win", AS_ON_PAGE, { "show-me", pass_to_page } },
  { "go", AS_ON_PAGE, { "show-best", pass_to_page } },
  { "win", AS_ON_PAGE, { "try-from-here", pass_to_page } },
  { "win", AS_ON_PAGE, { "close-review", pass_to_page } },
  { "win", AS_ON_PAGE, { "next-exercise", pass_to_page } },
};

/* NULL if there is none. */
static GSimpleAction *
find (TttWindow *window, const char *name)
{
  GAction *private =
      g_action_map_lookup_action (g_object_get_data (G_OBJECT (window), PRIVATE_ACTIONS), name);

  return G_SIMPLE_ACTION (
      private != NULL ? private : g_action_map_lookup_action (G_ACTION_MAP (window), name));
}

static void
update (TttWindow *window)
{
  TttPage *page = ttt_window_get_page (window);
  const char *rules;

  if (page == NULL)
    return;
  rules = ttt_rules[get_rules (window)].id;
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      const char *name = actions[i].entry.name;
      const gboolean is_enabled[] = {
        [ALWAYS] = TRUE,
        [AWAY_FROM_GAME] = ttt_window_can_go_back (window),
        [WITHOUT_VISIT] = !has_live_visit (window),
        [AS_ON_PAGE] = g_action_group_has_action (page->actions, name) &&
                       g_action_group_get_action_enabled (page->actions, name),
      };

      g_simple_action_set_enabled (find (window, name), is_enabled[actions[i].enabled]);
    }
  g_simple_action_set_state (find (window, "rules"), g_variant_new_string (rules));
  g_simple_action_set_state (find (window, "choose-rules"), g_variant_new_string (rules));
}

void
ttt_actions_install (TttWindow *window)
{
  g_autoptr (GSimpleActionGroup) private = g_simple_action_group_new ();

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    g_action_map_add_action_entries (g_str_equal (actions[i].group, "go") ? G_ACTION_MAP (private)
                                                                          : G_ACTION_MAP (window),
                                     &actions[i].entry, 1, window);
  gtk_widget_insert_action_group (GTK_WIDGET (window), "go", G_ACTION_GROUP (private));
  g_object_set_data (G_OBJECT (window), PRIVATE_ACTIONS, private);
  g_signal_connect (window, "page-changed", G_CALLBACK (update), NULL);
  update (window);
}

gboolean
ttt_actions_is_disabled (TttWindow *window, const char *name)
{
  GSimpleAction *action = find (window, name);

  return action != NULL && !g_action_get_enabled (G_ACTION (action));
}
