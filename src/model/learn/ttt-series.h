/* A place in a run of exercises: a lesson, the puzzles, or the player's own mistakes. */
#pragma once

#include "ttt-mistakes.h"
#include "ttt-progress.h"
#include "ttt-puzzles.h"

typedef enum
{
  TTT_SERIES_LESSON,
  TTT_SERIES_DAILY,
  TTT_SERIES_PRACTICE,
  TTT_SERIES_MISTAKES,
} TttSeriesKind;

typedef struct
{
  TttSeriesKind kind;
  int index; /* Of the exercise, or for a daily puzzle, its TttDay */
  const TttLesson *lesson;
} TttSeries;

/* At its first unsolved exercise, or else its first. */
TttSeries ttt_series_for_lesson (const TttLesson *lesson, TttProgress *progress);

/* The unsolved practice puzzle nearest to @difficulty. Among equals it is the next @after that
 * index, or if that is -1, one that is begun. */
TttSeries
ttt_series_for_practice (TttRulesId rules, int difficulty, int after, TttProgress *progress);

/* This does the same at the player's own difficulty. */
TttSeries ttt_series_for_own_difficulty (TttRulesId rules, int after, TttProgress *progress);

static inline gboolean
ttt_series_is_puzzle (TttSeries self)
{
  return self.kind == TTT_SERIES_DAILY || self.kind == TTT_SERIES_PRACTICE;
}

TttExercise ttt_series_get_exercise (TttSeries self, TttMistakes *mistakes);

/* Goes on from an exercise that was solved or skipped. A mistake counts as solved once it has left
 * the list. Returns FALSE at the end. */
gboolean ttt_series_advance (TttSeries *self,
                             gboolean was_solved,
                             TttProgress *progress,
                             TttMistakes *mistakes);

char *ttt_series_get_title (TttSeries self);

/* What it is about, or NULL for a puzzle. */
const char *ttt_series_get_idea (TttSeries self);
