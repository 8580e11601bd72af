/* How far a player has come in an exercise, and with what help. */
#pragma once

#include "ttt-exercise.h"

enum
{
  /* Of the player's own. Any further moves share the last mark, and are not kept. */
  TTT_EFFORT_MAX_MOVES = 16,
};

/* How a move was found. These letters are stored. */
enum
{
  TTT_FOUND_CLEANLY = 'c',
  TTT_FOUND_WITH_HINT = 'h',
  TTT_FOUND_AFTER_WRONG_MOVE = 'w',
};

typedef enum
{
  TTT_HINT_NONE,
  TTT_HINT_IDEA,
  TTT_HINT_PLACE,
  TTT_HINT_SQUARE,
} TttHintLevel;

typedef enum
{
  TTT_TICK_NONE,
  TTT_TICK_OPEN, /* Solved after a hint or a wrong move */
  TTT_TICK_FULL,
} TttTick;

typedef struct
{
  char marks[TTT_EFFORT_MAX_MOVES + 1];    /* For each move so far, and for the one being sought */
  TttMove moves[2 * TTT_EFFORT_MAX_MOVES]; /* Each move so far, and its reply */
  TttHintLevel hint;                       /* For the move being sought */
  int moves_left;                          /* To the win, or 0 if the exercise does not say */
} TttEffort;

TttEffort ttt_effort_new (const TttExercise *exercise);

/* Notes how the move being sought was helped. A hint outweighs a wrong move. */
void ttt_effort_add_help (TttEffort *self, char mark);

/* Notes a right move and its reply. */
void ttt_effort_advance (TttEffort *self, const TttPlayout *sequel, int moves_left);

/* Whether nothing has been tried or asked for yet. */
gboolean ttt_effort_is_fresh (const TttEffort *self);

/* Where the player is to move. Returns FALSE if the moves do not fit @exercise. */
gboolean
ttt_effort_replay (const TttEffort *self, const TttExercise *exercise, TttPosition *reached);

/* As one line of the progress file. */
char *ttt_effort_write (const TttEffort *self);
gboolean ttt_effort_read (TttEffort *self, const char *text);

gboolean ttt_marks_are_valid (const char *marks);
TttTick ttt_marks_get_tick (const char *marks);
