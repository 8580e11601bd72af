#include "ttt-game.h"

#include "ttt-jobs.h"

struct _TttGame
{
  GObject parent_instance;

  TttState *state;
  gboolean computer;
  TttLevel level;
  TttMark play_as;
  TttFirstMove first_move;

  TttJob *reply;
  GRand *rand;
  int pause;

  /* As last notified */
  TttMark current_player;
  TttOutcome outcome;
  gboolean thinking;
};

G_DEFINE_FINAL_TYPE (TttGame, ttt_game, G_TYPE_OBJECT)

enum
{
  PROP_COMPUTER = 1,
  PROP_LEVEL,
  PROP_PLAY_AS,
  PROP_FIRST_MOVE,
  PROP_CURRENT_PLAYER,
  PROP_OUTCOME,
  PROP_THINKING,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

static void on_reply (const TttJobResult *result, gpointer owner);

/* TTT_MARK_NONE when two people play. */
static TttMark
get_person (TttGame *self)
{
  return self->computer ? self->state->record->person : TTT_MARK_NONE;
}

static void
notify_if (TttGame *self, gboolean differs, int property)
{
  if (differs)
    g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

static void
update_properties (TttGame *self)
{
  const TttPosition *position = ttt_game_get_position (self);

  g_object_freeze_notify (G_OBJECT (self));
  notify_if (self, self->current_player != position->turn, PROP_CURRENT_PLAYER);
  notify_if (self, self->outcome != position->outcome, PROP_OUTCOME);
  notify_if (self, self->thinking != (self->reply != NULL), PROP_THINKING);
  self->current_player = position->turn;
  self->outcome = position->outcome;
  self->thinking = self->reply != NULL;
  g_object_thaw_notify (G_OBJECT (self));
}

/* Every transition ends here, so no reply can outlive the position that it was meant for. */
static void
finish_transition (TttGame *self, TttChange change)
{
  const TttPosition *position = ttt_game_get_position (self);

  g_clear_pointer (&self->reply, ttt_job_cancel);
  ttt_record_settle (self->state->record, ttt_game_get_opponent (self), &self->state->score);
  if (!ttt_position_is_over (position) && !ttt_game_is_persons_turn (self))
    self->reply =
        ttt_job_reply (position, self->level, g_rand_int (self->rand), self->pause, on_reply, self);

  update_properties (self);
  g_signal_emit (self, changed_signal, 0, change);
}

static void
on_reply (const TttJobResult *result, gpointer owner)
{
  TttGame *self = owner;

  self->reply = NULL;
  ttt_history_play (self->state->record->history, result->move);
  finish_transition (self, TTT_CHANGE_MOVED);
}

static int
find_undo (TttGame *self)
{
  return ttt_history_find_undo (ttt_game_get_history (self), get_person (self));
}

static void
replace_record (TttGame *self, TttRecord *record, TttChange change)
{
  TttState *state = self->state;

  if (state->record->played)
    {
      g_clear_pointer (&state->replaced, ttt_record_free);
      state->replaced = state->record;
    }
  else
    ttt_record_free (state->record);
  state->record = record;
  finish_transition (self, change);
}

static TttMark
choose_starter (TttGame *self)
{
  if (self->first_move == TTT_FIRST_MOVE_TAKE_TURNS)
    return ttt_record_get_next_starter (self->state->record);
  return self->first_move == TTT_FIRST_MOVE_X ? TTT_MARK_X : TTT_MARK_O;
}

static void
apply_sides (TttGame *self)
{
  TttRecord *record = self->state->record;
  gboolean is_borrowed = !record->played && !record->counts;
  gboolean differs = record->person != self->play_as ||
                     ttt_history_get_starter (record->history) != choose_starter (self);

  if (is_borrowed && ttt_history_get_length (record->history) > 0)
    record->person = self->play_as;
  else if (differs && find_undo (self) == ttt_history_get_cursor (record->history))
    {
      ttt_game_start (self, ttt_game_get_position (self)->rules);
      return;
    }
  finish_transition (self, TTT_CHANGE_OPTIONS);
}

static void
ttt_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  TttGame *self = TTT_GAME (object);
  const guint values[N_PROPS] = {
    [PROP_COMPUTER] = self->computer,
    [PROP_LEVEL] = self->level,
    [PROP_PLAY_AS] = self->play_as,
    [PROP_FIRST_MOVE] = self->first_move,
    [PROP_CURRENT_PLAYER] = self->current_player,
    [PROP_OUTCOME] = self->outcome,
    [PROP_THINKING] = self->thinking,
  };

  if (G_VALUE_HOLDS_BOOLEAN (value))
    g_value_set_boolean (value, (gboolean) values[id]);
  else
    g_value_set_enum (value, (int) values[id]);
}

static void
ttt_game_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TttGame *self = TTT_GAME (object);
  g_auto (GValue) old = G_VALUE_INIT;

  ttt_game_get_property (object, id, g_value_init (&old, pspec->value_type), pspec);
  if (g_param_values_cmp (pspec, value, &old) == 0)
    return;

  if (id == PROP_COMPUTER)
    self->computer = g_value_get_boolean (value);
  else if (id == PROP_LEVEL)
    self->level = g_value_get_enum (value);
  else if (id == PROP_PLAY_AS)
    self->play_as = g_value_get_enum (value);
  else
    self->first_move = g_value_get_enum (value);

  g_object_notify_by_pspec (object, pspec);
  if (id == PROP_PLAY_AS || id == PROP_FIRST_MOVE)
    apply_sides (self);
  else
    finish_transition (self, TTT_CHANGE_OPTIONS);
}

static void
ttt_game_finalize (GObject *object)
{
  TttGame *self = TTT_GAME (object);

  g_clear_pointer (&self->reply, ttt_job_cancel);
  ttt_state_free (self->state);
  g_rand_free (self->rand);
  G_OBJECT_CLASS (ttt_game_parent_class)->finalize (object);
}

static void
ttt_game_class_init (TttGameClass *klass)
{
  const GParamFlags status = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags option = status | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ttt_game_get_property;
  object_class->set_property = ttt_game_set_property;
  object_class->finalize = ttt_game_finalize;

  properties[PROP_COMPUTER] = g_param_spec_boolean ("computer", NULL, NULL, TRUE, option);
  properties[PROP_LEVEL] =
      g_param_spec_enum ("level", NULL, NULL, ttt_level_get_type (), TTT_LEVEL_MEDIUM, option);
  properties[PROP_PLAY_AS] =
      g_param_spec_enum ("play-as", NULL, NULL, ttt_mark_get_type (), TTT_MARK_X, option);
  properties[PROP_FIRST_MOVE] = g_param_spec_enum (
      "first-move", NULL, NULL, ttt_first_move_get_type (), TTT_FIRST_MOVE_X, option);
  properties[PROP_CURRENT_PLAYER] =
      g_param_spec_enum ("current-player", NULL, NULL, ttt_mark_get_type (), TTT_MARK_X, status);
  properties[PROP_OUTCOME] = g_param_spec_enum ("outcome", NULL, NULL, ttt_outcome_get_type (),
                                                TTT_OUTCOME_PLAYING, status);
  properties[PROP_THINKING] = g_param_spec_boolean ("thinking", NULL, NULL, FALSE, status);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", TTT_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
ttt_game_init (TttGame *self)
{
  self->computer = TRUE;
  self->level = TTT_LEVEL_MEDIUM;
  self->outcome = TTT_OUTCOME_PLAYING;
  self->rand = g_rand_new_with_seed (0);
  self->state = g_new0 (TttState, 1);
  self->state->record = ttt_record_new_take (ttt_history_new (TTT_RULES_CLASSIC, TTT_MARK_X),
                                             TTT_MARK_X, TTT_MARK_X, TRUE);
  self->state->record->opponent = self->level;
}

TttGame *
ttt_game_new (guint32 seed, int pause)
{
  TttGame *self = g_object_new (TTT_TYPE_GAME, NULL);

  g_rand_set_seed (self->rand, seed);
  self->pause = pause;
  return self;
}

const TttState *
ttt_game_get_state (TttGame *self)
{
  return self->state;
}

const TttHistory *
ttt_game_get_history (TttGame *self)
{
  return self->state->record->history;
}

const TttPosition *
ttt_game_get_position (TttGame *self)
{
  return ttt_history_get_position (ttt_game_get_history (self));
}

const TttTally *
ttt_game_get_tally (TttGame *self)
{
  return &self->state->score
              .tallies[ttt_game_get_position (self)->rules][ttt_game_get_opponent (self)];
}

TttLevel
ttt_game_get_level (TttGame *self)
{
  return self->level;
}

int
ttt_game_get_opponent (TttGame *self)
{
  return self->computer ? (int) self->level : TTT_SECOND_PERSON;
}

gboolean
ttt_game_is_against_perfect (TttGame *self)
{
  const TttRecord *record = self->state->record;

  return record->played && record->counts && record->opponent == TTT_LEVEL_PERFECT;
}

gboolean
ttt_game_is_thinking (TttGame *self)
{
  return self->thinking;
}

gboolean
ttt_game_is_persons_turn (TttGame *self)
{
  const TttPosition *position = ttt_game_get_position (self);

  return !ttt_position_is_over (position) &&
         (!self->computer || position->turn == get_person (self));
}

gboolean
ttt_game_can_undo (TttGame *self)
{
  return self->state->replaced != NULL ||
         find_undo (self) != ttt_history_get_cursor (ttt_game_get_history (self));
}

gboolean
ttt_game_can_redo (TttGame *self)
{
  const TttHistory *history = ttt_game_get_history (self);

  return ttt_history_get_cursor (history) < ttt_history_get_length (history);
}

gboolean
ttt_game_play (TttGame *self, TttMove move)
{
  TttRecord *record = self->state->record;

  if (!ttt_game_is_persons_turn (self) ||
      ttt_history_play (record->history, move) != TTT_MOVE_ALLOWED)
    return FALSE;
  record->played = TRUE;
  g_clear_pointer (&self->state->replaced, ttt_record_free);
  finish_transition (self, TTT_CHANGE_MOVED);
  return TRUE;
}

void
ttt_game_undo (TttGame *self)
{
  TttState *state = self->state;

  if (state->replaced != NULL)
    {
      ttt_record_free (state->record);
      state->record = g_steal_pointer (&state->replaced);
      finish_transition (self, TTT_CHANGE_REPLACED);
    }
  else if (ttt_game_can_undo (self))
    {
      ttt_history_seek (state->record->history, find_undo (self));
      finish_transition (self, TTT_CHANGE_UNDONE);
    }
}

void
ttt_game_redo (TttGame *self)
{
  TttHistory *history = self->state->record->history;

  if (!ttt_game_can_redo (self))
    return;
  ttt_history_seek (history, ttt_history_find_redo (history, get_person (self)));
  finish_transition (self, TTT_CHANGE_REDONE);
}

void
ttt_game_start (TttGame *self, TttRulesId rules)
{
  TttMark starter = choose_starter (self);

  replace_record (
      self, ttt_record_new_take (ttt_history_new (rules, starter), self->play_as, starter, TRUE),
      TTT_CHANGE_STARTED);
}

void
ttt_game_paste_take (TttGame *self, TttHistory *history)
{
  replace_record (self, ttt_record_new_take (history, self->play_as, choose_starter (self), FALSE),
                  TTT_CHANGE_REPLACED);
}

void
ttt_game_try_from (TttGame *self, int index)
{
  const TttRecord *record = self->state->record;
  TttHistory *history = ttt_history_copy (record->history);
  TttMark person;

  ttt_history_seek (history, index);
  /* In someone else's game the person has no side yet, and wants to try this very move. */
  person = record->played ? record->person : ttt_history_get_position (history)->turn;
  replace_record (self, ttt_record_new_take (history, person, choose_starter (self), FALSE),
                  TTT_CHANGE_REPLACED);
}

void
ttt_game_resume_take (TttGame *self, TttState *state)
{
  ttt_state_free (self->state);
  self->state = state;
  finish_transition (self, TTT_CHANGE_REPLACED);
}

void
ttt_game_reset_score (TttGame *self)
{
  TttState *state = self->state;
  TttRulesId rules = ttt_game_get_position (self)->rules;
  int opponent = ttt_game_get_opponent (self);

  state->score.tallies[rules][opponent] = (TttTally){ 0 };
  ttt_record_note_reset (state->record, rules, opponent);
  if (state->replaced != NULL)
    ttt_record_note_reset (state->replaced, rules, opponent);
  finish_transition (self, TTT_CHANGE_OPTIONS);
}
