/* The deciding mistakes of games that were lost to the computer, until each is put right. */
#pragma once

#include "ttt-collection.h"
#include "ttt-exercise.h"
#include "ttt-game.h"

#define TTT_TYPE_MISTAKES (ttt_mistakes_get_type ())
G_DECLARE_FINAL_TYPE (TttMistakes, ttt_mistakes, TTT, MISTAKES, TttCollection)

/* A loss in @game is saved at once, and its mistake is sought on a worker thread. So is that of any
 * loss whose search was cut short by quitting. */
void ttt_mistakes_follow (TttMistakes *self, TttGame *game);

int ttt_mistakes_count (TttMistakes *self);

/* The oldest is 0. The exercise has no id and no game text. */
TttExercise ttt_mistakes_get (TttMistakes *self, int index);
void ttt_mistakes_remove (TttMistakes *self, const TttPosition *position);
