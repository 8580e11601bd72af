/* The deciding mistakes of lost games, until each is put right. */
#pragma once

#include "ttt-collection.h"
#include "ttt-exercise.h"
#include "ttt-history.h"

#define TTT_TYPE_MISTAKES (ttt_mistakes_get_type ())
G_DECLARE_FINAL_TYPE (TttMistakes, ttt_mistakes, TTT, MISTAKES, TttCollection)

/* It takes up any search that was cut short by quitting. */
void ttt_mistakes_open (TttMistakes *self, const char *folder);

/* The game is saved at once, and its mistake is sought on a worker thread. */
void ttt_mistakes_add_loss (TttMistakes *self, const TttHistory *lost);

int ttt_mistakes_count (TttMistakes *self);

/* The oldest is 0. The exercise has no id and no game text. */
TttExercise ttt_mistakes_get (TttMistakes *self, int index);
void ttt_mistakes_remove (TttMistakes *self, const TttPosition *position);
