#include "ttt-actions.h"

#include <glib/gi18n.h>

#include "ttt-dialog.h"
#include "ttt-exercise-page.h"
#include "ttt-help.h"
#include "ttt-learn-page.h"
#include "ttt-my-games-page.h"
#include "ttt-play-page.h"
#include "ttt-players-page.h"
#include "ttt-prose.h"
#include "ttt-puzzles-page.h"
#include "ttt-visiting.h"

#define ROUTES "ttt-routes"

static void
pass_to_page (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const char *name = g_action_get_name (G_ACTION (action));

  if (ttt_page_can (ttt_window_get_page (window), name))
    g_action_group_activate_action (ttt_window_get_page (window)->actions, name, parameter);
}

static const GActionEntry stand_ins[] = {
  { "play", pass_to_page, "i" },
  { "undo", pass_to_page },
  { "redo", pass_to_page },
  { "hint", pass_to_page },
  { "copy", pass_to_page },
  { "reset-score", pass_to_page },
  { "next-step", pass_to_page },
  { "review", pass_to_page },
  { "previous-move", pass_to_page },
  { "next-move", pass_to_page },
  { "go-to-move", pass_to_page, "i" },
  { "previous-mistake", pass_to_page },
  { "next-mistake", pass_to_page },
  { "show-me", pass_to_page },
  { "try-from-here", pass_to_page },
  { "close-review", pass_to_page },
  { "next-exercise", pass_to_page },
};

static TttPage *
get_page_under (TttPage *page)
{
  return TTT_PAGE (gtk_widget_get_prev_sibling (GTK_WIDGET (page)));
}

static TttPage *
get_learn (TttWindow *window)
{
  return ttt_window_get_list (window, TTT_TYPE_LEARN_PAGE, ttt_learn_page_new);
}

static TttPage *
get_my_games (TttWindow *window)
{
  return ttt_window_get_list (window, TTT_TYPE_MY_GAMES_PAGE, ttt_my_games_page_new);
}

static void
go_back (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ttt_window_turn_to (window, get_page_under (ttt_window_get_page (window)));
}

static void
open_learn (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ttt_window_turn_to (window, get_learn (window));
}

static void
open_my_games (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ttt_window_turn_to (window, get_my_games (window));
}

static void
open_players (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ttt_window_turn_to (window,
                      ttt_window_get_list (window, TTT_TYPE_PLAYERS_PAGE, ttt_players_page_new));
}

static void
open_puzzles (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  TttPage *learn = get_learn (window);
  GtkWidget *over = gtk_widget_get_next_sibling (GTK_WIDGET (learn));

  ttt_window_turn_to (
      window, TTT_IS_PUZZLES_PAGE (over)
                  ? TTT_PAGE (over)
                  : ttt_window_insert (
                        window, ttt_puzzles_page_new (ttt_window_get_session (window)), learn));
}

/* Back from there leads to Learn, unless the player came from the game or from Puzzles. */
static void
open_exercise (TttWindow *window, TttExerciseCursor cursor)
{
  TttExerciseRunner *runner = ttt_exercise_runner_new (ttt_window_get_profile (window), cursor,
                                                       ttt_window_get_session (window)->pause);
  TttPage *from = ttt_window_get_page (window);

  if (TTT_IS_EXERCISE_PAGE (from))
    from = get_page_under (from);
  if (from != ttt_window_get_root_page (window) && !TTT_IS_PUZZLES_PAGE (from))
    from = get_learn (window);
  ttt_window_turn_to (window, ttt_window_insert (window, ttt_exercise_page_new (runner), from));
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
  ttt_window_turn_to (
      window, ttt_window_insert (window, ttt_play_page_new (session), get_my_games (window)));
}

static TttRulesId
get_rules (TttWindow *window)
{
  return ttt_session_get_pairing (
             ttt_play_page_get_session (TTT_PLAY_PAGE (ttt_window_get_root_page (window))))
      .rules;
}

/* An action that starts or picks a game means the one in progress, from any page. */
static GtkWidget *
go_to_root_page (TttWindow *window)
{
  if (!ttt_visiting_is_live (window))
    ttt_visiting_end (window);
  ttt_window_turn_to (window, ttt_window_get_root_page (window));
  return GTK_WIDGET (ttt_window_get_root_page (window));
}

static void
new_game (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GtkWidget *home = go_to_root_page (window);

  gtk_widget_activate_action (home, "page.start", "i", get_rules (window));
}

static void
change_rules (GSimpleAction *action, GVariant *id, gpointer window)
{
  gboolean starts = g_str_equal (g_action_get_name (G_ACTION (action)), "rules");
  GtkWidget *home = go_to_root_page (window);
  TttRulesId rules;

  if (ttt_rules_find (g_variant_get_string (id, NULL), &rules) && rules != get_rules (window))
    gtk_widget_activate_action (home, starts ? "page.start" : "page.switch", "i", rules);
}

/* The window's accelerators come before those of an entry. */
static void
paste (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (GTK_IS_TEXT (focus))
    gtk_widget_activate_action (focus, "clipboard.paste", NULL);
  else
    gtk_widget_activate_action (go_to_root_page (window), "page.paste", NULL);
}

static void
tell (TttWindow *window, const char *text)
{
  ttt_toast_show (ttt_window_get_page (window)->toast, text, TTT_TOAST_LONG_SECONDS);
}

static void
seat (TttWindow *window, TttCard card, TttPlayerId id)
{
  ttt_session_seat (ttt_window_get_session (window), card, id);
  go_to_root_page (window);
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
  /* Translators: %s is a player’s name. “Removed” is the heading that they are now under. */
  g_autofree char *news = g_strdup_printf (_ ("%s is under Removed now, and can come back."), name);

  tell (window, problem != NULL ? problem : news);
}

static void
play_on (GSimpleAction *action, GVariant *id, gpointer window)
{
  g_autofree char *problem =
      ttt_session_play_on (ttt_window_get_session (window), g_variant_get_uint32 (id));

  if (problem != NULL)
    tell (window, problem);
  else
    go_to_root_page (window);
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

void
ttt_actions_install (TttWindow *window)
{
  static const GActionEntry entries[] = {
    { "back", go_back },
    { "learn", open_learn },
    { "my-games", open_my_games },
    { "lesson", open_lesson, "s" },
    { "puzzle", open_puzzle, "i" },
    { "retry-mistakes", retry_mistakes },
    { "past-game", open_past_game, "i" },
    { "new-game", new_game },
    { "rules", NULL, "s", "'classic'", change_rules },
    { "choose-rules", NULL, "s", "'classic'", change_rules },
    { "paste", paste },
    { "clear-games", clear_games },
    { "add-player", add_player, "s" },
    { "choose-player", choose_player, "s" },
    { "choose-opponent", choose_opponent, "s" },
    { "how-to-play", show_guide },
    { "shortcuts", show_shortcuts },
    { "about", show_about },
  };
  static const GActionEntry private_routes[] = {
    { "players", open_players },   { "remove-player", remove_player, "u" },
    { "play-on", play_on, "u" },   { "puzzles", open_puzzles },
    { "day", open_day, "u" },      { "practice", open_practice, "u" },
    { "show-best", pass_to_page },
  };
  g_autoptr (GSimpleActionGroup) routes = g_simple_action_group_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (routes), private_routes,
                                   G_N_ELEMENTS (private_routes), window);
  ttt_visiting_install (window, G_ACTION_MAP (routes));
  gtk_widget_insert_action_group (GTK_WIDGET (window), "go", G_ACTION_GROUP (routes));
  g_object_set_data (G_OBJECT (window), ROUTES, routes);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
  g_action_map_add_action_entries (G_ACTION_MAP (window), stand_ins, G_N_ELEMENTS (stand_ins),
                                   window);
}

static GSimpleAction *
find (TttWindow *window, const char *name)
{
  GAction *route = g_action_map_lookup_action (g_object_get_data (G_OBJECT (window), ROUTES), name);

  return G_SIMPLE_ACTION (route != NULL ? route
                                        : g_action_map_lookup_action (G_ACTION_MAP (window), name));
}

gboolean
ttt_actions_is_disabled (TttWindow *window, const char *name)
{
  GSimpleAction *action = find (window, name);

  return action != NULL && !g_action_get_enabled (G_ACTION (action));
}

void
ttt_actions_update (TttWindow *window)
{
  static const char *const not_on_a_visit[] = { "invite",          "join",   "network", "players",
                                                "choose-opponent", "play-on" };
  TttPage *page = ttt_window_get_page (window);
  const char *rules = ttt_rules[get_rules (window)].id;

  for (guint i = 0; i < G_N_ELEMENTS (stand_ins); i++)
    g_simple_action_set_enabled (find (window, stand_ins[i].name),
                                 ttt_page_can (page, stand_ins[i].name));
  for (guint i = 0; i < G_N_ELEMENTS (not_on_a_visit); i++)
    g_simple_action_set_enabled (find (window, not_on_a_visit[i]), !ttt_visiting_is_live (window));
  g_simple_action_set_enabled (find (window, "show-best"), ttt_page_can (page, "show-best"));
  g_simple_action_set_enabled (find (window, "back"), page != ttt_window_get_root_page (window));
  g_simple_action_set_state (find (window, "rules"), g_variant_new_string (rules));
  g_simple_action_set_state (find (window, "choose-rules"), g_variant_new_string (rules));
}
