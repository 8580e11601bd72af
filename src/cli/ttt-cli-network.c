/* The host and join commands, which play a friend on another computer. */

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <unistd.h>

#include "ttt-address.h"
#include "ttt-cli.h"
#include "ttt-prose.h"
#include "ttt-terminal.h"
#include "ttt-visit-text.h"

enum
{
  BROWSE_MILLISECONDS = 3000,
};

typedef struct
{
  TttVisit *visit;
  gboolean has_event;  /* Each question clears this. */
  gboolean is_waiting; /* No question stands, so any change at all is an event. */
  gboolean is_quitting;
  TttVisitStage told_stage;
  gboolean has_shown_board;
  gboolean has_shown_ending;
  char line[TTT_TERMINAL_MAX_ENTRY_BYTES + 1]; /* Half a line is kept for the next question. */
  gsize line_length;
  gboolean is_line_whole;
} Game;

static const TttPosition *
get_position (const Game *self)
{
  return ttt_history_get_position (self->visit->match->history);
}

static TttSides
get_sides (const Game *self)
{
  TttSides sides = { self->visit->match->mark };

  sides.names[ttt_mark_other (sides.person)] = ttt_visit_text_name (&self->visit->friend);
  return sides;
}

static gboolean
is_over (const Game *self)
{
  return self->visit->match != NULL && ttt_position_is_over (get_position (self));
}

static void
tell_friends_move (const Game *self)
{
  const TttHistory *history = self->visit->match->history;
  TttPosition before = ttt_history_replay (history, ttt_history_get_cursor (history) - 1);

  if (before.turn != self->visit->match->mark)
    ttt_terminal_say_take (
        ttt_text_describe_move (&before, ttt_position_get_last_move (get_position (self))));
}

static void
on_changed (Game *self, TttVisitEvent event)
{
  self->has_event |= event != TTT_EVENT_NONE || self->is_waiting;
  if (event == TTT_EVENT_MOVED)
    tell_friends_move (self);
  ttt_terminal_say_take (ttt_visit_text_for_event (self->visit, event));
  if (event != TTT_EVENT_MOVED && event != TTT_EVENT_UNDONE && event != TTT_EVENT_STARTED)
    return;
  self->has_shown_board = self->has_shown_ending = FALSE;
  /* There is no prompt until the friend has moved, so say why. */
  if (!is_over (self) && get_position (self)->turn != self->visit->match->mark)
    ttt_terminal_say_take (ttt_prose_end_heading_take (
        ttt_text_describe_turn (get_position (self)->turn, get_sides (self))));
}

static gboolean
on_signal (gpointer data)
{
  Game *self = data;

  self->has_event = self->is_quitting = TRUE;
  return G_SOURCE_CONTINUE;
}

static gboolean
read_byte (int descriptor, GIOCondition condition, gpointer data)
{
  Game *self = data;
  char c = '\n';

  self->is_quitting |= read (descriptor, &c, 1) != 1 && self->line_length == 0;
  self->is_line_whole = c == '\n';
  if (!self->is_line_whole && self->line_length < sizeof self->line)
    self->line[self->line_length++] = c;
  return G_SOURCE_CONTINUE;
}

/* Shows any @question, and runs the main context until a line is typed. It reads no byte beyond
 * that line. Returns the tidied entry, or NULL if an event or the end of the input comes first. */
static char *
ask (Game *self, const char *question)
{
  /* The network goes first, so that a line does not answer a question that no longer stands. */
  guint watch =
      g_unix_fd_add_full (G_PRIORITY_LOW, STDIN_FILENO, G_IO_IN | G_IO_HUP, read_byte, self, NULL);
  char *entry = NULL;

  if (question != NULL)
    printf ("%s ", question);
  fflush (stdout);
  self->is_waiting = question == NULL;
  self->has_event = self->is_line_whole = FALSE;
  while (!self->is_line_whole && !self->has_event)
    g_main_context_iteration (NULL, TRUE);
  g_source_remove (watch);
  if (self->is_line_whole && !self->is_quitting)
    {
      entry = ttt_terminal_tidy (self->line, self->line_length);
      self->line_length = 0;
    }
  /* Only a terminal echoes the Enter key that ends the prompt's line. */
  if (question != NULL && (entry == NULL || !isatty (STDIN_FILENO)))
    putchar ('\n');
  return entry;
}

static void
ask_consent (Game *self, void (*answer) (TttVisit *, gboolean))
{
  /* Translators: keep y and n; your language’s own letter for yes works too. */
  g_autofree char *question =
      ttt_prose_join_take (ttt_visit_text_describe (self->visit), g_strdup (_ ("Accept? (y/n)")));
  g_autofree char *entry = ask (self, question);

  /* This question takes the place of “Play again?”, where Enter alone means yes. */
  if (entry != NULL)
    answer (self->visit,
            ttt_terminal_is_yes (entry) || (*entry == '\0' && is_over (self) &&
                                            self->visit->match->request.verb == TTT_VERB_NEW));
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
run_entry (Game *self, const char *entry)
{
  TttCommand command = ttt_terminal_find_command (entry);
  TttMove move = ttt_terminal_read_move (entry, get_position (self), FALSE);
  TttRefusal refusal = ttt_position_check (get_position (self), move);
  TttRulesId rules = get_position (self)->rules;

  if (command == TTT_COMMAND_QUIT)
    ttt_visit_leave (self->visit);
  else if (command == TTT_COMMAND_HINT)
    puts (_ ("There are no hints against a friend."));
  else if (command == TTT_COMMAND_UNDO &&
           !ttt_match_can_undo (self->visit->match, self->visit->match->mark))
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
    ttt_terminal_say_take (ttt_visit_text_describe (self->visit));
}

static void
take_turn (Game *self)
{
  g_autofree char *turn =
      ttt_text_describe_turn (get_position (self)->turn, (TttSides){ TTT_MARK_NONE });
  g_autofree char *question = g_strconcat (turn, ">", NULL);
  g_autofree char *entry = NULL;

  if (!self->has_shown_board)
    ttt_terminal_show_turn (get_position (self), FALSE);
  self->has_shown_board = TRUE;
  if ((entry = ask (self, question)) != NULL)
    run_entry (self, entry);
}

static void
show_ending (Game *self)
{
  if (!self->has_shown_ending)
    ttt_terminal_show_ending (self->visit->match->history, FALSE, get_sides (self), FALSE);
  self->has_shown_ending = TRUE;
}

static void
offer_another (Game *self)
{
  g_autofree char *entry = NULL;

  show_ending (self);
  entry = ask (self, ttt_terminal_get_play_again ());
  if (entry != NULL && (*entry == '\0' || ttt_terminal_is_yes (entry)))
    run_entry (self, "new");
  else if (entry != NULL)
    ttt_visit_leave (self->visit);
}

static void
tell_stage (Game *self)
{
  TttVisit *visit = self->visit;
  g_autofree char *side = NULL;

  if (visit->stage == self->told_stage || visit->stage == TTT_VISIT_AWAITING_ACCEPT)
    return;
  if (visit->stage != TTT_VISIT_PLAYING)
    ttt_terminal_say_take (ttt_visit_text_describe (visit));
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
act (Game *self)
{
  const TttMatch *match = self->visit->match;
  gboolean is_awaiting_accept = self->visit->stage == TTT_VISIT_AWAITING_ACCEPT;

  if (!is_awaiting_accept &&
      (self->visit->stage != TTT_VISIT_PLAYING || ttt_match_is_asking (match)))
    return FALSE;
  if (is_awaiting_accept)
    ask_consent (self, ttt_visit_answer_caller);
  else if (is_over (self) && !ttt_terminal_is_interactive ())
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

/* What a person types meanwhile is answered at once. A pipe's lines are kept for the questions. */
static void
wait_for_friend (Game *self)
{
  g_autofree char *entry = NULL;

  if (isatty (STDIN_FILENO))
    entry = ask (self, NULL);
  else
    g_main_context_iteration (NULL, TRUE);
  if (entry != NULL && ttt_terminal_find_command (entry) == TTT_COMMAND_QUIT)
    ttt_visit_leave (self->visit);
  else if (entry != NULL)
    /* Translators: use the same word as for the command quit. */
    puts (_ ("Wait for your friend, or type quit."));
}

static TttExit
finish (Game *self)
{
  g_autofree char *reason =
      ttt_visit_has_ended (self->visit) ? ttt_visit_text_describe (self->visit) : NULL;

  if (!is_over (self))
    return reason != NULL ? ttt_cli_fail (TTT_EXIT_REFUSED, "%s", reason) : TTT_EXIT_OK;
  show_ending (self);
  if (ttt_terminal_is_interactive ())
    ttt_terminal_say_take (g_steal_pointer (&reason));
  return TTT_EXIT_OK;
}

/* Runs a @visit that is inviting or calling until it ends. A piped one leaves after one game. */
static TttExit
run_visit (TttVisit *visit)
{
  Game self = { visit };
  gulong handler = g_signal_connect_swapped (visit, "changed", G_CALLBACK (on_changed), &self);
  /* These signals are caught so that the friend is told. */
  guint signals[] = { g_unix_signal_add (SIGINT, on_signal, &self),
                      g_unix_signal_add (SIGTERM, on_signal, &self),
                      g_unix_signal_add (SIGHUP, on_signal, &self) };

  while (!ttt_visit_has_ended (visit) && !self.is_quitting)
    {
      tell_stage (&self);
      if (!act (&self) && fflush (stdout) == 0)
        wait_for_friend (&self);
      self.is_quitting |= ferror (stdout) != 0;
    }
  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    g_source_remove (signals[i]);
  g_signal_handler_disconnect (visit, handler);
  return finish (&self);
}

static gboolean
parse_address (const char *text, GInetAddress **address)
{
  *address = text != NULL ? g_inet_address_new_from_string (text) : NULL;
  return text == NULL || *address != NULL ||
         ttt_cli_reject ("--address", text,
                         _ ("an address of this computer, such as 192.168.1.20"));
}

static void
print_addresses (TttVisit *visit)
{
  g_auto (GStrv) addresses = ttt_address_list_own (visit->address, visit->port);

  puts (ttt_visit_text_for_addresses (*addresses != NULL));
  for (char **address = addresses; *address != NULL; address++)
    printf ("  %s\n", *address);
}

TttExit
ttt_cli_host (char **arguments)
{
  g_autofree char *name = NULL;
  g_autofree char *rules_text = NULL;
  g_autofree char *address_text = NULL;
  g_autofree char *port_text = NULL;
  const GOptionEntry entries[] = {
    TTT_CLI_NAME_OPTION (&name),
    TTT_CLI_RULES_OPTION (&rules_text),
    { "address", 0, 0, G_OPTION_ARG_FILENAME, &address_text, N_ ("Listen on this address alone"),
      "ADDRESS" },
    { "port", 0, 0, G_OPTION_ARG_FILENAME, &port_text,
      N_ ("Listen on this port (default: 7711, or any free one)"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GInetAddress) address = NULL;
  g_autoptr (TttVisit) visit = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *problem = NULL;
  TttRulesId rules = TTT_RULES_CLASSIC;
  TttPlayer me = { 0 };
  guint32 port = 0;

  if (!ttt_cli_parse (arguments, entries, NULL, 0, NULL) || !ttt_cli_parse_name (name, &me) ||
      !ttt_cli_parse_rules (rules_text, &rules) || !parse_address (address_text, &address) ||
      !ttt_cli_parse_number ("--port", port_text, 0, G_MAXUINT16, &port))
    return TTT_EXIT_WRONG_CALL;
  visit = ttt_visit_new (&me, TTT_TICK_MS);
  if (!ttt_visit_invite (visit, rules, address, port_text != NULL ? (int) port : -1, &error))
    {
      problem = ttt_visit_text_for_listen_error (error);
      return ttt_cli_fail (TTT_EXIT_REFUSED, "%s", problem);
    }
  print_addresses (visit);
  return run_visit (visit);
}

static void
raise_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

static void
ignore_change (gpointer owner)
{
}

/* Returns NULL if Avahi is missing. */
static GPtrArray *
browse (void)
{
  TttBrowser *browser = ttt_browser_new (ignore_change, NULL);
  gboolean is_time = FALSE;
  guint timer = g_timeout_add_once (BROWSE_MILLISECONDS, raise_flag, &is_time);
  GPtrArray *found;

  puts (_ ("Looking for friends who are inviting…"));
  fflush (stdout);
  while (!is_time && !ttt_browser_is_avahi_missing (browser))
    g_main_context_iteration (NULL, TRUE);
  if (!is_time)
    g_source_remove (timer);
  found = ttt_browser_is_avahi_missing (browser) ? NULL : ttt_browser_list (browser);
  ttt_browser_free (browser);
  return found;
}

/* Returns NULL if the player chooses none. */
static const TttInvitation *
choose (const GPtrArray *found)
{
  Game no_game = { 0 };
  guint64 number = 1;

  for (guint i = 0; i < found->len; i++)
    {
      const TttInvitation *each = found->pdata[i];

      printf ("  %u  %s · %s\n", i + 1, ttt_visit_text_name (&each->host),
              ttt_text_introduce_rules (each->rules));
    }
  for (gboolean has_chosen = found->len == 1; !has_chosen;)
    {
      g_autofree char *entry = ask (&no_game, _ ("Which friend? Type a number:"));

      if (entry == NULL || ttt_terminal_find_command (entry) == TTT_COMMAND_QUIT)
        return NULL;
      has_chosen = g_ascii_string_to_unsigned (entry, 10, 1, found->len, &number, NULL);
    }
  return found->pdata[number - 1];
}

static TttExit
find_and_join (TttVisit *visit)
{
  g_autoptr (GPtrArray) found = browse ();
  const TttInvitation *chosen;

  if (found == NULL)
    return ttt_cli_fail (TTT_EXIT_REFUSED, "%s", ttt_visit_text_for_no_avahi ());
  if (found->len == 0)
    return ttt_cli_fail (TTT_EXIT_REFUSED, "%s", ttt_visit_text_for_nobody ());
  if ((chosen = choose (found)) == NULL)
    return TTT_EXIT_OK;
  ttt_visit_join_discovered (visit, (const char *const *) chosen->addresses->pdata);
  return run_visit (visit);
}

TttExit
ttt_cli_join (char **arguments)
{
  const char *summary =
      _ ("Joins a friend who is inviting. With no ADDRESS, it looks for one on this network.");
  g_autofree char *name = NULL;
  const GOptionEntry entries[] = { TTT_CLI_NAME_OPTION (&name), G_OPTION_ENTRY_NULL };
  g_autoptr (TttVisit) visit = NULL;
  TttPlayer me = { 0 };

  if (!ttt_cli_parse (arguments, entries, "[ADDRESS]", 1, summary) ||
      !ttt_cli_parse_name (name, &me))
    return TTT_EXIT_WRONG_CALL;
  visit = ttt_visit_new (&me, TTT_TICK_MS);
  if (arguments[1] == NULL)
    return find_and_join (visit);
  ttt_visit_join (visit, arguments[1]);
  return run_visit (visit);
}
