/* The deciding mistakes of lost and drawn games, until each is put right. */
#pragma once

#include "ttt-jobs.h"
#include "ttt-store.h"

typedef struct
{
  TttStore *store;

  /*< private >*/
  GPtrArray *mistakes;
  GPtrArray *games; /* They are yet to be searched. The job is about the first. */
  TttJob *job;
} TttMistakes;

extern const TttFormat ttt_mistakes_format;

TttMistakes *ttt_mistakes_new (void);
void ttt_mistakes_free (TttMistakes *self);

/* It takes up any search that was cut short by quitting. */
void ttt_mistakes_open (TttMistakes *self, const char *folder);

/* The game is saved at once, and the mistakes of @player are sought on a worker thread. */
void ttt_mistakes_add_game (TttMistakes *self, const TttHistory *game, TttMark player);

int ttt_mistakes_count (TttMistakes *self);

/* The oldest is 0. The exercise has no id and no game text. */
TttExercise ttt_mistakes_get (TttMistakes *self, int index);
void ttt_mistakes_remove (TttMistakes *self, const TttPosition *position);
