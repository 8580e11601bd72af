#include "ttt-session.h"

#include <string.h>

#include "ttt-seat.h"

G_DEFINE_FINAL_TYPE (TttSession, ttt_session, G_TYPE_OBJECT)

enum
{
  PROP_COMPUTER = 1,
  PROP_LEVEL,
  PROP_PLAY_AS,
  PROP_FIRST_MOVE,
  PROP_USUAL_FIRST_MOVE,
  N_PROPS,
};

G_STATIC_ASSERT ((int) N_PROPS == (int) TTT_SESSION_N_PROPERTIES);

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

/* Their nicks are the values that GSettings stores. */
static GType ttt_level_get_type (void);
static GType ttt_mark_get_type (void);
static GType ttt_first_move_get_type (void);

G_DEFINE_ENUM_TYPE (TttLevel,
                    ttt_level,
                    G_DEFINE_ENUM_VALUE (TTT_LEVEL_EASY, "easy"),
                    G_DEFINE_ENUM_VALUE (TTT_LEVEL_MEDIUM, "medium"),
                    G_DEFINE_ENUM_VALUE (TTT_LEVEL_HARD, "hard"),
                    G_DEFINE_ENUM_VALUE (TTT_LEVEL_EXPERT, "expert"),
                    G_DEFINE_ENUM_VALUE (TTT_LEVEL_MASTER, "master"),
                    G_DEFINE_ENUM_VALUE (TTT_LEVEL_PERFECT, "perfect"))

G_DEFINE_ENUM_TYPE (TttMark,
                    ttt_mark,
                    G_DEFINE_ENUM_VALUE (TTT_MARK_X, "x"),
                    G_DEFINE_ENUM_VALUE (TTT_MARK_O, "o"))

G_DEFINE_ENUM_TYPE (TttFirstMove,
                    ttt_first_move,
                    G_DEFINE_ENUM_VALUE (TTT_FIRST_MOVE_X, "x"),
                    G_DEFINE_ENUM_VALUE (TTT_FIRST_MOVE_O, "o"),
                    G_DEFINE_ENUM_VALUE (TTT_FIRST_MOVE_TAKE_TURNS, "take-turns"))

static const TttSeat *get_seat (TttSession *self);

/* What is on the board */

static TttRecord *
get_record (TttSession *self)
{
  return self->table->games[self->table->shown];
}

const TttRecord *
ttt_session_get_record (TttSession *self)
{
  return get_record (self);
}

const TttHistory *
ttt_session_get_history (TttSession *self)
{
  return get_record (self)->history;
}

const TttPosition *
ttt_session_get_position (TttSession *self)
{
  return ttt_record_get_position (get_record (self));
}

static gboolean
is_over (TttSession *self)
{
  return ttt_record_is_over (get_record (self));
}

/* The table that has the first player's level. */
static TttTable *
get_own_table (TttSession *self)
{
  return self->household != NULL && ttt_session_is_persistent (self)
             ? ttt_state_get_table (self->household->state, self->table->players[0], TTT_GUEST)
             : self->table;
}

TttLevel
ttt_session_get_level (TttSession *self)
{
  return get_own_table (self)->level;
}

TttPairing
ttt_session_get_pairing (TttSession *self)
{
  TttRulesId rules = self->table->shown;

  return (TttPairing){ rules, self->table->opponent,
                       ttt_rules_get_level (rules, ttt_session_get_level (self))->level };
}

const TttPlayer *
ttt_session_get_player (TttSession *self, TttCard card)
{
  if (card == TTT_CARD_FIRST)
    return &self->players[0];
  return card == TTT_CARD_SECOND && ttt_table_is_pair (self->table) ? &self->players[1] : NULL;
}

TttMark
ttt_session_get_person (TttSession *self)
{
  return self->table->opponent == TTT_SEAT_PERSON ? TTT_MARK_NONE : get_record (self)->person;
}

TttMark
ttt_session_get_mark (TttSession *self, TttCard card)
{
  TttMark first = ttt_table_get_first_mark (self->table, ttt_session_get_pairing (self));

  if (card == TTT_CARD_DRAWS)
    return TTT_MARK_NONE;
  return card == TTT_CARD_FIRST ? first : ttt_mark_other (first);
}

TttSides
ttt_session_get_sides (TttSession *self)
{
  gboolean is_pair = ttt_table_is_pair (self->table);
  TttMark mark = ttt_session_get_mark (self, TTT_CARD_FIRST);
  TttSides sides = { ttt_session_get_person (self) };

  /* Nobody gets the credit for a game that others played. */
  if (is_over (self) && ttt_session_get_ending_card (self) == TTT_N_CARDS)
    return sides;
  if (is_pair || *self->players[0].name != '\0')
    sides.names[mark] = ttt_player_get_name (&self->players[0]);
  if (is_pair)
    sides.names[ttt_mark_other (mark)] = ttt_player_get_name (&self->players[1]);
  return sides;
}

TttEnding
ttt_session_get_ending (TttSession *self)
{
  const TttRecord *record = get_record (self);
  TttMark winner = ttt_position_get_winner (ttt_record_get_position (record));
  TttMark person = record->by_message ? record->person : ttt_session_get_person (self);

  if (winner == TTT_MARK_NONE)
    return is_over (self) ? TTT_ENDING_DRAW : TTT_ENDING_NONE;
  return ttt_mark_other (winner) == person ? TTT_ENDING_DEFEAT : TTT_ENDING_TRIUMPH;
}

TttCard
ttt_session_get_ending_card (TttSession *self)
{
  const TttRecord *record = get_record (self);

  if (!is_over (self) || (ttt_record_is_played_in (record) &&
                          !ttt_pairing_equal (record->pairing, ttt_session_get_pairing (self))))
    return TTT_N_CARDS;
  return ttt_table_get_card (self->table, ttt_session_get_pairing (self));
}

const TttTally *
ttt_session_get_tally (TttSession *self)
{
  return ttt_table_get_tally (self->table, ttt_session_get_pairing (self));
}

gboolean
ttt_session_counts (TttSession *self)
{
  return ttt_record_will_count (get_record (self), ttt_session_get_pairing (self));
}

gboolean
ttt_session_ends_match (TttSession *self)
{
  return is_over (self) && ttt_session_counts (self) &&
         ttt_tally_has_match_winner (ttt_session_get_tally (self));
}

int
ttt_session_count_race_wins (TttSession *self, TttCard card)
{
  const TttTally *tally = ttt_session_get_tally (self);

  return !ttt_tally_has_match_winner (tally) || ttt_session_ends_match (self) ? tally->race[card]
                                                                              : 0;
}

gboolean
ttt_session_has_helper (TttSession *self, TttCard card)
{
  const TttPlayer *player = ttt_session_get_player (self, card);

  return player != NULL && player->helper == TTT_HELPER_ON && self->visit == NULL;
}

gboolean
ttt_session_is_helping (TttSession *self)
{
  gboolean is_first =
      ttt_session_get_position (self)->turn == ttt_session_get_mark (self, TTT_CARD_FIRST);

  return !is_over (self) &&
         ttt_session_has_helper (self, is_first ? TTT_CARD_FIRST : TTT_CARD_SECOND);
}

gboolean
ttt_session_would_undo_result (TttSession *self)
{
  return is_over (self) && ttt_record_counts (get_record (self)) && self->visit == NULL &&
         ttt_table_is_pair (self->table);
}

gboolean
ttt_session_is_persistent (TttSession *self)
{
  return self->unsaved_table == NULL;
}

gboolean
ttt_session_is_thinking (TttSession *self)
{
  return self->reply != NULL;
}

gboolean
ttt_session_is_persons_turn (TttSession *self)
{
  return !is_over (self) && get_seat (self)->can_move (self);
}

gboolean
ttt_session_can_hint (TttSession *self)
{
  return self->visit == NULL && ttt_session_is_persons_turn (self);
}

gboolean
ttt_session_can_undo (TttSession *self)
{
  return get_seat (self)->can_undo (self);
}

gboolean
ttt_session_can_redo (TttSession *self)
{
  const TttHistory *history = get_record (self)->history;

  return self->visit == NULL && ttt_history_get_cursor (history) < ttt_history_get_length (history);
}

/* How a game starts */

static TttFirstMove
get_first_move (TttSession *self)
{
  return ttt_table_is_pair (self->table) ? self->table->first_move : self->usual_first_move;
}

static TttMark
choose_starter (TttSession *self)
{
  gboolean has_guest = !ttt_table_is_pair (self->table) && self->table->opponent == TTT_SEAT_PERSON;
  TttMark first = has_guest ? TTT_MARK_X : self->play_as;

  if (ttt_session_has_helper (self, TTT_CARD_FIRST) !=
      ttt_session_has_helper (self, TTT_CARD_SECOND))
    return ttt_session_has_helper (self, TTT_CARD_FIRST) ? first : ttt_mark_other (first);
  if (get_first_move (self) != TTT_FIRST_MOVE_TAKE_TURNS)
    return get_first_move (self) == TTT_FIRST_MOVE_X ? TTT_MARK_X : TTT_MARK_O;
  if (ttt_table_is_pair (self->table))
    return self->table->second_starts ? ttt_mark_other (self->play_as) : self->play_as;
  return get_record (self) != NULL ? ttt_record_get_next_starter (get_record (self)) : TTT_MARK_X;
}

TttCard
ttt_session_get_next_starter (TttSession *self)
{
  return choose_starter (self) == self->play_as ? TTT_CARD_FIRST : TTT_CARD_SECOND;
}

static TttRecord *
new_record (TttSession *self, TttRulesId rules)
{
  TttMark starter = choose_starter (self);

  return ttt_record_new_take (ttt_history_new (rules, starter), TTT_ORIGIN_PLAYED, self->play_as,
                              starter);
}

static gboolean
is_unbegun (const TttRecord *record)
{
  return record->origin == TTT_ORIGIN_PLAYED && !ttt_record_shows_persons_move (record);
}

/* A new game follows Play As and First Move until a person's move is on the board. */
static gboolean
needs_other_sides (TttSession *self)
{
  const TttRecord *record = get_record (self);

  return is_unbegun (record) &&
         (record->person != self->play_as ||
          ttt_history_get_starter (record->history) != choose_starter (self));
}

/* Whether the game shown would now begin otherwise. It counts only for the opponent that made all
 * its moves, the opening one too. */
static gboolean
is_outdated (TttSession *self)
{
  return (is_unbegun (get_record (self)) && !ttt_session_counts (self)) ||
         (!ttt_record_is_played_in (get_record (self)) && needs_other_sides (self));
}

/* Transitions */

static int
get_option (TttSession *self, guint id)
{
  const int values[N_PROPS] = {
    [PROP_COMPUTER] = self->table->opponent == TTT_SEAT_COMPUTER,
    [PROP_LEVEL] = (int) ttt_session_get_level (self),
    [PROP_PLAY_AS] = (int) self->play_as,
    [PROP_FIRST_MOVE] = (int) get_first_move (self),
    [PROP_USUAL_FIRST_MOVE] = (int) self->usual_first_move,
  };

  return values[id];
}

void
ttt_session_reset_coach (TttSession *self)
{
  const TttRecord *record = get_record (self);
  gboolean has_computer = ttt_pairing_has_computer (record->pairing);
  gboolean is_own_past =
      record->origin == TTT_ORIGIN_PAST && (has_computer || ttt_table_is_pair (self->table));

  self->coached_person = ttt_session_get_person (self);
  ttt_coach_set_game (
      self->coach, record->history, is_own_past ? record->person : self->coached_person,
      ttt_record_counts (record) && has_computer && record->pairing.level == TTT_LEVEL_PERFECT);
}

/* Every transition ends here, so no reply can outlive the position that it was meant for. */
static void
announce (TttSession *self, TttChange change)
{
  if (change != TTT_CHANGE_MOVED && change != TTT_CHANGE_OPTIONS)
    {
      self->has_new_star = FALSE;
      self->needs_helper = NULL;
    }
  g_clear_pointer (&self->reply, ttt_job_cancel);
  if (!is_over (self) && get_seat (self)->take_turn != NULL)
    get_seat (self)->take_turn (self);
  /* The coach's work on an unchanged board holds, unless “you” now means someone else. */
  if (change != TTT_CHANGE_OPTIONS || ttt_session_get_person (self) != self->coached_person)
    ttt_session_reset_coach (self);
  for (guint id = 1; id < N_PROPS; id++)
    if (self->notified[id] != get_option (self, id))
      {
        self->notified[id] = get_option (self, id);
        g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
      }
  g_signal_emit (self, changed_signal, 0, change);
}

static void
commit (TttSession *self, TttChange change)
{
  if (ttt_session_is_helping (self))
    ttt_record_note_helper (get_record (self), ttt_session_get_pairing (self));
  if (ttt_session_is_persistent (self))
    ttt_household_save (self->household);
  announce (self, change);
}

void
ttt_session_set_helper (TttSession *self, TttHelper helper)
{
  TttPlayer stored = *ttt_roster_find (self->household->roster, self->needs_helper->id);

  stored.helper = self->needs_helper->helper = helper;
  ttt_roster_put (&self->household->state->roster, &stored);
}

static void
consider_helper (TttSession *self)
{
  TttCard card = TTT_CARD_SECOND - ttt_session_get_ending_card (self);
  TttPlayer *loser = &self->players[card == TTT_CARD_SECOND];

  if (self->visit != NULL || loser->helper != TTT_HELPER_UNKNOWN ||
      ttt_session_count_race_wins (self, card) > 0)
    return;
  self->needs_helper = loser;
  ttt_session_set_helper (self, TTT_HELPER_OFF);
}

/* Ends a transition that put moves on the board. */
static void
commit_advance (TttSession *self, TttChange change)
{
  TttRecord listed = *get_record (self);

  if (is_over (self) && ttt_record_counts (&listed))
    self->has_new_star = ttt_table_give_point (self->table);
  else /* A game that changed hands is listed with the opponent who finished it. */
    listed.pairing = ttt_session_get_pairing (self);
  if (ttt_session_ends_match (self))
    consider_helper (self);
  if (is_over (self) && ttt_record_is_played_in (&listed) && self->household != NULL)
    {
      ttt_household_list_game (self->household, self->table->players, &listed,
                               ttt_session_get_player (self, TTT_CARD_SECOND));
      if (ttt_session_is_persistent (self))
        self->household->state->last_finished = listed.id;
    }
  commit (self, change);
}

/* For a game that loses its place without the player having given it up. If My Games cannot be
 * written now, its store tries again. */
static void
list_waiting_game (TttSession *self, TttRulesId rules)
{
  if (ttt_session_is_persistent (self) && ttt_record_is_waiting (self->table->games[rules]))
    ttt_household_list_game (self->household, self->table->players, self->table->games[rules],
                             NULL);
}

static void
commit_record_take (TttSession *self, TttRecord *record, TttChange change)
{
  if (record->pairing.rules != self->table->shown)
    list_waiting_game (self, record->pairing.rules);
  ttt_table_replace_take (self->table, record);
  commit (self, change);
}

void
ttt_session_apply_move (TttSession *self, TttMove move)
{
  ttt_record_play (get_record (self), move, ttt_session_get_pairing (self));
  if (ttt_record_shows_persons_move (get_record (self)))
    ttt_table_keep_shown (self->table);
  commit_advance (self, TTT_CHANGE_MOVED);
}

void
ttt_session_apply_game (TttSession *self, const TttHistory *game)
{
  TttRulesId rules = ttt_history_get_position (game)->rules;
  TttMark starter = ttt_history_get_starter (game);

  ttt_table_show (self->table, rules);
  if (get_record (self) == NULL || get_record (self)->person != self->play_as ||
      !ttt_history_begins_with (game, get_record (self)->history))
    ttt_table_replace_take (self->table,
                            ttt_record_new_take (ttt_history_new (rules, starter),
                                                 TTT_ORIGIN_PLAYED, self->play_as, starter));
  ttt_table_keep_shown (self->table);
  for (int i = ttt_history_get_cursor (get_record (self)->history);
       i < ttt_history_get_cursor (game); i++)
    ttt_session_apply_move (self, ttt_history_get_move (game, i));
  commit (self, TTT_CHANGE_REPLACED);
}

/* An unfinished game comes back at its own level, and leaves the lists if it was put there. */
static void
bring_back (TttSession *self)
{
  const TttRecord *replaced = self->table->replaced[self->table->shown];

  ttt_table_bring_back (self->table);
  if (ttt_record_is_waiting (get_record (self)))
    ttt_table_recall_level (self->table);
  if (ttt_record_is_waiting (replaced) && self->household != NULL)
    ttt_household_reopen_game (self->household, self->table->players, replaced->id);
  commit (self, TTT_CHANGE_REPLACED);
}

void
ttt_session_apply_undo (TttSession *self, TttMark person)
{
  TttRecord *record = get_record (self);
  int cursor = ttt_history_find_undo (record->history, person);
  gboolean has_move = cursor != ttt_history_get_cursor (record->history);
  gboolean was_listed;

  if ((!has_move || cursor < record->start) && ttt_table_can_bring_back (self->table))
    {
      bring_back (self);
      return;
    }
  if (!has_move)
    return;
  if (is_over (self) && ttt_record_counts (record))
    ttt_table_take_back_point (self->table);
  was_listed = is_over (self) && self->household != NULL;
  record->helped = TRUE;
  ttt_history_seek (record->history, cursor);
  if (was_listed)
    ttt_household_reopen_game (self->household, self->table->players, record->id);
  commit (self, TTT_CHANGE_UNDONE);
}

/* The seats at this computer */

static gboolean
can_move_here (TttSession *self)
{
  return ttt_session_get_person (self) != ttt_mark_other (ttt_session_get_position (self)->turn);
}

static gboolean
can_undo_here (TttSession *self)
{
  const TttHistory *history = get_record (self)->history;

  return ttt_table_can_bring_back (self->table) ||
         ttt_history_find_undo (history, ttt_session_get_person (self)) !=
             ttt_history_get_cursor (history);
}

static void
undo_here (TttSession *self)
{
  ttt_session_apply_undo (self, ttt_session_get_person (self));
}

static void
start_here (TttSession *self, TttRulesId rules)
{
  commit_record_take (self, new_record (self, rules), TTT_CHANGE_STARTED);
}

static void
on_reply (const TttJobResult *result, gpointer owner)
{
  TttSession *self = owner;

  self->reply = NULL;
  ttt_session_apply_move (self, result->move);
}

static void
ask_computer (TttSession *self)
{
  if (!can_move_here (self))
    self->reply =
        ttt_job_start ((TttJobRequest){ TTT_JOB_REPLY, *ttt_session_get_position (self),
                                        .level = ttt_session_get_level (self),
                                        .seed = g_rand_int (self->rand), .pause = self->pause },
                       on_reply, self);
}

static const TttSeat *
get_seat (TttSession *self)
{
  static const TttSeat here[] = {
    [TTT_SEAT_PERSON] = { can_move_here, can_undo_here, ttt_session_apply_move, undo_here,
                          start_here },
    [TTT_SEAT_COMPUTER] = { can_move_here, can_undo_here, ttt_session_apply_move, undo_here,
                            start_here, ask_computer },
  };

  return self->remote_seat != NULL ? self->remote_seat : &here[self->table->opponent];
}

/* What a player can do */

gboolean
ttt_session_play (TttSession *self, TttMove move)
{
  if (self->view->is_reviewing || self->view->mode == TTT_COACH_LINE)
    return ttt_coach_explore (self->coach, move);
  if (!ttt_session_is_persons_turn (self) ||
      ttt_position_check (ttt_session_get_position (self), move) != TTT_MOVE_ALLOWED)
    return FALSE;
  get_seat (self)->play (self, move);
  return TRUE;
}

void
ttt_session_undo (TttSession *self)
{
  get_seat (self)->undo (self);
}

void
ttt_session_start (TttSession *self, TttRulesId rules)
{
  g_return_if_fail (TTT_IS_SESSION (self) && rules < TTT_N_RULES);

  get_seat (self)->start (self, rules);
}

void
ttt_session_challenge (TttSession *self, TttRulesId rules, TttLevel level)
{
  g_object_set (self, "computer", TRUE, NULL);
  list_waiting_game (self, rules);
  self->table->level = level;
  ttt_table_replace_take (self->table, new_record (self, rules));
  commit (self, TTT_CHANGE_STARTED);
}

void
ttt_session_redo (TttSession *self)
{
  TttHistory *history = get_record (self)->history;

  if (!ttt_session_can_redo (self))
    return;
  ttt_history_seek (history, ttt_history_find_redo (history, ttt_session_get_person (self)));
  commit_advance (self, TTT_CHANGE_REDONE);
}

void
ttt_session_hint (TttSession *self)
{
  g_return_if_fail (ttt_session_can_hint (self));

  if (!get_record (self)->helped)
    {
      get_record (self)->helped = TRUE;
      commit (self, TTT_CHANGE_OPTIONS);
    }
  ttt_coach_request_hint (self->coach);
}

void
ttt_session_reset_score (TttSession *self, TttPairing pairing)
{
  ttt_tally_reset (ttt_table_get_tally (self->table, pairing));
  commit (self, TTT_CHANGE_OPTIONS);
}

/* The last move of a @message is its sender's, so the player has the other mark. */
static void
note_message (TttSession *self, TttRecord *record, const TttHistory *message)
{
  if (record->by_message || ttt_table_is_pair (self->table) || self->visit != NULL)
    return;
  record->by_message = TRUE;
  record->person =
      ttt_mark_other (ttt_history_get_mover (message, ttt_history_get_cursor (message) - 1));
}

int
ttt_session_continue (TttSession *self, const TttHistory *pasted)
{
  const TttHistory *own = get_record (self)->history;
  int n_known = ttt_history_get_cursor (own);
  int n_pasted = ttt_history_get_cursor (pasted);

  if (self->table->opponent != TTT_SEAT_PERSON || n_known == 0 || n_pasted == 0)
    return -1;
  /* An old message must not cost a game under way its latest moves. */
  if (!ttt_history_begins_with (pasted, own))
    return ttt_history_begins_with (own, pasted) && ttt_session_counts (self) && !is_over (self)
               ? 0
               : -1;
  if (n_pasted == n_known)
    return 0;
  note_message (self, get_record (self), pasted);
  /* They are one change, which the last of them announces. */
  for (int i = n_known; i < n_pasted - 1; i++)
    ttt_record_play (get_record (self), ttt_history_get_move (pasted, i),
                     ttt_session_get_pairing (self));
  ttt_session_apply_move (self, ttt_history_get_move (pasted, n_pasted - 1));
  return n_pasted - n_known;
}

void
ttt_session_paste_take (TttSession *self, TttHistory *history)
{
  const TttPosition *position = ttt_history_get_position (history);
  TttOrigin origin = ttt_history_get_length (history) > 0 ? TTT_ORIGIN_PASTED : TTT_ORIGIN_PLAYED;
  /* Whoever sent an unfinished game is waiting for the player's move, not the computer's. */
  gboolean is_message = origin == TTT_ORIGIN_PASTED && !ttt_position_is_over (position);
  TttRecord *record = ttt_record_new_take (
      history, origin, is_message ? position->turn : self->play_as, choose_starter (self));

  if (is_message)
    note_message (self, record, history);
  if (position->rules == self->table->shown && ttt_record_is_played_in (get_record (self)) &&
      !ttt_history_begins_with (history, get_record (self)->history))
    list_waiting_game (self, position->rules);
  commit_record_take (self, record, TTT_CHANGE_REPLACED);
}

void
ttt_session_try_take (TttSession *self, TttHistory *history)
{
  const TttRecord *record = get_record (self);
  /* In someone else's game the person has no side yet, and wants to try this very move. */
  TttMark person =
      ttt_record_is_played_in (record) ? record->person : ttt_history_get_position (history)->turn;

  commit_record_take (
      self, ttt_record_new_take (history, TTT_ORIGIN_TRIED, person, choose_starter (self)),
      TTT_CHANGE_REPLACED);
}

/* A game comes back with its own opponent, or the computer could spoil one between two people. */
static void
recall_opponent (TttSession *self)
{
  const TttRecord *record = get_record (self);
  TttPairing pairing = record->pairing;

  if (ttt_table_is_pair (self->table) || !ttt_record_is_played_in (record))
    return;
  if (ttt_session_is_persistent (self) && ttt_pairing_has_computer (pairing))
    ttt_household_set_computer (self->household, TRUE);
  else if (ttt_session_is_persistent (self))
    ttt_household_seat (self->household, TTT_CARD_SECOND, TTT_GUEST);
  self->table->opponent = pairing.opponent;
}

/* Shows the waiting game of @rules, or else a new one. Returns whether one was waiting. */
static gboolean
show_rules (TttSession *self, TttRulesId rules)
{
  /* Made first, because it takes its starter from the game that is being left. */
  g_autoptr (TttRecord) fresh = new_record (self, rules);

  ttt_table_show (self->table, rules);
  if (!ttt_record_is_waiting (get_record (self)))
    {
      ttt_table_replace_take (self->table, g_steal_pointer (&fresh));
      return FALSE;
    }
  ttt_table_recall_level (self->table);
  return TRUE;
}

void
ttt_session_switch (TttSession *self, TttRulesId rules)
{
  gboolean was_waiting;

  g_return_if_fail (TTT_IS_SESSION (self) && rules < TTT_N_RULES);

  if (rules == self->table->shown)
    return;
  if (self->visit != NULL)
    {
      ttt_session_start (self, rules);
      return;
    }
  if ((was_waiting = show_rules (self, rules)))
    recall_opponent (self);
  commit (self, was_waiting ? TTT_CHANGE_REPLACED : TTT_CHANGE_STARTED);
}

/* Who plays */

/* Takes up the table that the household has on screen, and returns the change. Unless a game is
 * waiting there, it shows @rules, or for TTT_N_RULES, whatever it showed last. */
static TttChange
take_table (TttSession *self, TttRulesId rules)
{
  const TttRoster *roster = self->household->roster;
  TttTable *table = self->table = self->household->table;
  gboolean is_other =
      self->players[0].id != table->players[0] || self->players[1].id != table->players[1];
  const TttRecord *record = get_record (self);

  for (int side = 0; side < 2; side++)
    self->players[side] = table->players[side] != TTT_GUEST
                              ? *ttt_roster_find (roster, table->players[side])
                              : (TttPlayer){ TTT_GUEST };
  /* Among others, a player with no name is called the same on a card as in the lists. */
  if (*self->players[0].name == '\0' && roster->count > 1)
    ttt_player_set_name (&self->players[0], ttt_player_get_name (&self->players[0]));
  if (!is_other)
    return TTT_CHANGE_OPTIONS;
  if (rules != TTT_N_RULES && rules != table->shown && !ttt_record_is_waiting (record))
    show_rules (self, rules);
  else if (record == NULL || (!ttt_record_is_played_in (record) && is_outdated (self)))
    ttt_table_replace_take (table, new_record (self, table->shown));
  return TTT_CHANGE_SEATED;
}

/* Ends a change of the opponent at this table, or a change of table. */
static void
commit_opponent (TttSession *self, TttChange change)
{
  if (change == TTT_CHANGE_OPTIONS && is_outdated (self))
    start_here (self, self->table->shown);
  else
    commit (self, change);
}

void
ttt_session_seat (TttSession *self, TttCard card, TttPlayerId id)
{
  TttRulesId rules = self->table->shown;

  ttt_household_seat (self->household, card, id);
  /* A player who sits down alone finds their table as they left it. */
  if (card == TTT_CARD_FIRST && !ttt_table_is_pair (self->household->table))
    rules = TTT_N_RULES;
  commit_opponent (self, take_table (self, rules));
}

void
ttt_session_seat_pair (TttSession *self, TttPlayerId first, TttPlayerId second)
{
  ttt_household_seat_pair (self->household, first, second);
  take_table (self, TTT_N_RULES);
  if (ttt_table_find_waiting (self->table) != TTT_N_RULES)
    ttt_table_show (self->table, ttt_table_find_waiting (self->table));
  commit (self, TTT_CHANGE_SEATED);
}

char *
ttt_session_play_on (TttSession *self, TttGameId id)
{
  char *problem = ttt_household_play_on (self->household, id);

  if (problem != NULL)
    return problem;
  take_table (self, TTT_N_RULES);
  commit (self, TTT_CHANGE_SEATED);
  return NULL;
}

static void
set_computer (TttSession *self, gboolean has_computer)
{
  TttRulesId rules = self->table->shown;
  TttChange change;
  TttRecord *record;

  if (!ttt_session_is_persistent (self))
    {
      self->table->opponent = has_computer ? TTT_SEAT_COMPUTER : TTT_SEAT_PERSON;
      commit_opponent (self, TTT_CHANGE_OPTIONS);
      return;
    }
  ttt_household_set_computer (self->household, has_computer);
  /* Turning it off comes back to two players' game as they left it. */
  if (!has_computer && ttt_table_is_used (self->household->table))
    rules = TTT_N_RULES;
  change = take_table (self, rules);
  record = get_record (self);
  /* The computer must not move in a guest's game that the player has not even seen yet. */
  if (has_computer && change == TTT_CHANGE_SEATED && ttt_record_is_waiting (record) &&
      !ttt_pairing_has_computer (record->pairing) && record->switched_at == TTT_NEVER &&
      !record->by_message)
    record->person = ttt_record_get_position (record)->turn;
  commit_opponent (self, change);
}

static void
on_players_changed (TttSession *self)
{
  commit_opponent (self, take_table (self, TTT_N_RULES));
}

void
ttt_session_resume (TttSession *self,
                    TttHousehold *household,
                    gboolean keeps_computer,
                    gboolean keeps_level)
{
  g_autoptr (TttTable) chosen = g_steal_pointer (&self->unsaved_table);
  TttTable *own;

  ttt_household_resume (household);
  own = ttt_state_get_table (household->state, household->state->first, TTT_GUEST);
  if (!household->state->knows_opponent ||
      (!ttt_record_is_waiting (household->table->games[household->table->shown]) &&
       !ttt_record_is_waiting (own->games[own->shown])))
    {
      if (keeps_level)
        own->level = chosen->level;
      if (keeps_computer)
        ttt_household_set_computer (household, chosen->opponent == TTT_SEAT_COMPUTER);
    }
  household->state->knows_opponent = TRUE;
  self->household = g_object_ref (household);
  g_signal_connect_object (household, "changed", G_CALLBACK (on_players_changed), self,
                           G_CONNECT_SWAPPED);
  /* It saves nothing yet, so that a copy which is only looked at leaves the file to another. */
  announce (self, take_table (self, TTT_N_RULES));
}

/* The object */

static void
ttt_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_COMPUTER)
    g_value_set_boolean (value, get_option (TTT_SESSION (object), id));
  else
    g_value_set_enum (value, get_option (TTT_SESSION (object), id));
}

static void
set_sides (TttSession *self, guint id, int value)
{
  TttRecord *record = get_record (self);

  if (id == PROP_PLAY_AS)
    self->play_as = value;
  else if (id == PROP_FIRST_MOVE && ttt_table_is_pair (self->table))
    self->table->first_move = value;
  else
    self->usual_first_move = value;
  if (id == PROP_PLAY_AS && record->origin != TTT_ORIGIN_PLAYED &&
      !ttt_record_is_played_in (record))
    record->person = self->play_as;
  if (needs_other_sides (self))
    start_here (self, self->table->shown);
  else
    commit (self, TTT_CHANGE_OPTIONS);
}

static void
ttt_session_set_property (GObject *object, guint id, const GValue *boxed, GParamSpec *pspec)
{
  TttSession *self = TTT_SESSION (object);
  int value = id == PROP_COMPUTER ? g_value_get_boolean (boxed) : g_value_get_enum (boxed);

  if (value == get_option (self, id))
    return;
  if (id == PROP_COMPUTER)
    set_computer (self, value);
  else if (id == PROP_LEVEL)
    {
      get_own_table (self)->level = value;
      commit_opponent (self, TTT_CHANGE_OPTIONS);
    }
  else
    set_sides (self, id, value);
}

static void
ttt_session_finalize (GObject *object)
{
  TttSession *self = TTT_SESSION (object);

  if (self->remote_seat != NULL)
    self->remote_seat->leave (self);
  g_clear_pointer (&self->reply, ttt_job_cancel);
  g_clear_pointer (&self->unsaved_table, ttt_table_free);
  g_clear_object (&self->visit);
  g_clear_object (&self->household);
  g_object_unref (self->coach);
  g_rand_free (self->rand);
  G_OBJECT_CLASS (ttt_session_parent_class)->finalize (object);
}

static void
ttt_session_class_init (TttSessionClass *klass)
{
  const GParamFlags option = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ttt_session_get_property;
  object_class->set_property = ttt_session_set_property;
  object_class->finalize = ttt_session_finalize;
  properties[PROP_COMPUTER] = g_param_spec_boolean ("computer", NULL, NULL, TRUE, option);
  properties[PROP_LEVEL] =
      g_param_spec_enum ("level", NULL, NULL, ttt_level_get_type (), TTT_LEVEL_MEDIUM, option);
  properties[PROP_PLAY_AS] =
      g_param_spec_enum ("play-as", NULL, NULL, ttt_mark_get_type (), TTT_MARK_X, option);
  properties[PROP_FIRST_MOVE] = g_param_spec_enum (
      "first-move", NULL, NULL, ttt_first_move_get_type (), TTT_FIRST_MOVE_X, option);
  properties[PROP_USUAL_FIRST_MOVE] = g_param_spec_enum (
      "usual-first-move", NULL, NULL, ttt_first_move_get_type (), TTT_FIRST_MOVE_X, option);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  changed_signal = g_signal_new ("changed", TTT_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
ttt_session_init (TttSession *self)
{
}

static TttSession *
new_at_table_take (TttTable *table, guint32 seed, int pause)
{
  TttSession *self = g_object_new (TTT_TYPE_SESSION, NULL);

  self->table = self->unsaved_table = table;
  self->rand = g_rand_new_with_seed (seed);
  self->pause = pause;
  self->coach = ttt_coach_new (pause);
  self->view = ttt_coach_get_view (self->coach);
  for (guint id = 1; id < N_PROPS; id++)
    self->notified[id] = get_option (self, id);
  return self;
}

TttSession *
ttt_session_new (guint32 seed, int pause)
{
  TttSession *self = new_at_table_take (ttt_table_new (TTT_GUEST, TTT_GUEST), seed, pause);

  ttt_table_replace_take (self->table, new_record (self, TTT_RULES_CLASSIC));
  return self;
}

TttSession *
ttt_session_new_apart (TttSession *present, TttTable *table, const TttPlayer *rival)
{
  TttSession *self = new_at_table_take (table, g_rand_int (present->rand), present->pause);

  if (g_ptr_array_find (present->household->state->tables, table, NULL))
    self->unsaved_table = NULL;
  self->players[0] = present->players[0];
  self->players[1] = *rival;
  return self;
}

TttSession *
ttt_session_new_past (TttSession *present, const TttPastGame *game)
{
  TttState *state = present->household->state;
  const TttTable *scored = ttt_state_find_table (state, state->first, game->rival.id);
  TttTable *table = scored != NULL ? ttt_table_new (scored->players[0], scored->players[1])
                                   : ttt_table_new (state->first, game->rival.id);
  TttRecord *record = ttt_past_game_to_record (game);

  if (scored != NULL)
    memcpy (table->tallies, scored->tallies, sizeof table->tallies);
  if (table->players[0] != state->first)
    ttt_table_turn_around (table);
  table->opponent = game->pairing.opponent;
  table->level = game->pairing.level;
  record->origin = TTT_ORIGIN_PAST;
  record->start = ttt_history_get_cursor (record->history);
  ttt_table_replace_take (table, record);
  return ttt_session_new_apart (present, table, ttt_household_get_rival (present->household, game));
}
