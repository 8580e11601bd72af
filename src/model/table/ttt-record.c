#include "ttt-record.h"

gboolean
ttt_pairing_has_computer (TttPairing self)
{
  return self.opponent == TTT_SEAT_COMPUTER;
}

gboolean
ttt_pairing_equal (TttPairing a, TttPairing b)
{
  return a.rules == b.rules && ttt_pairing_has_computer (a) == ttt_pairing_has_computer (b) &&
         (!ttt_pairing_has_computer (a) || a.level == b.level);
}

TttRecord *
ttt_record_new_take (TttHistory *history, TttOrigin origin, TttMark person, TttMark due_starter)
{
  TttRecord *self = g_new (TttRecord, 1);

  *self = (TttRecord){
    .id = g_random_int (),
    .history = history,
    .origin = origin,
    .start = ttt_history_get_cursor (history),
    .person = person,
    .due_starter = due_starter,
    .joined_at = TTT_NEVER,
    .switched_at = TTT_NEVER,
    .pairing.rules = ttt_history_get_position (history)->rules,
  };
  return self;
}

TttRecord *
ttt_record_copy (const TttRecord *self)
{
  TttRecord *copy = g_memdup2 (self, sizeof *self);

  copy->history = ttt_history_copy (self->history);
  return copy;
}

void
ttt_record_free (TttRecord *self)
{
  ttt_history_free (self->history);
  g_free (self);
}

const TttPosition *
ttt_record_get_position (const TttRecord *self)
{
  return ttt_history_get_position (self->history);
}

gboolean
ttt_record_is_over (const TttRecord *self)
{
  return ttt_position_is_over (ttt_record_get_position (self));
}

static gboolean
is_on_board (const TttRecord *self, int index)
{
  return index < ttt_history_get_cursor (self->history);
}

/* A first move that a friend sent is no head start, so the game is both people's own. */
static gboolean
is_pasted_opening (const TttRecord *self, TttPairing pairing)
{
  return self->origin == TTT_ORIGIN_PASTED && self->start == 1 && !ttt_record_is_played_in (self) &&
         ttt_history_get_cursor (self->history) == 1 && !ttt_pairing_has_computer (pairing);
}

gboolean
ttt_record_play (TttRecord *self, TttMove move, TttPairing pairing)
{
  int index = ttt_history_get_cursor (self->history);
  gboolean by_person =
      !ttt_pairing_has_computer (pairing) || ttt_record_get_position (self)->turn == self->person;
  gboolean adopts = is_pasted_opening (self, pairing);

  if (ttt_history_play (self->history, move) != TTT_MOVE_ALLOWED)
    return FALSE;
  if (adopts)
    {
      self->origin = TTT_ORIGIN_PLAYED;
      self->start = self->joined_at = 0;
      self->pairing = pairing;
    }

  /* What happened at an undone move goes with it. */
  if (self->origin == TTT_ORIGIN_PLAYED ? index == 0 : self->joined_at >= index)
    self->pairing = pairing;
  if (self->joined_at >= index)
    self->joined_at = by_person ? index : TTT_NEVER;
  if (self->switched_at >= index)
    self->switched_at = ttt_pairing_equal (pairing, self->pairing) ? TTT_NEVER : index;
  return TRUE;
}

/* With the helper only Easy gives a star. It has nothing to show on an empty board. */
void
ttt_record_note_helper (TttRecord *self, TttPairing pairing)
{
  self->helped |= ttt_pairing_has_computer (pairing) && pairing.level != TTT_LEVEL_EASY &&
                  ttt_record_shows_persons_move (self);
}

gboolean
ttt_record_is_played_in (const TttRecord *self)
{
  return self != NULL && self->joined_at != TTT_NEVER;
}

gboolean
ttt_record_is_waiting (const TttRecord *self)
{
  return self != NULL && !ttt_record_is_over (self) &&
         (ttt_record_is_played_in (self) || self->origin != TTT_ORIGIN_PLAYED);
}

gboolean
ttt_record_shows_persons_move (const TttRecord *self)
{
  return is_on_board (self, self->joined_at);
}

gboolean
ttt_record_counts (const TttRecord *self)
{
  return self->origin == TTT_ORIGIN_PLAYED && !is_on_board (self, self->switched_at);
}

gboolean
ttt_record_will_count (const TttRecord *self, TttPairing pairing)
{
  if (is_pasted_opening (self, pairing))
    return TRUE;
  return ttt_record_counts (self) && (ttt_record_is_over (self) || !is_on_board (self, 0) ||
                                      ttt_pairing_equal (pairing, self->pairing));
}

TttMark
ttt_record_get_next_starter (const TttRecord *self)
{
  gboolean finished = ttt_record_is_played_in (self) && ttt_record_is_over (self);

  return finished ? ttt_mark_other (self->due_starter) : self->due_starter;
}
