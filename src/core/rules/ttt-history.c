#include "ttt-history.h"

struct _TttHistory
{
  GByteArray *moves;
  int cursor;
  TttMark starter;
  TttPosition position;
};

TttHistory *
ttt_history_new (TttRulesId rules, TttMark starter)
{
  TttHistory *self = g_new0 (TttHistory, 1);

  self->moves = g_byte_array_new ();
  self->starter = starter;
  self->position = ttt_position_start (rules, starter);
  return self;
}

TttHistory *
ttt_history_copy (const TttHistory *self)
{
  TttHistory *copy = g_memdup2 (self, sizeof *self);

  copy->moves = g_byte_array_append (g_byte_array_new (), self->moves->data, self->moves->len);
  return copy;
}

void
ttt_history_free (TttHistory *self)
{
  g_byte_array_unref (self->moves);
  g_free (self);
}

const TttPosition *
ttt_history_get_position (const TttHistory *self)
{
  return &self->position;
}

TttPosition
ttt_history_replay (const TttHistory *self, int n_moves)
{
  TttPosition position = ttt_position_start (self->position.rules, self->starter);

  for (int i = 0; i < n_moves; i++)
    ttt_position_apply (&position, self->moves->data[i]);
  return position;
}

TttMark
ttt_history_get_starter (const TttHistory *self)
{
  return self->starter;
}

TttMove
ttt_history_get_move (const TttHistory *self, int index)
{
  return self->moves->data[index];
}

TttMark
ttt_history_get_mover (const TttHistory *self, int index)
{
  return index % 2 == 0 ? self->starter : ttt_mark_other (self->starter);
}

int
ttt_history_get_cursor (const TttHistory *self)
{
  return self->cursor;
}

int
ttt_history_get_length (const TttHistory *self)
{
  return (int) self->moves->len;
}

gboolean
ttt_history_begins_with (const TttHistory *self, const TttHistory *start)
{
  if (self->position.rules != start->position.rules || self->starter != start->starter ||
      self->cursor < start->cursor)
    return FALSE;
  for (int i = 0; i < start->cursor; i++)
    if (self->moves->data[i] != start->moves->data[i])
      return FALSE;
  return TRUE;
}

TttRefusal
ttt_history_play (TttHistory *self, TttMove move)
{
  TttRefusal refusal = ttt_position_check (&self->position, move);

  if (refusal == TTT_MOVE_ALLOWED)
    {
      g_byte_array_set_size (self->moves, self->cursor + 1);
      self->moves->data[self->cursor++] = move;
      ttt_position_apply (&self->position, move);
    }
  return refusal;
}

void
ttt_history_seek (TttHistory *self, int cursor)
{
  g_return_if_fail (cursor >= 0 && cursor <= ttt_history_get_length (self));

  self->cursor = cursor;
  self->position = ttt_history_replay (self, cursor);
}

static gboolean
is_computers_turn (const TttHistory *self, int cursor, TttMark person)
{
  return person != TTT_MARK_NONE && ttt_history_get_mover (self, cursor) != person;
}

int
ttt_history_find_undo (const TttHistory *self, TttMark person)
{
  int cursor = self->cursor - (is_computers_turn (self, self->cursor - 1, person) ? 2 : 1);

  return cursor < 0 ? self->cursor : cursor;
}

int
ttt_history_find_redo (const TttHistory *self, TttMark person)
{
  int cursor = self->cursor + (is_computers_turn (self, self->cursor + 1, person) ? 2 : 1);

  return MIN (cursor, ttt_history_get_length (self));
}
