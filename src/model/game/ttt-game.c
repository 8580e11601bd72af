#include "ttt-game.h"

#include "ttt-jobs.h"

struct _TttGame
{
  GObject parent_instance;

  TttOpenGames open;
  TttScore score;
  gboolean has_new_star;
  gboolean computer;
  TttLevel level;
  TttMark play_as;
  TttFirstMove first_move;

  TttJob *reply;
  GRand *rand;
  int pause;
};

G_DEFINE_FINAL_TYPE (TttGame, ttt_game, G_TYPE_OBJECT)

enum
{
  PROP_COMPUTER = 1,
  PROP_LEVEL,
  PROP_PLAY_AS,
  PROP_FIRST_MOVE,
  N_PROPS,
};

static guint changed_signal;
static guint finished_signal;
static guint reopening_signal;
static guint refused_signal;

static void on_reply (const TttJobResult *result, gpointer owner);

static TttRecord *
get_record (TttGame *self)
{
  return self->open.games[self->open.shown];
}

/* Every transition ends here, so no reply can outlive the position that it was meant for. */
static void
finish_transition (TttGame *self, TttChange change)
{
  const TttPosition *position = ttt_game_get_position (self);

  self->has_new_star &= change == TTT_CHANGE_MOVED || change == TTT_CHANGE_OPTIONS;
  g_clear_pointer (&self->reply, ttt_job_cancel);
  if (!ttt_position_is_over (position) && !ttt_game_is_persons_turn (self))
    self->reply =
        ttt_job_reply (position, self->level, g_rand_int (self->rand), self->pause, on_reply, self);

  g_signal_emit (self, changed_signal, 0, change);
}

static void
emit_if_over (TttGame *self, guint signal)
{
  if (!ttt_position_is_over (ttt_game_get_position (self)))
    return;
  if (ttt_record_counts (get_record (self)) && signal == finished_signal)
    self->has_new_star = ttt_score_give (&self->score, get_record (self));
  else if (ttt_record_counts (get_record (self)))
    ttt_score_take_back (&self->score, get_record (self));
  g_signal_emit (self, signal, 0, get_record (self));
}

/* Ends a transition that put moves on the board. */
static void
finish_advance (TttGame *self, TttChange change)
{
  emit_if_over (self, finished_signal);
  finish_transition (self, change);
}

static void
on_reply (const TttJobResult *result, gpointer owner)
{
  TttGame *self = owner;

  self->reply = NULL;
  ttt_record_play (get_record (self), result->move, ttt_game_get_pairing (self));
  finish_advance (self, TTT_CHANGE_MOVED);
}

static int
find_undo (TttGame *self)
{
  return ttt_history_find_undo (ttt_game_get_history (self), ttt_game_get_person (self));
}

static gboolean
has_move_to_undo (TttGame *self)
{
  return find_undo (self) != ttt_history_get_cursor (ttt_game_get_history (self));
}

static void
replace_take (TttGame *self, TttRecord *record, TttChange change)
{
  ttt_open_games_replace_take (&self->open, record);
  finish_transition (self, change);
}

static TttMark
choose_starter (TttGame *self)
{
  if (self->first_move == TTT_FIRST_MOVE_TAKE_TURNS)
    return ttt_record_get_next_starter (get_record (self));
  return self->first_move == TTT_FIRST_MOVE_X ? TTT_MARK_X : TTT_MARK_O;
}

static TttRecord *
new_record (TttGame *self, TttRulesId rules)
{
  TttMark starter = choose_starter (self);

  return ttt_record_new_take (ttt_history_new (rules, starter), TTT_ORIGIN_PLAYED, self->play_as,
                              starter);
}

/* Whether it came with its moves, and no person has added one. */
static gboolean
is_borrowed (const TttRecord *record)
{
  return record->origin != TTT_ORIGIN_PLAYED && !ttt_record_is_played_in (record);
}

static gboolean
is_under_way (const TttRecord *record)
{
  return record != NULL && !ttt_position_is_over (ttt_record_get_position (record)) &&
         (ttt_record_is_played_in (record) || is_borrowed (record));
}

/* A new game follows Play As and First Move for as long as no move of a person's is on the board.
 */
static gboolean
needs_other_sides (TttGame *self)
{
  const TttRecord *record = get_record (self);

  return record->origin == TTT_ORIGIN_PLAYED && !has_move_to_undo (self) &&
         (record->person != self->play_as ||
          ttt_history_get_starter (record->history) != choose_starter (self));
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
  if (id == PROP_PLAY_AS && is_borrowed (get_record (self)))
    get_record (self)->person = self->play_as;
  if ((id == PROP_PLAY_AS || id == PROP_FIRST_MOVE) && needs_other_sides (self))
    ttt_game_start (self, self->open.shown);
  else
    finish_transition (self, TTT_CHANGE_OPTIONS);
}

static void
ttt_game_finalize (GObject *object)
{
  TttGame *self = TTT_GAME (object);

  g_clear_pointer (&self->reply, ttt_job_cancel);
  ttt_open_games_clear (&self->open);
  g_rand_free (self->rand);
  G_OBJECT_CLASS (ttt_game_parent_class)->finalize (object);
}

static void
ttt_game_class_init (TttGameClass *klass)
{
  const GParamFlags option = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  static GParamSpec *properties[N_PROPS];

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
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", TTT_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_UINT);
  refused_signal = g_signal_new ("refused", TTT_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_UINT);
  finished_signal = g_signal_new ("finished", TTT_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_POINTER);
  reopening_signal = g_signal_new ("reopening", TTT_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
ttt_game_init (TttGame *self)
{
  self->computer = TRUE;
  self->level = TTT_LEVEL_MEDIUM;
  self->rand = g_rand_new_with_seed (0);
  ttt_open_games_replace_take (&self->open, new_record (self, TTT_RULES_CLASSIC));
}

TttGame *
ttt_game_new (guint32 seed, int pause)
{
  TttGame *self = g_object_new (TTT_TYPE_GAME, NULL);

  g_rand_set_seed (self->rand, seed);
  self->pause = pause;
  return self;
}

const TttHistory *
ttt_game_get_history (TttGame *self)
{
  return get_record (self)->history;
}

const TttPosition *
ttt_game_get_position (TttGame *self)
{
  return ttt_record_get_position (get_record (self));
}

TttPairing
ttt_game_get_pairing (TttGame *self)
{
  return (TttPairing){ self->open.shown, self->computer, self->level };
}

TttPairing
ttt_game_get_played_pairing (TttGame *self)
{
  return ttt_record_is_played_in (get_record (self)) ? get_record (self)->pairing
                                                     : ttt_game_get_pairing (self);
}

TttMark
ttt_game_get_person (TttGame *self)
{
  return self->computer ? get_record (self)->person : TTT_MARK_NONE;
}

TttMark
ttt_game_get_home (TttGame *self)
{
  return ttt_record_get_home (get_record (self), ttt_game_get_pairing (self));
}

TttEnding
ttt_game_get_ending (TttGame *self)
{
  const TttPosition *position = ttt_game_get_position (self);
  TttMark winner = ttt_position_get_winner (position);

  if (winner == TTT_MARK_NONE)
    return ttt_position_is_over (position) ? TTT_ENDING_DRAW : TTT_ENDING_NONE;
  return self->computer && winner != get_record (self)->person ? TTT_ENDING_DEFEAT
                                                               : TTT_ENDING_TRIUMPH;
}

gboolean
ttt_game_has_scored (TttGame *self)
{
  return ttt_position_is_over (ttt_game_get_position (self)) &&
         ttt_record_counts (get_record (self)) &&
         ttt_pairing_equal (get_record (self)->pairing, ttt_game_get_pairing (self));
}

gboolean
ttt_game_counts (TttGame *self)
{
  return ttt_record_will_count (get_record (self), ttt_game_get_pairing (self));
}

gboolean
ttt_game_is_against_perfect (TttGame *self)
{
  const TttRecord *record = get_record (self);

  return ttt_record_counts (record) && record->pairing.computer &&
         record->pairing.level == TTT_LEVEL_PERFECT;
}

gboolean
ttt_game_is_thinking (TttGame *self)
{
  return self->reply != NULL;
}

gboolean
ttt_game_is_persons_turn (TttGame *self)
{
  const TttPosition *position = ttt_game_get_position (self);

  return !ttt_position_is_over (position) &&
         (!self->computer || position->turn == get_record (self)->person);
}

gboolean
ttt_game_can_undo (TttGame *self)
{
  return ttt_open_games_can_bring_back (&self->open) || has_move_to_undo (self);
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
  g_return_val_if_fail (TTT_IS_GAME (self), FALSE);

  if (!ttt_game_is_persons_turn (self))
    return FALSE;
  if (!ttt_record_play (get_record (self), move, ttt_game_get_pairing (self)))
    {
      g_signal_emit (self, refused_signal, 0,
                     ttt_position_check (ttt_game_get_position (self), move));
      return FALSE;
    }
  ttt_open_games_keep_shown (&self->open);
  finish_advance (self, TTT_CHANGE_MOVED);
  return TRUE;
}

void
ttt_game_note_hint (TttGame *self)
{
  if (get_record (self)->helped)
    return;
  get_record (self)->helped = TRUE;
  finish_transition (self, TTT_CHANGE_OPTIONS);
}

void
ttt_game_undo (TttGame *self)
{
  gboolean is_at_start;

  g_return_if_fail (TTT_IS_GAME (self));

  is_at_start = !has_move_to_undo (self) || find_undo (self) < get_record (self)->start;
  if (is_at_start && ttt_open_games_can_bring_back (&self->open))
    {
      ttt_open_games_bring_back (&self->open);
      finish_transition (self, TTT_CHANGE_REPLACED);
    }
  else if (has_move_to_undo (self))
    {
      emit_if_over (self, reopening_signal);
      get_record (self)->helped = TRUE;
      ttt_history_seek (get_record (self)->history, find_undo (self));
      finish_transition (self, TTT_CHANGE_UNDONE);
    }
}

void
ttt_game_redo (TttGame *self)
{
  g_return_if_fail (TTT_IS_GAME (self));

  if (!ttt_game_can_redo (self))
    return;
  ttt_history_seek (get_record (self)->history, ttt_history_find_redo (ttt_game_get_history (self),
                                                                       ttt_game_get_person (self)));
  finish_advance (self, TTT_CHANGE_REDONE);
}

void
ttt_game_start (TttGame *self, TttRulesId rules)
{
  g_return_if_fail (TTT_IS_GAME (self) && rules < TTT_N_RULES);

  replace_take (self, new_record (self, rules), TTT_CHANGE_STARTED);
}

void
ttt_game_switch (TttGame *self, TttRulesId rules)
{
  g_autoptr (TttRecord) fresh = NULL;

  g_return_if_fail (TTT_IS_GAME (self) && rules < TTT_N_RULES);

  if (rules == self->open.shown)
    return;
  /* Made first, because it takes its starter from the game that is being left. */
  fresh = new_record (self, rules);
  ttt_open_games_show (&self->open, rules);
  if (is_under_way (get_record (self)))
    finish_transition (self, TTT_CHANGE_REPLACED);
  else
    replace_take (self, g_steal_pointer (&fresh), TTT_CHANGE_STARTED);
}

void
ttt_game_paste_take (TttGame *self, TttHistory *history)
{
  TttOrigin origin;

  g_return_if_fail (TTT_IS_GAME (self) && history != NULL);

  origin = ttt_history_get_length (history) > 0 ? TTT_ORIGIN_PASTED : TTT_ORIGIN_PLAYED;
  replace_take (self, ttt_record_new_take (history, origin, self->play_as, choose_starter (self)),
                TTT_CHANGE_REPLACED);
}

void
ttt_game_try_from (TttGame *self, int index)
{
  const TttRecord *record;
  TttHistory *history;
  TttMark person;

  g_return_if_fail (TTT_IS_GAME (self));

  record = get_record (self);
  history = ttt_history_copy (record->history);
  ttt_history_seek (history, index);
  /* In someone else's game the person has no side yet, and wants to try this very move. */
  person =
      ttt_record_is_played_in (record) ? record->person : ttt_history_get_position (history)->turn;
  replace_take (self,
                ttt_record_new_take (history, TTT_ORIGIN_TRIED, person, choose_starter (self)),
                TTT_CHANGE_REPLACED);
}

void
ttt_game_force_move (TttGame *self, TttMove move)
{
  g_return_if_fail (TTT_IS_GAME (self) && get_record (self)->origin == TTT_ORIGIN_TRIED);

  if (ttt_game_is_persons_turn (self))
    ttt_game_play (self, move);
  else if (ttt_record_play (get_record (self), move, ttt_game_get_pairing (self)))
    finish_advance (self, TTT_CHANGE_MOVED);
}

const TttOpenGames *
ttt_game_get_open_games (TttGame *self)
{
  return &self->open;
}

void
ttt_game_resume_take (TttGame *self, TttOpenGames *games, const TttScore *score)
{
  g_return_if_fail (TTT_IS_GAME (self));

  if (games->games[games->shown] == NULL)
    games->games[games->shown] = new_record (self, games->shown);
  ttt_open_games_clear (&self->open);
  self->open = *games;
  self->score = *score;
  *games = (TttOpenGames){ 0 };
  finish_transition (self, TTT_CHANGE_REPLACED);
}

const TttScore *
ttt_game_get_score (TttGame *self)
{
  return &self->score;
}

const TttTally *
ttt_game_get_tally (TttGame *self, TttPairing pairing)
{
  return &self->score.tallies[ttt_pairing_to_index (pairing)];
}

gboolean
ttt_game_has_new_star (TttGame *self)
{
  return self->has_new_star;
}

void
ttt_game_reset_score (TttGame *self, TttPairing pairing)
{
  TttTally *tally = &self->score.tallies[ttt_pairing_to_index (pairing)];

  *tally = (TttTally){ .has_star = tally->has_star };
  finish_transition (self, TTT_CHANGE_OPTIONS);
}
