#include "ttt-position.h"

#include <string.h>

static TttSquares
get_all_boards (const TttPosition *self)
{
  return ttt_grid_bit (ttt_position_get_rules (self)->n_boards) - 1;
}

static TttMark
find_owner (TttSquares x, TttSquares o, int square)
{
  if (ttt_grid_contains (x, square))
    return TTT_MARK_X;
  return ttt_grid_contains (o, square) ? TTT_MARK_O : TTT_MARK_NONE;
}

/* The grid on which a line of @mark ends the game. */
static TttSquares
get_deciding_grid (const TttPosition *self, TttMark mark)
{
  return ttt_position_is_nested (self) ? self->lined[mark] : self->marks[mark][0];
}

static void
close_board (TttPosition *self, int board, TttMark mover)
{
  TttMark winner = ttt_position_get_rules (self)->line_loses ? ttt_mark_other (mover) : mover;

  self->closed |= ttt_grid_bit (board);
  if (ttt_grid_has_line (self->marks[mover][board]))
    self->lined[mover] |= ttt_grid_bit (board);

  if (ttt_grid_has_line (get_deciding_grid (self, mover)))
    self->outcome = winner == TTT_MARK_X ? TTT_OUTCOME_X_WINS : TTT_OUTCOME_O_WINS;
  else if (self->closed == get_all_boards (self))
    self->outcome = TTT_OUTCOME_DRAW;
}

TttMark
ttt_mark_find (const char *id)
{
  for (TttMark mark = TTT_MARK_X; id != NULL && mark <= TTT_MARK_O; mark++)
    if (g_ascii_strcasecmp (id, ttt_mark_get_id (mark)) == 0)
      return mark;
  return TTT_MARK_NONE;
}

TttPosition
ttt_position_start (TttRulesId rules, TttMark starter)
{
  TttPosition self = { .rules = rules, .turn = starter, .outcome = TTT_OUTCOME_PLAYING };

  memset (self.recent, TTT_NO_MOVE, sizeof self.recent);
  return self;
}

TttRefusal
ttt_position_check (const TttPosition *self, TttMove move)
{
  int board = ttt_move_board (move);

  if (ttt_position_is_over (self))
    return TTT_MOVE_GAME_OVER;
  if (move < 0 || board >= ttt_position_get_rules (self)->n_boards)
    return TTT_MOVE_NO_SUCH_SQUARE;
  if (ttt_position_get_mark (self, move) != TTT_MARK_NONE)
    return TTT_MOVE_TAKEN;
  if (ttt_grid_contains (ttt_position_get_boards_in_play (self), board))
    return TTT_MOVE_ALLOWED;
  return ttt_position_get_forced_board (self) < 0 ? TTT_MOVE_CLOSED_BOARD : TTT_MOVE_WRONG_BOARD;
}

void
ttt_position_apply (TttPosition *self, TttMove move)
{
  int n_kept = ttt_position_get_capacity (self);
  int board = ttt_move_board (move);
  TttMark mover = self->turn;
  TttSquares *own = &self->marks[mover][board];

  if (n_kept > 0 && self->recent[n_kept - 1] != TTT_NO_MOVE)
    *own &= ~ttt_grid_bit (self->recent[n_kept - 1]);
  *own |= ttt_grid_bit (ttt_move_square (move));

  for (int i = TTT_N_RECENT - 1; i > 0; i--)
    self->recent[i] = self->recent[i - 1];
  self->recent[0] = move;
  self->turn = ttt_mark_other (mover);

  if (ttt_grid_has_line (*own) || ttt_position_get_free (self, board) == 0)
    close_board (self, board, mover);
}

TttPosition
ttt_position_after (const TttPosition *self, TttMove move)
{
  TttPosition next = *self;

  ttt_position_apply (&next, move);
  return next;
}

int
ttt_position_list_moves (const TttPosition *self, TttMove moves[TTT_MAX_MOVES])
{
  int n_moves = 0;

  for (TttSquares boards = ttt_position_get_boards_in_play (self); boards; boards &= boards - 1)
    {
      int board = ttt_grid_first (boards);

      for (TttSquares left = ttt_position_get_free (self, board); left; left &= left - 1)
        moves[n_moves++] = ttt_move_new (board, ttt_grid_first (left));
    }
  return n_moves;
}

TttSquares
ttt_position_get_boards_in_play (const TttPosition *self)
{
  TttSquares open = get_all_boards (self) & ~self->closed;
  TttMove last = ttt_position_get_last_move (self);
  TttSquares sent_to = last == TTT_NO_MOVE ? 0 : open & ttt_grid_bit (ttt_move_square (last));

  if (ttt_position_is_over (self))
    return 0;
  return sent_to ? sent_to : open;
}

int
ttt_position_get_forced_board (const TttPosition *self)
{
  TttSquares boards = ttt_position_get_boards_in_play (self);

  return boards && !(boards & (boards - 1)) ? ttt_grid_first (boards) : -1;
}

TttMark
ttt_position_get_mark (const TttPosition *self, TttMove place)
{
  int board = ttt_move_board (place);

  return find_owner (self->marks[TTT_MARK_X][board], self->marks[TTT_MARK_O][board],
                     ttt_move_square (place));
}

TttMark
ttt_position_get_board_owner (const TttPosition *self, int board)
{
  return find_owner (self->lined[TTT_MARK_X], self->lined[TTT_MARK_O], board);
}

TttMove
ttt_position_get_leaving (const TttPosition *self)
{
  int n_kept = ttt_position_get_capacity (self);

  if (n_kept == 0 || ttt_position_is_over (self))
    return TTT_NO_MOVE;
  /* The starter reaches the limit one move before the board holds all that it can. */
  return self->recent[self->recent[n_kept - 1] != TTT_NO_MOVE ? n_kept - 1 : n_kept - 2];
}

TttMove
ttt_position_get_leaving_second (const TttPosition *self)
{
  int n_kept = ttt_position_get_capacity (self);

  if (n_kept == 0 || ttt_position_is_over (self) || self->recent[n_kept - 1] == TTT_NO_MOVE)
    return TTT_NO_MOVE;
  return self->recent[n_kept - 2];
}

TttLines
ttt_position_get_final_lines (const TttPosition *self)
{
  return ttt_grid_find_lines (get_deciding_grid (self, ttt_mark_other (self->turn)));
}
