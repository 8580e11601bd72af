#include "ttt-score.h"

TttColumn
ttt_column_for_outcome (TttOutcome outcome, TttMark home)
{
  if (outcome == TTT_OUTCOME_DRAW)
    return TTT_COLUMN_DRAWS;
  return ttt_outcome_winner (outcome) == home ? TTT_COLUMN_HOME : TTT_COLUMN_AWAY;
}

gboolean
ttt_column_earns_star (TttColumn column, TttPairing pairing)
{
  return pairing.computer && (column == TTT_COLUMN_HOME ||
                              (column == TTT_COLUMN_DRAWS && pairing.level == TTT_LEVEL_PERFECT));
}

void
ttt_tally_give (TttTally *self, TttColumn column)
{
  int length = self->streak.column == column ? self->streak.length : 0;

  self->points[column] += self->points[column] < G_MAXINT;
  self->previous_streak = self->streak;
  self->streak = (TttStreak){ column, length + (length < G_MAXINT) };
}

void
ttt_tally_take_back (TttTally *self, TttColumn column)
{
  self->points[column] -= self->points[column] > 0;
  self->streak = self->previous_streak;
}

gboolean
ttt_tally_is_empty (const TttTally *self)
{
  return (self->points[TTT_COLUMN_HOME] | self->points[TTT_COLUMN_DRAWS] |
          self->points[TTT_COLUMN_AWAY]) == 0;
}
