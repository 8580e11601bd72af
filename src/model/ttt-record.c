#include "ttt-record.h"

TttRecord *
ttt_record_new_take (TttHistory *history, TttMark person, TttMark due_starter, gboolean counts)
{
  TttRecord *self = g_new (TttRecord, 1);

  *self = (TttRecord){ .history = history,
                       .person = person,
                       .due_starter = due_starter,
                       .counts = counts,
                       .point = TTT_POINT_NONE };
  return self;
}

void
ttt_record_free (TttRecord *self)
{
  g_clear_pointer (&self->history, ttt_history_free);
  g_free (self);
}

TttMark
ttt_record_get_home (const TttRecord *self, int opponent)
{
  return opponent == TTT_SECOND_PERSON ? TTT_MARK_X : self->person;
}

TttMark
ttt_record_get_next_starter (const TttRecord *self)
{
  gboolean finished =
      self->played && ttt_position_is_over (ttt_history_get_position (self->history));

  return finished ? ttt_mark_other (self->due_starter) : self->due_starter;
}

void
ttt_record_settle (TttRecord *self, int opponent, TttScore *score)
{
  const TttPosition *position = ttt_history_get_position (self->history);
  TttTally *tally = &score->tallies[position->rules][self->opponent];

  if (!self->played)
    self->opponent = opponent;
  else if (self->opponent != opponent)
    self->counts = FALSE;

  if (!ttt_position_is_over (position))
    {
      if (self->point < TTT_N_COLUMNS)
        ttt_tally_add (tally, self->point, -1);
      self->point = TTT_POINT_NONE;
    }
  else if (self->counts && self->point == TTT_POINT_NONE)
    {
      self->point = ttt_score_get_column (position->outcome, ttt_record_get_home (self, opponent));
      ttt_tally_add (tally, self->point, 1);
    }
}

void
ttt_record_note_reset (TttRecord *self, TttRulesId rules, int opponent)
{
  if (self->point != TTT_POINT_NONE && self->opponent == opponent &&
      ttt_history_get_position (self->history)->rules == rules)
    self->point = TTT_POINT_RESET;
}
