/* The game on the board, the games that can be gone back to, and the score: all that a move can
 * change. It knows who makes the moves only from the pairing that comes with each.
 *
 * It emits “changed”, with a TttChange, once after each whole transition. Within one, it emits
 * “finished” after a game's last move is made or redone, and “reopening” before that move is
 * undone, each with the TttRecord and the first with the TttPairing of that move too.
 *
 * The properties “play-as” and “first-move” say how games start. Each rival has a first move of
 * their own, and “usual-first-move” is for all other opponents. */
#pragma once

#include "ttt-open-games.h"
#include "ttt-score.h"

typedef enum
{
  TTT_CHANGE_MOVED,
  TTT_CHANGE_UNDONE,
  TTT_CHANGE_REDONE,
  TTT_CHANGE_STARTED,
  TTT_CHANGE_REPLACED, /* By a game that was pasted, resumed, brought back or taken from a review */
  TTT_CHANGE_OPTIONS,  /* The board is as it was */
} TttChange;

#define TTT_TYPE_GAME (ttt_game_get_type ())
G_DECLARE_FINAL_TYPE (TttGame, ttt_game, TTT, GAME, GObject)

const TttRecord *ttt_game_get_record (TttGame *self);
const TttHistory *ttt_game_get_history (TttGame *self);
const TttPosition *ttt_game_get_position (TttGame *self);

/* For whichever side is to move. Returns FALSE, changing nothing, if it is not allowed. */
gboolean ttt_game_play (TttGame *self, TttMove move, TttPairing pairing);

/* Plays the further moves of a @longer game that begins with this one, as one change. */
void ttt_game_play_rest (TttGame *self, const TttHistory *longer, TttPairing pairing);

/* These go from one turn of @person's to the next, or for TTT_MARK_NONE, by single moves. */
gboolean ttt_game_can_undo (TttGame *self, TttMark person);
gboolean ttt_game_can_redo (TttGame *self);
void ttt_game_undo (TttGame *self, TttMark person);
void ttt_game_redo (TttGame *self, TttPairing pairing, TttMark person);

/* A game that has had a hint earns no star. */
void ttt_game_note_hint (TttGame *self);

/* Whom the next games are against, or TTT_GUEST. It emits no “changed”. */
void ttt_game_set_rival (TttGame *self, TttPlayerId rival);

gboolean ttt_game_does_rival_start_next (TttGame *self);

/* Whether a game that no person has moved in would now begin otherwise. */
gboolean ttt_game_needs_other_sides (TttGame *self);

void ttt_game_start (TttGame *self, TttRulesId rules);

/* The game of @rules that is under way, or NULL. Switching returns to it, or else starts one. */
const TttRecord *ttt_game_find_unfinished (TttGame *self, TttRulesId rules);
void ttt_game_switch (TttGame *self, TttRulesId rules);

void ttt_game_paste_take (TttGame *self, TttHistory *history);

/* Goes on from a position of its review. */
void ttt_game_try_take (TttGame *self, TttHistory *history);

/* For saving and resuming. Resuming takes the games out of @games. */
const TttOpenGames *ttt_game_get_open_games (TttGame *self);
void ttt_game_resume_take (TttGame *self, TttOpenGames *games, const TttScore *score);

const TttScore *ttt_game_get_score (TttGame *self);
const TttTally *ttt_game_get_tally (TttGame *self, TttPairing pairing);

/* Whether the finished game on the board has just earned a star. */
gboolean ttt_game_has_new_star (TttGame *self);
void ttt_game_reset_score (TttGame *self, TttPairing pairing);
