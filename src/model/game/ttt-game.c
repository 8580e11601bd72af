#include "ttt-game.h"

struct _TttGame
{
  GObject parent_instance;

  TttOpenGames open;
  TttScore score;
  gboolean has_new_star;
  TttMark play_as;
  TttFirstMove usual_first_move;
  TttPlayerId rival;
};

G_DEFINE_FINAL_TYPE (TttGame, ttt_game, G_TYPE_OBJECT)

enum
{
  PROP_PLAY_AS = 1,
  PROP_FIRST_MOVE,
  PROP_USUAL_FIRST_MOVE,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;
static guint finished_signal;
static guint reopening_signal;

/* Their nicks are the values that GSettings stores. */
static GType ttt_mark_get_type (void);
static GType ttt_first_move_get_type (void);

G_DEFINE_ENUM_TYPE (TttMark,
                    ttt_mark,
                    G_DEFINE_ENUM_VALUE (TTT_MARK_X, "x"),
                    G_DEFINE_ENUM_VALUE (TTT_MARK_O, "o"))

G_DEFINE_ENUM_TYPE (TttFirstMove,
                    ttt_first_move,
                    G_DEFINE_ENUM_VALUE (TTT_FIRST_MOVE_X, "x"),
                    G_DEFINE_ENUM_VALUE (TTT_FIRST_MOVE_O, "o"),
                    G_DEFINE_ENUM_VALUE (TTT_FIRST_MOVE_TAKE_TURNS, "take-turns"))

static TttRecord *
get_record (TttGame *self)
{
  return self->open.games[self->open.shown];
}

static void
finish_transition (TttGame *self, TttChange change)
{
  self->has_new_star &= change == TTT_CHANGE_MOVED || change == TTT_CHANGE_OPTIONS;
  g_signal_emit (self, changed_signal, 0, change);
}

/* Ends a transition that put moves on the board. */
static void
finish_advance (TttGame *self, TttChange change, TttPairing pairing)
{
  if (ttt_position_is_over (ttt_game_get_position (self)))
    {
      if (ttt_record_counts (get_record (self)))
        self->has_new_star = ttt_score_give (&self->score, get_record (self));
      g_signal_emit (self, finished_signal, 0, get_record (self), &pairing);
    }
  finish_transition (self, change);
}

static void
reopen (TttGame *self)
{
  if (ttt_record_counts (get_record (self)))
    ttt_score_take_back (&self->score, get_record (self));
  g_signal_emit (self, reopening_signal, 0, get_record (self));
}

static void
replace_take (TttGame *self, TttRecord *record, TttChange change)
{
  ttt_open_games_replace_take (&self->open, record);
  finish_transition (self, change);
}

static TttFirstMove
get_first_move (TttGame *self)
{
  return self->rival != TTT_GUEST ? ttt_score_get_rivalry (&self->score, self->rival)->first_move
                                  : self->usual_first_move;
}

static TttMark
choose_starter (TttGame *self)
{
  if (get_first_move (self) != TTT_FIRST_MOVE_TAKE_TURNS)
    return get_first_move (self) == TTT_FIRST_MOVE_X ? TTT_MARK_X : TTT_MARK_O;
  if (self->rival == TTT_GUEST)
    return ttt_record_get_next_starter (get_record (self));
  return ttt_score_get_rivalry (&self->score, self->rival)->rival_starts
             ? ttt_mark_other (self->play_as)
             : self->play_as;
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

/* A new game follows Play As and First Move for as long as no move of a person's is on the board.
 */
gboolean
ttt_game_needs_other_sides (TttGame *self)
{
  const TttRecord *record = get_record (self);

  return record->origin == TTT_ORIGIN_PLAYED && !ttt_record_shows_persons_move (record) &&
         (record->person != self->play_as ||
          ttt_history_get_starter (record->history) != choose_starter (self));
}

/* The properties' values, by their ids. A change to one can be a change to another. */
typedef struct
{
  int values[N_PROPS];
} Options;

static Options
get_options (TttGame *self)
{
  return (Options){ { [PROP_PLAY_AS] = (int) self->play_as,
                      [PROP_FIRST_MOVE] = (int) get_first_move (self),
                      [PROP_USUAL_FIRST_MOVE] = (int) self->usual_first_move } };
}

static void
notify_changes (TttGame *self, Options before)
{
  for (int id = 1; id < N_PROPS; id++)
    if (get_options (self).values[id] != before.values[id])
      g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

static void
ttt_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_enum (value, get_options (TTT_GAME (object)).values[id]);
}

static void
ttt_game_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TttGame *self = TTT_GAME (object);
  Options before = get_options (self);

  if (g_value_get_enum (value) == before.values[id])
    return;
  if (id == PROP_PLAY_AS)
    self->play_as = g_value_get_enum (value);
  else if (id == PROP_FIRST_MOVE && self->rival != TTT_GUEST)
    ttt_score_edit_rivalry (&self->score, self->rival)->first_move = g_value_get_enum (value);
  else
    self->usual_first_move = g_value_get_enum (value);
  notify_changes (self, before);
  if (id == PROP_PLAY_AS && is_borrowed (get_record (self)))
    get_record (self)->person = self->play_as;
  if (ttt_game_needs_other_sides (self))
    ttt_game_start (self, self->open.shown);
  else
    finish_transition (self, TTT_CHANGE_OPTIONS);
}

static void
ttt_game_finalize (GObject *object)
{
  TttGame *self = TTT_GAME (object);

  ttt_open_games_clear (&self->open);
  G_OBJECT_CLASS (ttt_game_parent_class)->finalize (object);
}

static void
ttt_game_class_init (TttGameClass *klass)
{
  const GParamFlags option = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ttt_game_get_property;
  object_class->set_property = ttt_game_set_property;
  object_class->finalize = ttt_game_finalize;

  properties[PROP_PLAY_AS] =
      g_param_spec_enum ("play-as", NULL, NULL, ttt_mark_get_type (), TTT_MARK_X, option);
  properties[PROP_FIRST_MOVE] = g_param_spec_enum (
      "first-move", NULL, NULL, ttt_first_move_get_type (), TTT_FIRST_MOVE_X, option);
  properties[PROP_USUAL_FIRST_MOVE] = g_param_spec_enum (
      "usual-first-move", NULL, NULL, ttt_first_move_get_type (), TTT_FIRST_MOVE_X, option);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", TTT_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_UINT);
  finished_signal = g_signal_new ("finished", TTT_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
  reopening_signal = g_signal_new ("reopening", TTT_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
ttt_game_init (TttGame *self)
{
  ttt_open_games_replace_take (&self->open, new_record (self, TTT_RULES_CLASSIC));
}

const TttRecord *
ttt_game_get_record (TttGame *self)
{
  return get_record (self);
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

gboolean
ttt_game_can_undo (TttGame *self, TttMark person)
{
  const TttHistory *history = ttt_game_get_history (self);

  return ttt_open_games_can_bring_back (&self->open) ||
         ttt_history_find_undo (history, person) != ttt_history_get_cursor (history);
}

gboolean
ttt_game_can_redo (TttGame *self)
{
  const TttHistory *history = ttt_game_get_history (self);

  return ttt_history_get_cursor (history) < ttt_history_get_length (history);
}

gboolean
ttt_game_play (TttGame *self, TttMove move, TttPairing pairing)
{
  g_return_val_if_fail (TTT_IS_GAME (self), FALSE);

  if (!ttt_record_play (get_record (self), move, pairing))
    return FALSE;
  if (ttt_record_shows_persons_move (get_record (self)))
    ttt_open_games_keep_shown (&self->open);
  finish_advance (self, TTT_CHANGE_MOVED, pairing);
  return TRUE;
}

void
ttt_game_play_rest (TttGame *self, const TttHistory *longer, TttPairing pairing)
{
  int last = ttt_history_get_cursor (longer) - 1;
  int index = ttt_history_get_cursor (ttt_game_get_history (self));

  for (; index < last; index++)
    ttt_record_play (get_record (self), ttt_history_get_move (longer, index), pairing);
  if (index == last)
    ttt_game_play (self, ttt_history_get_move (longer, last), pairing);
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
ttt_game_undo (TttGame *self, TttMark person)
{
  TttRecord *record = get_record (self);
  int cursor = ttt_history_find_undo (record->history, person);
  gboolean has_move = cursor != ttt_history_get_cursor (record->history);

  if ((!has_move || cursor < record->start) && ttt_open_games_can_bring_back (&self->open))
    {
      ttt_open_games_bring_back (&self->open);
      finish_transition (self, TTT_CHANGE_REPLACED);
    }
  else if (has_move)
    {
      if (ttt_position_is_over (ttt_game_get_position (self)))
        reopen (self);
      record->helped = TRUE;
      ttt_history_seek (record->history, cursor);
      finish_transition (self, TTT_CHANGE_UNDONE);
    }
}

void
ttt_game_redo (TttGame *self, TttPairing pairing, TttMark person)
{
  TttHistory *history = get_record (self)->history;

  if (!ttt_game_can_redo (self))
    return;
  ttt_history_seek (history, ttt_history_find_redo (history, person));
  finish_advance (self, TTT_CHANGE_REDONE, pairing);
}

void
ttt_game_set_rival (TttGame *self, TttPlayerId rival)
{
  Options before = get_options (self);

  self->rival = rival;
  notify_changes (self, before);
}

void
ttt_game_start (TttGame *self, TttRulesId rules)
{
  g_return_if_fail (TTT_IS_GAME (self) && rules < TTT_N_RULES);

  replace_take (self, new_record (self, rules), TTT_CHANGE_STARTED);
}

const TttRecord *
ttt_game_find_unfinished (TttGame *self, TttRulesId rules)
{
  const TttRecord *record = self->open.games[rules];

  if (record == NULL || ttt_position_is_over (ttt_record_get_position (record)))
    return NULL;
  return ttt_record_is_played_in (record) || is_borrowed (record) ? record : NULL;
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
  if (ttt_game_find_unfinished (self, rules) != NULL)
    finish_transition (self, TTT_CHANGE_REPLACED);
  else
    replace_take (self, g_steal_pointer (&fresh), TTT_CHANGE_STARTED);
}

void
ttt_game_paste_take (TttGame *self, TttHistory *history)
{
  const TttPosition *position;
  TttOrigin origin;
  TttMark person;

  g_return_if_fail (TTT_IS_GAME (self) && history != NULL);

  position = ttt_history_get_position (history);
  origin = ttt_history_get_length (history) > 0 ? TTT_ORIGIN_PASTED : TTT_ORIGIN_PLAYED;
  /* Whoever sent an unfinished game is waiting for the player's move, not the computer's. */
  person = origin == TTT_ORIGIN_PASTED && !ttt_position_is_over (position) ? position->turn
                                                                           : self->play_as;

  replace_take (self, ttt_record_new_take (history, origin, person, choose_starter (self)),
                TTT_CHANGE_REPLACED);
}

void
ttt_game_try_take (TttGame *self, TttHistory *history)
{
  const TttRecord *record;
  TttMark person;

  g_return_if_fail (TTT_IS_GAME (self));

  record = get_record (self);
  /* In someone else's game the person has no side yet, and wants to try this very move. */
  person =
      ttt_record_is_played_in (record) ? record->person : ttt_history_get_position (history)->turn;
  replace_take (self,
                ttt_record_new_take (history, TTT_ORIGIN_TRIED, person, choose_starter (self)),
                TTT_CHANGE_REPLACED);
}

gboolean
ttt_game_does_rival_start_next (TttGame *self)
{
  return choose_starter (self) != self->play_as;
}

const TttOpenGames *
ttt_game_get_open_games (TttGame *self)
{
  return &self->open;
}

void
ttt_game_resume_take (TttGame *self, TttOpenGames *games, const TttScore *score)
{
  Options before = get_options (self);

  self->score = *score;
  if (games->games[games->shown] == NULL)
    games->games[games->shown] = new_record (self, games->shown);
  ttt_open_games_clear (&self->open);
  self->open = *games;
  *games = (TttOpenGames){ 0 };
  notify_changes (self, before);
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
  return ttt_score_get_tally (&self->score, pairing);
}

gboolean
ttt_game_has_new_star (TttGame *self)
{
  return self->has_new_star;
}

void
ttt_game_reset_score (TttGame *self, TttPairing pairing)
{
  TttTally *tally = ttt_score_edit_tally (&self->score, pairing);

  *tally = (TttTally){ .has_star = tally->has_star };
  finish_transition (self, TTT_CHANGE_OPTIONS);
}
