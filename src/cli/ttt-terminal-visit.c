#include "ttt-terminal-visit.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <stdio.h>

#include "ttt-board-printer.h"
#include "ttt-entry.h"
#include "ttt-prompt.h"
#include "ttt-prose.h"
#include "ttt-terminal-game.h"
#include "ttt-text.h"
#include "ttt-visit-text.h"

typedef struct
{
  TttVisit *visit;
  gboolean has_news; /* Since the last question was put */
  gboolean is_quitting;
  TttVisitStage told_stage;
  gboolean has_shown_board;
  gboolean has_shown_ending;
} Terminal;

static const TttPosition *
get_position (const Terminal *self)
{
  return ttt_history_get_position (self->visit->match->history);
}

static TttTerminalGame
get_game (const Terminal *self)
{
  return (TttTerminalGame){ self->visit->match->history, self->visit->match->mark };
}

static TttSides
get_sides (const Terminal *self)
{
  TttSides sides = { self->visit->match->mark };

  sides.names[ttt_mark_other (sides.person)] = ttt_visit_text_name (&self->visit->friend);
  return sides;
}

static gboolean
is_over (const Terminal *self)
{
  return self->visit->match != NULL && ttt_position_is_over (get_position (self));
}

static void
tell_friends_move (const Terminal *self)
{
  const TttHistory *history = self->visit->match->history;
  TttPosition before = ttt_history_replay (history, ttt_history_get_cursor (history) - 1);

  if (before.turn != self->visit->match->mark)
    ttt_cli_say_take (
        ttt_text_describe_move (&before, ttt_position_get_last_move (get_position (self))));
}

static void
on_changed (Terminal *self, TttVisitEvent event)
{
  if (event == TTT_EVENT_NONE)
    return;
  self->has_news = TRUE;
  if (event == TTT_EVENT_MOVED)
    tell_friends_move (self);
  ttt_cli_say_take (ttt_visit_text_for_event (self->visit, event));
  if (event != TTT_EVENT_MOVED && event != TTT_EVENT_UNDONE && event != TTT_EVENT_STARTED)
    return;
  self->has_shown_board = self->has_shown_ending = FALSE;
  /* There is no prompt until the friend has moved, so say why. */
  if (!is_over (self) && get_position (self)->turn != self->visit->match->mark)
    ttt_cli_say_take (ttt_prose_end_heading_take (
        ttt_text_describe_turn (get_position (self)->turn, get_sides (self))));
}

static gboolean
on_signal (gpointer data)
{
  Terminal *self = data;

  self->has_news = self->is_quitting = TRUE;
  return G_SOURCE_CONTINUE;
}

/* NULL if there was news first. */
static char *
ask (Terminal *self, const char *question)
{
  gboolean is_at_end;
  char *entry;

  self->has_news = FALSE;
  entry = ttt_prompt_ask (question, &self->has_news, &is_at_end);
  self->is_quitting |= is_at_end;
  return entry;
}

static void
ask_consent (Terminal *self, void (*answer) (TttVisit *, gboolean))
{
  /* Translators: keep y and n; your language’s own letter for yes works too. */
  g_autofree char *question =
      ttt_prose_join_take (ttt_visit_text_describe (self->visit), g_strdup (_ ("Accept? (y/n)")));
  g_autofree char *entry = ask (self, question);

  if (entry != NULL)
    answer (self->visit, ttt_entry_is_yes (entry));
}

static const char *
get_instructions (void)
{
  /* Translators: use the same words as for the commands undo, new and quit. The names
     of the rules must stay in English. */
  return _ ("Type a square as the board shows it, or undo, new or quit. For other rules, type "
            "classic, misere, vanishing or ultimate.");
}

static void
obey (Terminal *self, const char *entry)
{
  TttCommand command = ttt_entry_find_command (entry);
  TttMove move = ttt_entry_read_move (entry, get_position (self), FALSE);
  TttRefusal refusal = ttt_position_check (get_position (self), move);
  TttRulesId rules = get_position (self)->rules;

  if (command == TTT_COMMAND_QUIT)
    ttt_visit_leave (self->visit);
  else if (command == TTT_COMMAND_HINT)
    puts (_ ("There are no hints against a friend."));
  else if (command == TTT_COMMAND_UNDO &&
           !ttt_match_can_undo (self->visit->match, get_game (self).person))
    puts (_ ("There is nothing to undo."));
  else if (command != TTT_COMMAND_NONE || ttt_rules_find (entry, &rules))
    ttt_visit_ask (self->visit, command == TTT_COMMAND_UNDO ? TTT_VERB_UNDO : TTT_VERB_NEW, rules);
  else if (refusal == TTT_MOVE_ALLOWED)
    ttt_visit_play (self->visit, move);
  else
    puts (refusal == TTT_MOVE_NO_SUCH_SQUARE
              ? get_instructions ()
              : ttt_text_describe_refusal (get_position (self), refusal));
  if (ttt_match_is_asking (self->visit->match))
    ttt_cli_say_take (ttt_visit_text_describe (self->visit));
}

static void
take_turn (Terminal *self)
{
  g_autofree char *turn =
      ttt_text_describe_turn (get_position (self)->turn, (TttSides){ TTT_MARK_NONE });
  g_autofree char *question = g_strconcat (turn, ">", NULL);
  g_autofree char *entry = NULL;

  if (!self->has_shown_board)
    {
      ttt_board_printer_print (get_position (self), FALSE);
      ttt_cli_say_take (ttt_text_describe_task (get_position (self)));
    }
  self->has_shown_board = TRUE;
  if ((entry = ask (self, question)) != NULL)
    obey (self, entry);
}

static void
show_ending (Terminal *self)
{
  TttTerminalGame game = get_game (self);

  if (!self->has_shown_ending)
    ttt_terminal_game_show_ending (&game, get_sides (self));
  self->has_shown_ending = TRUE;
}

static void
offer_another (Terminal *self)
{
  g_autofree char *entry = NULL;

  show_ending (self);
  entry = ask (self, ttt_terminal_game_get_offer ());
  if (entry != NULL && (*entry == '\0' || ttt_entry_is_yes (entry)))
    obey (self, "new");
  else if (entry != NULL)
    ttt_visit_leave (self->visit);
}

static void
tell_stage (Terminal *self)
{
  TttVisit *visit = self->visit;
  g_autofree char *side = NULL;

  if (visit->stage == self->told_stage || visit->stage == TTT_VISIT_AWAITING_ACCEPT)
    return;
  if (visit->stage != TTT_VISIT_PLAYING)
    ttt_cli_say_take (ttt_visit_text_describe (visit));
  else if (self->told_stage == TTT_VISIT_RECONNECTING)
    puts (ttt_visit_text_for_reconnected ());
  else
    {
      side = ttt_visit_text_introduce (visit);
      printf ("%s\n%s\n", side, get_instructions ());
    }
  self->told_stage = visit->stage;
}

/* Returns FALSE if there is nothing to do but wait. */
static gboolean
act (Terminal *self)
{
  const TttMatch *match = self->visit->match;
  gboolean is_knocked = self->visit->stage == TTT_VISIT_AWAITING_ACCEPT;

  if (!is_knocked && (self->visit->stage != TTT_VISIT_PLAYING || ttt_match_is_asking (match)))
    return FALSE;
  if (is_knocked)
    ask_consent (self, ttt_visit_answer_caller);
  else if (is_over (self) && !ttt_cli_is_on_terminal ())
    {
      if (!ttt_match_is_delivered (match))
        return FALSE;
      ttt_visit_leave (self->visit);
    }
  else if (ttt_match_is_asked (match))
    ask_consent (self, ttt_visit_answer);
  else if (is_over (self))
    offer_another (self);
  else if (get_position (self)->turn == match->mark)
    take_turn (self);
  else
    return FALSE;
  return TRUE;
}

static TttExit
finish (Terminal *self)
{
  g_autofree char *reason =
      ttt_visit_has_ended (self->visit) ? ttt_visit_text_describe (self->visit) : NULL;

  if (!is_over (self))
    return reason != NULL ? ttt_cli_fail (TTT_EXIT_REFUSED, "%s", reason) : TTT_EXIT_OK;
  show_ending (self);
  if (ttt_cli_is_on_terminal ())
    ttt_cli_say_take (g_steal_pointer (&reason));
  return TTT_EXIT_OK;
}

TttExit
ttt_terminal_visit_run (TttVisit *visit)
{
  Terminal self = { visit };
  gulong handler = g_signal_connect_swapped (visit, "changed", G_CALLBACK (on_changed), &self);
  /* So that the friend is told. */
  guint signals[] = { g_unix_signal_add (SIGINT, on_signal, &self),
                      g_unix_signal_add (SIGTERM, on_signal, &self),
                      g_unix_signal_add (SIGHUP, on_signal, &self) };

  while (!ttt_visit_has_ended (visit) && !self.is_quitting)
    {
      tell_stage (&self);
      if (!act (&self) && fflush (stdout) == 0)
        g_main_context_iteration (NULL, TRUE);
      self.is_quitting |= ferror (stdout) != 0;
    }
  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    g_source_remove (signals[i]);
  g_signal_handler_disconnect (visit, handler);
  return finish (&self);
}
