#include "ttt-round.h"

TttRound *
ttt_round_new (TttHistory *history, TttMark person, TttMark rota, gboolean counts)
{
  TttRound *self = g_new (TttRound, 1);

  *self = (TttRound){
    .history = history, .person = person, .rota = rota, .counts = counts, .point = TTT_POINT_NONE
  };
  return self;
}

void
ttt_round_free (TttRound *self)
{
  g_clear_pointer (&self->history, ttt_history_free);
  g_free (self);
}

TttMark
ttt_round_get_home (const TttRound *self, int opponent)
{
  return opponent == TTT_SECOND_PERSON ? TTT_MARK_X : self->person;
}

TttMark
ttt_round_get_next_rota (const TttRound *self)
{
  gboolean finished =
      self->played && ttt_position_is_over (ttt_history_get_position (self->history));

  return finished ? ttt_mark_other (self->rota) : self->rota;
}

void
ttt_round_settle (TttRound *self, int opponent, TttScore *score)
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
      self->point = ttt_score_get_column (position->outcome, ttt_round_get_home (self, opponent));
      ttt_tally_add (tally, self->point, 1);
    }
}

void
ttt_round_note_reset (TttRound *self, TttRulesId rules, int opponent)
{
  if (self->point != TTT_POINT_NONE && self->opponent == opponent &&
      ttt_history_get_position (self->history)->rules == rules)
    self->point = TTT_POINT_RESET;
}
