/* The tallies: one for each pairing of rule set and opponent. */
#pragma once

#include "ttt-record.h"

typedef enum
{
  TTT_COLUMN_HOME, /* The person against the computer; X between two people */
  TTT_COLUMN_DRAWS,
  TTT_COLUMN_AWAY,
  TTT_N_COLUMNS,
} TttColumn;

/* The latest points in a row that went to one column. */
typedef struct
{
  TttColumn column;
  int length;
} TttStreak;

typedef struct
{
  int points[TTT_N_COLUMNS];
  TttStreak streak;
  TttStreak previous_streak; /* As it was before the latest point, for Undo */
  gboolean has_star;         /* Neither Undo nor Reset Score takes it away */
} TttTally;

typedef struct
{
  TttTally tallies[TTT_N_PAIRINGS]; /* By ttt_pairing_to_index() */
} TttScore;

/* The column that a finished game counts for. */
TttColumn ttt_column_for_outcome (TttOutcome outcome, TttMark home);

/* A win against the computer, or a draw with its top level. */
gboolean ttt_column_earns_star (TttColumn column, TttPairing pairing);

gboolean ttt_tally_is_empty (const TttTally *self);

/* For a finished game that counts. Returns whether it earned a new star. */
gboolean ttt_score_give (TttScore *self, const TttRecord *record);

/* If the tally has been cleared since, there is no point to take. */
void ttt_score_take_back (TttScore *self, const TttRecord *record);
