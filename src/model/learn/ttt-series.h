/* A place in a run of exercises: a lesson, the puzzles, or the player's own mistakes. */
#pragma once

#include "ttt-mistakes.h"
#include "ttt-progress.h"
#include "ttt-puzzles.h"

typedef enum
{
  TTT_SERIES_LESSON,
  TTT_SERIES_DAILY,
  TTT_SERIES_EXTRA,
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

TttExercise ttt_series_get_exercise (TttSeries self, TttMistakes *mistakes);

/* Goes on from an exercise that was solved or skipped. Returns FALSE at the end. */
gboolean ttt_series_advance (TttSeries *self,
                             gboolean was_solved,
                             TttProgress *progress,
                             TttMistakes *mistakes);

const char *ttt_series_get_title (TttSeries self);

/* What stands above the board. For a puzzle it is the name of its @rules. */
const char *ttt_series_get_idea (TttSeries self, TttRulesId rules);
