/* The game that the window shows: its state, who plays, and the computer's pending move.
 *
 * It emits “changed”, with a TttChange, once after each whole transition. Its options are the
 * properties “computer”, “level”, “play-as” and “first-move”. “current-player”, “outcome” and
 * “thinking” can be read. */
#pragma once

#include "ttt-enums.h"
#include "ttt-state.h"

typedef enum
{
  TTT_CHANGE_MOVED,
  TTT_CHANGE_UNDONE,
  TTT_CHANGE_REDONE,
  TTT_CHANGE_STARTED,
  TTT_CHANGE_REPLACED, /* By a game that was pasted, resumed, brought back or taken from a review */
  TTT_CHANGE_OPTIONS,  /* The board is as it was */
} TttChange;

enum
{
  TTT_GAME_PAUSE_MILLISECONDS = 400,
};

#define TTT_TYPE_GAME (ttt_game_get_type ())
G_DECLARE_FINAL_TYPE (TttGame, ttt_game, TTT, GAME, GObject)

/* The computer's choices follow from @seed, and each takes at least @pause milliseconds. */
TttGame *ttt_game_new (guint32 seed, int pause);

const TttState *ttt_game_get_state (TttGame *self);
const TttHistory *ttt_game_get_history (TttGame *self);
const TttPosition *ttt_game_get_position (TttGame *self);
const TttTally *ttt_game_get_tally (TttGame *self);
TttLevel ttt_game_get_level (TttGame *self);

/* The level, or TTT_SECOND_PERSON when the computer is off. */
int ttt_game_get_opponent (TttGame *self);

/* Whether a person has played all of this game against the top level. */
gboolean ttt_game_is_against_perfect (TttGame *self);

gboolean ttt_game_is_thinking (TttGame *self);
gboolean ttt_game_is_persons_turn (TttGame *self);
gboolean ttt_game_can_undo (TttGame *self);
gboolean ttt_game_can_redo (TttGame *self);

/* Plays a person's move. Returns FALSE, changing nothing, if it is not allowed or not their turn.
 */
gboolean ttt_game_play (TttGame *self, TttMove move);

void ttt_game_undo (TttGame *self);
void ttt_game_redo (TttGame *self);
void ttt_game_start (TttGame *self, TttRulesId rules);

/* Takes @history as a game that counts for nobody. */
void ttt_game_paste_take (TttGame *self, TttHistory *history);

/* Goes on from just before the move at @index, in a game that counts for nobody. */
void ttt_game_try_from (TttGame *self, int index);

/* Takes @state in place of its own. */
void ttt_game_resume_take (TttGame *self, TttState *state);

/* Clears the tally of the present rules and opponent. */
void ttt_game_reset_score (TttGame *self);
