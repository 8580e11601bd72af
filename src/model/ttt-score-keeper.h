/* Keeps the score of a TttGame: it gives a point when a game that counts is finished, and takes it
 * back when Undo takes back the end.
 *
 * It has done so by the time that the game emits “changed”. For any other change to the score it
 * emits a “changed” of its own. */
#pragma once

#include "ttt-game.h"
#include "ttt-score.h"

#define TTT_TYPE_SCORE_KEEPER (ttt_score_keeper_get_type ())
G_DECLARE_FINAL_TYPE (TttScoreKeeper, ttt_score_keeper, TTT, SCORE_KEEPER, GObject)

TttScoreKeeper *ttt_score_keeper_new (TttGame *game);

const TttScore *ttt_score_keeper_get_score (TttScoreKeeper *self);
void ttt_score_keeper_set_score (TttScoreKeeper *self, const TttScore *score);

const TttTally *ttt_score_keeper_get_tally (TttScoreKeeper *self, TttPairing pairing);
void ttt_score_keeper_reset (TttScoreKeeper *self, TttPairing pairing);

/* Whether the finished game on the board has just earned a star. */
gboolean ttt_score_keeper_has_new_star (TttScoreKeeper *self);
