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
  return ttt_pairing_has_computer (pairing) &&
         (column == TTT_COLUMN_HOME ||
          (column == TTT_COLUMN_DRAWS && pairing.opponent.level == TTT_LEVEL_PERFECT));
}

gboolean
ttt_tally_is_empty (const TttTally *self)
{
  return (self->points[TTT_COLUMN_HOME] | self->points[TTT_COLUMN_DRAWS] |
          self->points[TTT_COLUMN_AWAY]) == 0;
}

static TttColumn
get_column (const TttRecord *record)
{
  return ttt_column_for_outcome (ttt_record_get_position (record)->outcome,
                                 ttt_record_get_home (record, record->pairing));
}

gboolean
ttt_score_give (TttScore *self, const TttRecord *record)
{
  TttTally *tally = &self->tallies[ttt_pairing_to_index (record->pairing)];
  TttColumn column = get_column (record);
  int length = tally->streak.column == column ? tally->streak.length : 0;
  gboolean had_star = tally->has_star;

  tally->points[column] += tally->points[column] < G_MAXINT;
  tally->previous_streak = tally->streak;
  tally->streak = (TttStreak){ column, length + (length < G_MAXINT) };
  tally->has_star |= !record->helped && ttt_column_earns_star (column, record->pairing);
  return tally->has_star != had_star;
}

/* Only a rule set's latest game can be reopened, so its point is its tally's latest. */
void
ttt_score_take_back (TttScore *self, const TttRecord *record)
{
  TttTally *tally = &self->tallies[ttt_pairing_to_index (record->pairing)];

  tally->points[get_column (record)] -= tally->points[get_column (record)] > 0;
  tally->streak = tally->previous_streak;
}
