/* The tallies: one for each pairing of rule set and opponent. */
#pragma once

#include "ttt-record.h"

typedef enum
{
  TTT_COLUMN_HOME, /* The player whose score it is; X against a guest */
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

typedef enum
{
  TTT_FIRST_MOVE_X,
  TTT_FIRST_MOVE_O,
  TTT_FIRST_MOVE_TAKE_TURNS,
} TttFirstMove;

/* What two named players share. Each keeps a copy from their own side, so that a game and its point
 * are saved together, and so that either copy can mend the other. */
typedef struct
{
  TttPlayerId rival;
  int revision; /* The copy with the higher one is the later */
  TttFirstMove first_move;
  gboolean rival_starts; /* The next game, if they take turns */
  TttTally tallies[TTT_N_RULES];
} TttRivalry;

typedef struct
{
  TttTally tallies[TTT_N_PAIRINGS]; /* By ttt_pairing_to_index() */
  TttRivalry rivalries[TTT_MAX_PLAYERS];
} TttScore;

/* The column that a finished game counts for. */
TttColumn ttt_column_for_outcome (TttOutcome outcome, TttMark home);

/* A win against the computer, or a draw with its top level. */
gboolean ttt_column_earns_star (TttColumn column, TttPairing pairing);

gboolean ttt_tally_is_empty (const TttTally *self);

const TttTally *ttt_score_get_tally (const TttScore *self, TttPairing pairing);
const TttRivalry *ttt_score_get_rivalry (const TttScore *self, TttPlayerId rival);
int ttt_score_count_stars (const TttScore *self);

/* The same, for a change. A rivalry gets its next revision. */
TttTally *ttt_score_edit_tally (TttScore *self, TttPairing pairing);
TttRivalry *ttt_score_edit_rivalry (TttScore *self, TttPlayerId rival);

/* Takes over what @rival has in @theirs about @owner, if that is later. Returns whether it was. */
gboolean
ttt_score_catch_up (TttScore *self, TttPlayerId owner, const TttScore *theirs, TttPlayerId rival);

/* Makes room, by dropping the rivals who are gone. */
void ttt_score_keep_rivals (TttScore *self, const TttRoster *roster);

/* For a finished game that counts. Returns whether it earned a new star. */
gboolean ttt_score_give (TttScore *self, const TttRecord *record);

/* If the tally has been cleared since, there is no point to take. */
void ttt_score_take_back (TttScore *self, const TttRecord *record);
