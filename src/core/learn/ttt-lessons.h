/* The lessons, one table row each, in the order in which they are best taken. */
#pragma once

#include "ttt-exercise.h"

enum
{
  TTT_N_LESSONS = 21,
  TTT_MAX_EXERCISES = 6,
};

typedef struct
{
  const char *id;
  TttRulesId rules;
  const char *title; /* The title, summary and idea are untranslated */
  const char *summary;
  const char *idea;
  struct
  {
    const char *id;
    const char *game; /* It leaves X to move */
    TttTask task;
    int target; /* Counted from 1, as in game text */
  } exercises[TTT_MAX_EXERCISES];
  const char *heading; /* Untranslated: the task, if it is the same in each exercise */
  const char *moral;   /* Untranslated, for a lesson in strategy: why the first move worked */
} TttLesson;

typedef enum
{
  TTT_CURSOR_LESSON,
  TTT_CURSOR_DAILY,
  TTT_CURSOR_PRACTICE,
  TTT_CURSOR_MISTAKES,
} TttExerciseCursorKind;

/* It points at one exercise: of a lesson, of the puzzles, or of the player's own mistakes. */
typedef struct
{
  TttExerciseCursorKind kind;
  int index; /* For a daily puzzle, this is its TttDay */
  const TttLesson *lesson;
} TttExerciseCursor;

extern const TttLesson ttt_lessons[TTT_N_LESSONS];

/* Returns NULL if there is none. */
const TttLesson *ttt_lesson_find (const char *id);

const TttLesson *ttt_lesson_get_first (TttRulesId rules);

/* The lesson after this one for the same rules, or NULL. */
const TttLesson *ttt_lesson_get_next (const TttLesson *self);

int ttt_lesson_get_length (const TttLesson *self);
TttExercise ttt_lesson_get_exercise (const TttLesson *self, int index);
