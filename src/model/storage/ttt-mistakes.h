/* The deciding mistakes of lost and drawn games, until each is put right. */
#pragma once

#include "ttt-jobs.h"
#include "ttt-store.h"

typedef struct
{
  TttStore *store;

  /*< private >*/
  GPtrArray *mistakes;
  GPtrArray *games; /* Of TttRecord, yet to be searched. The job is about the first. */
  TttJob *job;
} TttMistakes;

extern const TttFormat ttt_mistakes_format;

TttMistakes *ttt_mistakes_new (void);
void ttt_mistakes_free (TttMistakes *self);

/* Searches the games that wait for it, such as those that quitting cut short. */
void ttt_mistakes_examine (TttMistakes *self);

/* The game is saved at once, and the mistakes of @player are sought on a worker thread. */
void ttt_mistakes_add_game (TttMistakes *self, const TttHistory *game, TttMark player);

int ttt_mistakes_count (TttMistakes *self);

/* The oldest is 0. The exercise has no id and no game text. */
TttExercise ttt_mistakes_get (TttMistakes *self, int index);
void ttt_mistakes_remove (TttMistakes *self, const TttPosition *position);
