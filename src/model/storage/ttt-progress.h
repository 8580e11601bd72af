/* Which exercises and puzzles are solved and how, and where the player is in the others. */
#pragma once

#include "ttt-lessons.h"
#include "ttt-puzzle-progress.h"
#include "ttt-puzzles.h"
#include "ttt-store.h"

typedef struct
{
  TttStore *store;

  /*< private >*/
  GKeyFile *groups; /* As they are stored. No solved id is ever dropped, whatever the date. */
} TttProgress;

extern const TttFormat ttt_progress_format;

TttProgress *ttt_progress_new (void);
void ttt_progress_free (TttProgress *self);

gboolean ttt_progress_is_empty (TttProgress *self);
gboolean ttt_progress_has (TttProgress *self, const char *id);

/* @assists are NULL for a lesson's exercise. The first result stays. */
void ttt_progress_add (TttProgress *self, const char *id, const char *assists);

/* Gives @day an open tick for an easy puzzle, until its own is solved. */
void ttt_progress_add_easy_day (TttProgress *self, TttDay day);

/* Returns NULL if there are none, as for all that release 1.1.0 stored. */
char *ttt_progress_get_assists (TttProgress *self, const char *id);
TttTick ttt_progress_get_tick (TttProgress *self, TttDay day);

gboolean ttt_progress_has_any_daily_puzzle (TttProgress *self);

/* The run of ticked days that ends today or yesterday. */
int ttt_progress_count_streak (TttProgress *self, TttDay today);

/* These are for a puzzle that is begun and not solved. */
gboolean
ttt_progress_find_unfinished (TttProgress *self, const char *id, TttPuzzleProgress *puzzle);
void
ttt_progress_set_unfinished (TttProgress *self, const char *id, const TttPuzzleProgress *puzzle);

/* How hard the player's practice puzzles are, or -1 before their first puzzle in these rules. */
int ttt_progress_get_difficulty (TttProgress *self, TttRulesId rules);
void ttt_progress_set_difficulty (TttProgress *self, TttRulesId rules, int difficulty);

/* The index of the lesson's first unsolved exercise, or -1. */
int ttt_progress_find_exercise (TttProgress *self, const TttLesson *lesson);
