/* Which exercises and puzzles are solved. */
#pragma once

#include "ttt-collection.h"
#include "ttt-lessons.h"

#define TTT_TYPE_PROGRESS (ttt_progress_get_type ())
G_DECLARE_FINAL_TYPE (TttProgress, ttt_progress, TTT, PROGRESS, TttCollection)

gboolean ttt_progress_has (TttProgress *self, const char *id);
void ttt_progress_add (TttProgress *self, const char *id);

gboolean ttt_progress_has_any_daily_puzzle (TttProgress *self);

/* The index of the lesson's first unsolved exercise, or -1. */
int ttt_progress_find_exercise (TttProgress *self, const TttLesson *lesson);
