/* The tallies: one for each pairing of rule set and opponent. */
#pragma once

#include "ttt-opponent.h"

/* An opponent is a TttLevel or this. */
enum
{
  TTT_SECOND_PERSON = TTT_N_LEVELS,
  TTT_N_OPPONENTS,
};

typedef enum
{
  TTT_COLUMN_HOME, /* The person against the computer; X between two people */
  TTT_COLUMN_DRAWS,
  TTT_COLUMN_AWAY,
  TTT_N_COLUMNS,
} TttColumn;

typedef struct
{
  int points[TTT_N_COLUMNS];
} TttTally;

typedef struct
{
  TttTally tallies[TTT_N_RULES][TTT_N_OPPONENTS];
} TttScore;

/* A level's id, or “person”. */
const char *ttt_score_get_opponent_id (int opponent);

/* The column that a finished game counts for. */
TttColumn ttt_score_get_column (TttOutcome outcome, TttMark home);

/* Gives a point or takes one back. */
void ttt_tally_add (TttTally *self, TttColumn column, int change);

gboolean ttt_tally_is_empty (const TttTally *self);
