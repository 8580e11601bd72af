/* The game that the window shows: whose turn it is, its history, and the computer's pending move.
 *
 * It emits “changed”, with a TttChange, once after each whole transition. Within one, it emits
 * “finished” after a game's last move is made or redone, and “reopening” before that move is
 * undone, each with the TttRecord. It emits “refused”, with a TttRefusal, for a person's move that
 * is not allowed. Its options are the properties “computer”, “level”, “play-as”
 * and “first-move”. */
#pragma once

#include "ttt-enums.h"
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

/* How a game ended for the people at the screen. */
typedef enum
{
  TTT_ENDING_NONE,
  TTT_ENDING_TRIUMPH, /* A person won */
  TTT_ENDING_DEFEAT,  /* The computer won */
  TTT_ENDING_DRAW,
} TttEnding;

enum
{
  TTT_GAME_PAUSE_MILLISECONDS = 400,
};

#define TTT_TYPE_GAME (ttt_game_get_type ())
G_DECLARE_FINAL_TYPE (TttGame, ttt_game, TTT, GAME, GObject)

/* The computer's choices follow from @seed, and each takes at least @pause milliseconds. */
TttGame *ttt_game_new (guint32 seed, int pause);

const TttHistory *ttt_game_get_history (TttGame *self);
const TttPosition *ttt_game_get_position (TttGame *self);

/* The rules and the opponent that are chosen now. It has the level even between two people. */
TttPairing ttt_game_get_pairing (TttGame *self);

/* The pairing under which a person joined this game, or if none has, the one chosen now. */
TttPairing ttt_game_get_played_pairing (TttGame *self);

/* The person's mark, or TTT_MARK_NONE when two people play. */
TttMark ttt_game_get_person (TttGame *self);

/* The mark of the score's first column. */
TttMark ttt_game_get_home (TttGame *self);

TttEnding ttt_game_get_ending (TttGame *self);

/* Whether the game is over, and counted for the pairing that is chosen now. */
gboolean ttt_game_has_scored (TttGame *self);

/* Whether the game has counted for a score, or will if it is finished against this opponent. */
gboolean ttt_game_counts (TttGame *self);

/* Whether a person has played all of this game against the top level. */
gboolean ttt_game_is_against_perfect (TttGame *self);

gboolean ttt_game_is_thinking (TttGame *self);
gboolean ttt_game_is_persons_turn (TttGame *self);
gboolean ttt_game_can_undo (TttGame *self);
gboolean ttt_game_can_redo (TttGame *self);

/* Plays a person's move. Returns FALSE, changing nothing, if it is not allowed or not their turn.
 */
gboolean ttt_game_play (TttGame *self, TttMove move);

/* Call this before giving a hint. */
void ttt_game_note_hint (TttGame *self);

void ttt_game_undo (TttGame *self);
void ttt_game_redo (TttGame *self);
void ttt_game_start (TttGame *self, TttRulesId rules);

/* Returns to the unfinished game of @rules, or starts one if there is none. */
void ttt_game_switch (TttGame *self, TttRulesId rules);

void ttt_game_paste_take (TttGame *self, TttHistory *history);

/* Goes on from just before the move at @index. */
void ttt_game_try_from (TttGame *self, int index);

/* In a game that is being tried, makes @move for whichever side is to move, the computer's too. */
void ttt_game_force_move (TttGame *self, TttMove move);

/* For saving and resuming. Resuming takes the games out of @games. */
const TttOpenGames *ttt_game_get_open_games (TttGame *self);
void ttt_game_resume_take (TttGame *self, TttOpenGames *games, const TttScore *score);

const TttScore *ttt_game_get_score (TttGame *self);
const TttTally *ttt_game_get_tally (TttGame *self, TttPairing pairing);

/* Whether the finished game on the board has just earned a star. */
gboolean ttt_game_has_new_star (TttGame *self);
void ttt_game_reset_score (TttGame *self, TttPairing pairing);
