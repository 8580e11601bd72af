/* A position in any rule set: a pointer-free value that knows its legal moves and its outcome. */
#pragma once

#include "ttt-grid.h"
#include "ttt-rules.h"

typedef enum
{
  TTT_MARK_X,
  TTT_MARK_O,
  TTT_MARK_NONE,
} TttMark;

typedef enum
{
  TTT_OUTCOME_X_WINS,
  TTT_OUTCOME_O_WINS,
  TTT_OUTCOME_DRAW,
  TTT_OUTCOME_PLAYING,
} TttOutcome;

typedef enum
{
  TTT_MOVE_ALLOWED,
  TTT_MOVE_GAME_OVER,
  TTT_MOVE_NO_SUCH_SQUARE,
  TTT_MOVE_WRONG_BOARD,
  TTT_MOVE_CLOSED_BOARD,
  TTT_MOVE_TAKEN,
} TttRefusal;

/* Nine times the board plus the square. A rule set with one board has only board 0. */
typedef int TttMove;

enum
{
  TTT_NO_MOVE = 255,
  TTT_MAX_MOVES = 81,
  TTT_N_RECENT = 6,
};

typedef struct
{
  TttSquares marks[2][TTT_N_SQUARES]; /* By mark and board */
  TttSquares lined[2];                /* The boards on which each mark has a line */
  TttSquares closed;                  /* The boards that have a line or are full */
  guint8 recent[TTT_N_RECENT];        /* The latest moves, newest first */
  guint8 rules;
  guint8 turn;
  guint8 outcome;
} TttPosition;

/* Finds a mark by its id, in either letter case. TTT_MARK_NONE for anything else, and for NULL. */
TttMark ttt_mark_find (const char *id);

TttPosition ttt_position_start (TttRulesId rules, TttMark starter);

/* Says whether @move may be played, and if not, why. */
TttRefusal ttt_position_check (const TttPosition *self, TttMove move);

/* Plays a move that is known to be allowed. */
void ttt_position_apply (TttPosition *self, TttMove move);

/* A copy of the position with an allowed move played. */
TttPosition ttt_position_after (const TttPosition *self, TttMove move);

/* Fills @moves with the legal moves in rising order, and returns how many there are. */
int ttt_position_list_moves (const TttPosition *self, TttMove moves[TTT_MAX_MOVES]);

/* The boards in which the next move may be played. */
TttSquares ttt_position_get_boards_in_play (const TttPosition *self);

/* The only board in play, or -1 when there is a choice or the game is over. */
int ttt_position_get_forced_board (const TttPosition *self);

TttMark ttt_position_get_mark (const TttPosition *self, TttMove place);

/* Who has a line on @board. */
TttMark ttt_position_get_board_owner (const TttPosition *self, int board);

/* Where the mark stands that is the next to leave, or TTT_NO_MOVE. */
TttMove ttt_position_get_leaving (const TttPosition *self);

/* The same for the other player's mark, which leaves one move later. */
TttMove ttt_position_get_leaving_second (const TttPosition *self);

/* The lines that ended the game: of squares, or of boards where there are nine. */
TttLines ttt_position_get_final_lines (const TttPosition *self);

static inline TttMark
ttt_mark_other (TttMark mark)
{
  return mark == TTT_MARK_X ? TTT_MARK_O : TTT_MARK_X;
}

/* Marks are the same letters in every language. */
static inline const char *
ttt_mark_letter (TttMark mark)
{
  return mark == TTT_MARK_X ? "X" : "O";
}

/* As files and options spell it. */
static inline const char *
ttt_mark_get_id (TttMark mark)
{
  return mark == TTT_MARK_X ? "x" : "o";
}

static inline TttMark
ttt_outcome_winner (TttOutcome outcome)
{
  if (outcome == TTT_OUTCOME_X_WINS)
    return TTT_MARK_X;
  return outcome == TTT_OUTCOME_O_WINS ? TTT_MARK_O : TTT_MARK_NONE;
}

static inline TttMove
ttt_move_new (int board, int square)
{
  return board * TTT_N_SQUARES + square;
}

static inline int
ttt_move_board (TttMove move)
{
  return move / TTT_N_SQUARES;
}

static inline int
ttt_move_square (TttMove move)
{
  return move % TTT_N_SQUARES;
}

static inline const TttRules *
ttt_position_get_rules (const TttPosition *self)
{
  return &ttt_rules[self->rules];
}

/* How many marks the board holds before the oldest must leave, or 0 if none ever does. */
static inline int
ttt_position_get_capacity (const TttPosition *self)
{
  return 2 * ttt_position_get_rules (self)->mark_limit;
}

/* Whether the position is a grid of boards rather than one board. */
static inline gboolean
ttt_position_is_nested (const TttPosition *self)
{
  return ttt_position_get_rules (self)->n_boards > 1;
}

static inline gboolean
ttt_position_has_solver (const TttPosition *self)
{
  return ttt_position_get_rules (self)->has_solver;
}

/* TTT_MARK_NONE for a draw, and while the game goes on. */
static inline TttMark
ttt_position_get_winner (const TttPosition *self)
{
  return ttt_outcome_winner (self->outcome);
}

static inline gboolean
ttt_position_is_over (const TttPosition *self)
{
  return self->outcome != TTT_OUTCOME_PLAYING;
}

static inline TttMove
ttt_position_get_last_move (const TttPosition *self)
{
  return self->recent[0];
}

static inline TttSquares
ttt_position_get_free (const TttPosition *self, int board)
{
  return TTT_ALL_SQUARES & ~(self->marks[TTT_MARK_X][board] | self->marks[TTT_MARK_O][board]);
}
