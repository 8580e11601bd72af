/* How far a player has come in an exercise, and with what help. */
#pragma once

#include "ttt-exercise.h"

enum
{
  /* This counts the player's own moves. Any further ones share the last assist, and are not kept.
   */
  TTT_MAX_PUZZLE_MOVES = 16,
};

/* An assist says with what help a move was found. These letters are stored. */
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
  char assists[TTT_MAX_PUZZLE_MOVES + 1];  /* One a move, up to the one being sought */
  TttMove moves[2 * TTT_MAX_PUZZLE_MOVES]; /* Each move, and its reply */
  TttHintLevel hint;                       /* Given for the move being sought */
  int moves_left;                          /* Until the win, or 0 if not counted */
} TttPuzzleProgress;

TttPuzzleProgress ttt_puzzle_progress_new (const TttExercise *exercise);

/* Notes how the move being sought was helped. A hint outweighs a wrong move. */
void ttt_puzzle_progress_add_help (TttPuzzleProgress *self, char assist);

/* Notes a right move and its reply. */
void
ttt_puzzle_progress_advance (TttPuzzleProgress *self, const TttPlayout *sequel, int moves_left);

/* Whether nothing has been tried or asked for yet. */
gboolean ttt_puzzle_progress_is_fresh (const TttPuzzleProgress *self);

/* Finds where the player is to move. Returns FALSE if the moves do not fit @exercise. */
gboolean ttt_puzzle_progress_replay (const TttPuzzleProgress *self,
                                     const TttExercise *exercise,
                                     TttPosition *reached);

/* The text is one line of the progress file. */
char *ttt_puzzle_progress_write (const TttPuzzleProgress *self);
gboolean ttt_puzzle_progress_read (TttPuzzleProgress *self, const char *text);

gboolean ttt_assists_are_valid (const char *assists);
TttTick ttt_assists_get_tick (const char *assists);
