#include "ttt-actions.h"

#include "ttt-clipboard.h"
#include "ttt-dialogs.h"
#include "ttt-speech.h"
#include "ttt-text.h"

static void
play (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  TttGame *game = ttt_window_get_game (window);
  const TttPosition *position = ttt_game_get_position (game);
  TttMove move = g_variant_get_int32 (parameter);

  if (ttt_game_is_persons_turn (game) && !ttt_game_play (game, move))
    ttt_speech_say (window,
                    ttt_text_describe_refusal (position, ttt_position_check (position, move)));
}

static void
new_game (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  TttGame *game = ttt_window_get_game (window);

  ttt_game_start (game, ttt_game_get_position (game)->rules);
}

static void
change_rules (GSimpleAction *action, GVariant *id, gpointer window)
{
  TttGame *game = ttt_window_get_game (window);
  TttRulesId rules;

  if (ttt_rules_find (g_variant_get_string (id, NULL), &rules) &&
      rules != ttt_game_get_position (game)->rules)
    ttt_game_start (game, rules);
}

static void
choose_rules (GSimpleAction *action, GVariant *id, gpointer window)
{
  TttRulesId rules;

  if (ttt_rules_find (g_variant_get_string (id, NULL), &rules))
    ttt_game_switch (ttt_window_get_game (window), rules);
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ttt_game_undo (ttt_window_get_game (window));
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ttt_game_redo (ttt_window_get_game (window));
}

static void
hint (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ttt_coach_session_request_hint (ttt_window_get_coach (window));
}

static void
review (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ttt_coach_session_open_review (ttt_window_get_coach (window));
}

static void
previous_move (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ttt_coach_session_step (ttt_window_get_coach (window), -1);
}

static void
next_move (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ttt_coach_session_step (ttt_window_get_coach (window), 1);
}

static void
try_from_here (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ttt_game_try_from (ttt_window_get_game (window),
                     ttt_coach_session_get_index (ttt_window_get_coach (window)));
}

static void
close_review (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ttt_coach_session_close (ttt_window_get_coach (window));
}

static void
copy (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ttt_clipboard_copy (window);
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ttt_clipboard_paste (window);
}

static void
reset_score (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ttt_dialogs_confirm_reset (window, ttt_window_get_keeper (window),
                             ttt_game_get_pairing (ttt_window_get_game (window)));
}

static void
show_guide (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ttt_dialogs_show_guide (window);
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ttt_dialogs_show_shortcuts (window);
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ttt_dialogs_show_about (window);
}

void
ttt_actions_install (TttWindow *window)
{
  static const GActionEntry entries[] = {
    { "play", play, "i" },
    { "new-game", new_game },
    { "rules", NULL, "s", "'classic'", change_rules },
    { "choose-rules", NULL, "s", "'classic'", choose_rules },
    { "undo", undo },
    { "redo", redo },
    { "hint", hint },
    { "review", review },
    { "previous-move", previous_move },
    { "next-move", next_move },
    { "try-from-here", try_from_here },
    { "close-review", close_review },
    { "copy", copy },
    { "paste", paste },
    { "reset-score", reset_score },
    { "how-to-play", show_guide },
    { "shortcuts", show_shortcuts },
    { "about", show_about },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
}

static GSimpleAction *
find (TttWindow *window, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), name));
}

void
ttt_actions_update (TttWindow *window)
{
  TttGame *game = ttt_window_get_game (window);
  TttCoachSession *coach = ttt_window_get_coach (window);
  const TttPosition *position = ttt_game_get_position (game);
  const struct
  {
    const char *name;
    gboolean enabled;
  } states[] = {
    { "play", !ttt_position_is_over (position) },
    { "undo", ttt_game_can_undo (game) },
    { "redo", ttt_game_can_redo (game) },
    { "hint", ttt_game_is_persons_turn (game) },
    { "review", ttt_position_is_over (position) },
    { "previous-move", ttt_coach_session_can_step (coach, -1) },
    { "next-move", ttt_coach_session_can_step (coach, 1) },
    { "try-from-here", ttt_coach_session_get_step (coach) != NULL },
    { "close-review", ttt_coach_session_is_reviewing (coach) },
    { "reset-score", !ttt_tally_is_empty (ttt_score_keeper_get_tally (
                         ttt_window_get_keeper (window), ttt_game_get_pairing (game))) },
  };

  for (guint i = 0; i < G_N_ELEMENTS (states); i++)
    g_simple_action_set_enabled (find (window, states[i].name), states[i].enabled);
  g_simple_action_set_state (find (window, "choose-rules"),
                             g_variant_new_string (ttt_position_get_rules (position)->id));
  g_simple_action_set_state (find (window, "rules"),
                             g_variant_new_string (ttt_position_get_rules (position)->id));
}

void
ttt_actions_set_accelerators (GtkApplication *application)
{
  static const struct
  {
    const char *action;
    const char *keys[3];
  } accelerators[] = {
    { "win.new-game", { "<Control>n" } },
    { "win.undo", { "<Control>z" } },
    { "win.redo", { "<Control><Shift>z", "<Control>y" } },
    { "win.hint", { "<Control>h" } },
    { "win.review", { "<Control>r" } },
    { "win.copy", { "<Control>c" } },
    { "win.paste", { "<Control>v" } },
    { "win.how-to-play", { "F1" } },
    { "win.shortcuts", { "<Control>question" } },
    { "app.quit", { "<Control>q", "<Control>w" } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (application, accelerators[i].action,
                                           accelerators[i].keys);
}
