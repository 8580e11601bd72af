#include "ttt-score.h"

const char *
ttt_score_get_opponent_id (int opponent)
{
  return opponent == TTT_SECOND_PERSON ? "person" : ttt_level_get_id (opponent);
}

TttColumn
ttt_score_get_column (TttOutcome outcome, TttMark home)
{
  if (outcome == TTT_OUTCOME_DRAW)
    return TTT_COLUMN_DRAWS;
  return ttt_outcome_winner (outcome) == home ? TTT_COLUMN_HOME : TTT_COLUMN_AWAY;
}

void
ttt_tally_add (TttTally *self, TttColumn column, int change)
{
  gint64 points = (gint64) self->points[column] + change;

  self->points[column] = (int) CLAMP (points, 0, G_MAXINT);
}

gboolean
ttt_tally_is_empty (const TttTally *self)
{
  return (self->points[TTT_COLUMN_HOME] | self->points[TTT_COLUMN_DRAWS] |
          self->points[TTT_COLUMN_AWAY]) == 0;
}
