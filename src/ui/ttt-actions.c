#include "ttt-actions.h"

#include <glib/gi18n.h>

#include "ttt-dialog.h"
#include "ttt-help.h"
#include "ttt-next-step.h"
#include "ttt-page-actions.h"
#include "ttt-review-actions.h"
#include "ttt-text.h"

static TttSession *
get_session (const TttActions *self)
{
  return ttt_navigator_get_session (self->navigator);
}

static TttRulesId
get_rules (const TttActions *self)
{
  return ttt_session_get_pairing (get_session (self)).rules;
}

/* An action that starts or picks a game means the one in progress, from any page. */
static void
go_home (const TttActions *self)
{
  ttt_navigator_go_to (self->navigator, TTT_PAGE_PLAY);
}

static gboolean
is_on (const TttActions *self, TttPage page)
{
  return ttt_navigator_get_page (self->navigator) == page;
}

static void
play (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const TttActions *self = data;
  TttMove move = g_variant_get_int32 (parameter);

  if (is_on (self, TTT_PAGE_EXERCISE))
    ttt_attempt_play (ttt_navigator_get_attempt (self->navigator), move);
  else if (!ttt_session_play (get_session (self), move) &&
           ttt_session_is_persons_turn (get_session (self)))
    ttt_navigator_refuse (self->navigator,
                          ttt_position_check (ttt_navigator_get_position (self->navigator), move));
}

static void
take_next_step (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const TttActions *self = data;

  ttt_next_step_take (get_session (self));
}

static void
new_game (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const TttActions *self = data;

  go_home (self);
  ttt_game_start (get_session (self)->game, get_rules (self));
}

static void
start_rules (GSimpleAction *action, GVariant *id, gpointer data)
{
  const TttActions *self = data;
  TttRulesId rules;

  go_home (self);
  if (ttt_rules_find (g_variant_get_string (id, NULL), &rules) && rules != get_rules (self))
    ttt_game_start (get_session (self)->game, rules);
}

static void
choose_rules (GSimpleAction *action, GVariant *id, gpointer data)
{
  const TttActions *self = data;
  TttRulesId rules;

  go_home (self);
  if (ttt_rules_find (g_variant_get_string (id, NULL), &rules))
    ttt_session_switch (get_session (self), rules);
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const TttActions *self = data;

  ttt_session_undo (get_session (self));
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const TttActions *self = data;

  ttt_session_redo (get_session (self));
}

static void
hint (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const TttActions *self = data;

  if (is_on (self, TTT_PAGE_EXERCISE))
    {
      ttt_attempt_request_hint (ttt_navigator_get_attempt (self->navigator));
      return;
    }
  ttt_session_hint (get_session (self));
}

static void
try_from_here (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const TttActions *self = data;

  ttt_game_try_from (get_session (self)->game, ttt_coach_get_index (get_session (self)->coach));
}

static void
close_review (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const TttActions *self = data;

  if (is_on (self, TTT_PAGE_PAST_GAME))
    ttt_navigator_go_back (self->navigator);
  else
    ttt_coach_close (get_session (self)->coach);
}

static void
copy (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const TttActions *self = data;

  ttt_clipboard_copy (self->clipboard, ttt_game_get_history (get_session (self)->game));
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const TttActions *self = data;

  go_home (self);
  ttt_clipboard_paste (self->clipboard);
}

static char *
describe_reset (TttPairing pairing)
{
  const char *rules = _ (ttt_rules[pairing.rules].name);

  if (!ttt_pairing_has_computer (pairing))
    return g_strdup_printf (
        /* Translators: %s is a rule set, such as Classic. */
        _ ("The %s score for two people goes back to zero. All other scores stay."), rules);
  return g_strdup_printf (
      /* Translators: a rule set, such as Classic, then a level, such as Medium. */
      _ ("The %1$s score against %2$s goes back to zero. All other scores stay."), rules,
      ttt_text_name_level (pairing.opponent.level, pairing.rules));
}

static void
on_reset_confirmed (TttActions *self)
{
  ttt_game_reset_score (ttt_navigator_get_profile (self->navigator)->game, self->resetting);
}

static void
reset_score (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TttActions *self = data;
  g_autofree char *question = describe_reset (ttt_session_get_pairing (get_session (self)));
  /* Translators: “Reset” is the button that sets the score back to zero. */
  GObject *button =
      ttt_dialog_confirm (GTK_WIDGET (self->window), _ ("Reset Score?"), question, _ ("Reset"));

  if (button == NULL)
    return;
  self->resetting = ttt_session_get_pairing (get_session (self));
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_reset_confirmed), self);
}

static void
clear_games (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const TttActions *self = data;
  GObject *button =
      ttt_dialog_confirm (GTK_WIDGET (self->window), _ ("Clear Recent Games?"),
                          _ ("Your recent games will be gone for good. Your stars, your "
                             "scores and the mistakes to try again stay."),
                          _ ("Clear"));

  if (button != NULL)
    g_signal_connect_object (button, "clicked", G_CALLBACK (ttt_past_games_clear),
                             ttt_navigator_get_profile (self->navigator)->past_games,
                             G_CONNECT_SWAPPED);
}

static void
show_guide (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const TttActions *self = data;

  ttt_help_show_guide (self->window, ttt_navigator_get_position (self->navigator)->rules);
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const TttActions *self = data;

  ttt_help_show_shortcuts (self->window);
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const TttActions *self = data;

  ttt_help_show_about (self->window);
}

void
ttt_actions_install (TttActions *self)
{
  static const GActionEntry entries[] = {
    { "play", play, "i" },
    { "new-game", new_game },
    { "rules", NULL, "s", "'classic'", start_rules },
    { "choose-rules", NULL, "s", "'classic'", choose_rules },
    { "next-step", take_next_step },
    { "undo", undo },
    { "redo", redo },
    { "hint", hint },
    { "try-from-here", try_from_here },
    { "close-review", close_review },
    { "copy", copy },
    { "paste", paste },
    { "reset-score", reset_score },
    { "clear-games", clear_games },
    { "how-to-play", show_guide },
    { "shortcuts", show_shortcuts },
    { "about", show_about },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self->window), entries, G_N_ELEMENTS (entries),
                                   self);
  ttt_review_actions_install (self->window, self->navigator);
  ttt_page_actions_install (self->window, self->navigator);
}

static GSimpleAction *
find (const TttActions *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->window), name));
}

void
ttt_actions_update (const TttActions *self)
{
  g_autofree char *step = ttt_next_step_describe (get_session (self));
  gboolean has_game = ttt_navigator_shows_game (self->navigator);
  gboolean has_task = is_on (self, TTT_PAGE_EXERCISE) && !ttt_navigator_is_solved (self->navigator);
  gboolean over = ttt_position_is_over (ttt_game_get_position (get_session (self)->game));
  gboolean has_step = ttt_coach_get_step (get_session (self)->coach) != NULL;
  gboolean has_earlier_mistake = ttt_coach_can_go_to_mistake (get_session (self)->coach, -1);
  const char *rules =
      ttt_rules[ttt_game_get_position (ttt_navigator_get_profile (self->navigator)->game)->rules]
          .id;
  const struct
  {
    const char *name;
    gboolean enabled;
  } states[] = {
    { "back", !is_on (self, TTT_PAGE_PLAY) },
    { "next-exercise", is_on (self, TTT_PAGE_EXERCISE) },
    { "play", has_task || (has_game && (!over || has_step)) },
    { "undo", has_game && ttt_session_can_undo (get_session (self)) },
    { "redo", has_game && ttt_game_can_redo (get_session (self)->game) },
    { "hint", has_task || (has_game && ttt_session_is_persons_turn (get_session (self))) },
    { "review", has_game && over },
    { "copy", has_game },
    { "previous-move", ttt_coach_can_step (get_session (self)->coach, -1) },
    { "next-move", ttt_coach_can_step (get_session (self)->coach, 1) },
    { "go-to-move", has_step },
    { "previous-mistake", has_earlier_mistake },
    { "next-mistake",
      has_earlier_mistake || ttt_coach_can_go_to_mistake (get_session (self)->coach, 1) },
    { "show-me", ttt_coach_can_show_me (get_session (self)->coach) },
    { "try-from-here", has_step },
    { "close-review",
      is_on (self, TTT_PAGE_PAST_GAME) || ttt_coach_is_reviewing (get_session (self)->coach) },
    { "reset-score", is_on (self, TTT_PAGE_PLAY) &&
                         !ttt_tally_is_empty (ttt_navigator_get_tally (self->navigator)) },
    { "next-step", is_on (self, TTT_PAGE_PLAY) && step != NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (states); i++)
    g_simple_action_set_enabled (find (self, states[i].name), states[i].enabled);
  g_simple_action_set_state (find (self, "rules"), g_variant_new_string (rules));
  g_simple_action_set_state (find (self, "choose-rules"), g_variant_new_string (rules));
}
