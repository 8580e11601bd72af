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

/* The place of @rival, or else the first free one, or else the last. */
static int
find_rivalry (const TttScore *self, TttPlayerId rival)
{
  int place = TTT_MAX_PLAYERS - 1;

  for (int i = place; i >= 0; i--)
    if (self->rivalries[i].rival == rival)
      return i;
    else if (self->rivalries[i].rival == TTT_GUEST)
      place = i;
  return place;
}

const TttRivalry *
ttt_score_get_rivalry (const TttScore *self, TttPlayerId rival)
{
  static const TttRivalry fresh = { .first_move = TTT_FIRST_MOVE_TAKE_TURNS };
  const TttRivalry *rivalry = &self->rivalries[find_rivalry (self, rival)];

  return rivalry->rival == rival ? rivalry : &fresh;
}

TttRivalry *
ttt_score_edit_rivalry (TttScore *self, TttPlayerId rival)
{
  TttRivalry edited = *ttt_score_get_rivalry (self, rival);
  TttRivalry *place = &self->rivalries[find_rivalry (self, rival)];

  edited.rival = rival;
  edited.revision += edited.revision < G_MAXINT;
  *place = edited;
  return place;
}

/* A visit has one score, whatever the rules. */
static TttRulesId
get_scored_rules (TttPairing pairing)
{
  return pairing.opponent.kind == TTT_SEAT_FRIEND ? 0 : pairing.rules;
}

const TttTally *
ttt_score_get_tally (const TttScore *self, TttPairing pairing)
{
  TttPlayerId rival = ttt_pairing_get_rival (pairing);

  return rival != TTT_GUEST
             ? &ttt_score_get_rivalry (self, rival)->tallies[get_scored_rules (pairing)]
             : &self->tallies[ttt_pairing_to_index (pairing)];
}

TttTally *
ttt_score_edit_tally (TttScore *self, TttPairing pairing)
{
  TttPlayerId rival = ttt_pairing_get_rival (pairing);

  return rival != TTT_GUEST
             ? &ttt_score_edit_rivalry (self, rival)->tallies[get_scored_rules (pairing)]
             : &self->tallies[ttt_pairing_to_index (pairing)];
}

int
ttt_score_count_stars (const TttScore *self)
{
  int count = 0;

  for (int i = 0; i < TTT_N_PAIRINGS; i++)
    count += self->tallies[i].has_star;
  return count;
}

gboolean
ttt_score_catch_up (TttScore *self, TttPlayerId owner, const TttScore *theirs, TttPlayerId rival)
{
  const TttRivalry *later = ttt_score_get_rivalry (theirs, owner);
  TttRivalry *own;

  if (later->revision <= ttt_score_get_rivalry (self, rival)->revision)
    return FALSE;
  own = ttt_score_edit_rivalry (self, rival);
  *own = (TttRivalry){ rival, later->revision, later->first_move, !later->rival_starts };
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    for (TttColumn column = 0; column < TTT_N_COLUMNS; column++)
      own->tallies[rules].points[column] = later->tallies[rules].points[TTT_COLUMN_AWAY - column];
  return TRUE;
}

void
ttt_score_keep_rivals (TttScore *self, const TttRoster *roster)
{
  for (int i = 0; i < TTT_MAX_PLAYERS; i++)
    if (ttt_roster_find (roster, self->rivalries[i].rival) == NULL)
      self->rivalries[i] = (TttRivalry){ TTT_GUEST };
}

/* After a game the other of the two starts, and the same one again if its end is undone. */
static void
note_starter (TttScore *self, const TttRecord *record, gboolean is_finished)
{
  TttPlayerId rival = ttt_pairing_get_rival (record->pairing);

  if (rival != TTT_GUEST)
    ttt_score_edit_rivalry (self, rival)->rival_starts =
        (ttt_history_get_starter (record->history) == record->person) == is_finished;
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
  TttTally *tally = ttt_score_edit_tally (self, record->pairing);
  TttColumn column = get_column (record);
  int length = tally->streak.column == column ? tally->streak.length : 0;
  gboolean had_star = tally->has_star;

  tally->points[column] += tally->points[column] < G_MAXINT;
  tally->previous_streak = tally->streak;
  tally->streak = (TttStreak){ column, length + (length < G_MAXINT) };
  tally->has_star |= !record->helped && ttt_column_earns_star (column, record->pairing);
  note_starter (self, record, TRUE);
  return tally->has_star != had_star;
}

/* Only a rule set's latest game can be reopened, so its point is its tally's latest. */
void
ttt_score_take_back (TttScore *self, const TttRecord *record)
{
  TttTally *tally = ttt_score_edit_tally (self, record->pairing);

  tally->points[get_column (record)] -= tally->points[get_column (record)] > 0;
  tally->streak = tally->previous_streak;
  note_starter (self, record, FALSE);
}
