/* One game, with who played it and what it counts for. */
#pragma once

#include "ttt-history.h"
#include "ttt-score.h"

/* A record's point is the TttColumn that it was given to, or one of these. */
enum
{
  TTT_POINT_NONE = TTT_N_COLUMNS,
  TTT_POINT_RESET, /* It was given, and then its tally was cleared */
  TTT_N_POINTS,
};

typedef struct
{
  TttHistory *history;
  TttMark person;      /* The person's mark while the computer is on */
  TttMark due_starter; /* Whose turn it was to start, for Take Turns */
  int opponent;        /* As it was at the person's first move */
  gboolean played;     /* A person has moved in it */
  gboolean counts;
  int point;
} TttRecord;

/* Takes @history. */
TttRecord *
ttt_record_new_take (TttHistory *history, TttMark person, TttMark due_starter, gboolean counts);
void ttt_record_free (TttRecord *self);

/* The mark whose wins go in the first column against @opponent. */
TttMark ttt_record_get_home (const TttRecord *self, int opponent);

/* Who starts the next game under Take Turns. */
TttMark ttt_record_get_next_starter (const TttRecord *self);

/* Brings @score up to date after any change to the round or to the present @opponent. */
void ttt_record_settle (TttRecord *self, int opponent, TttScore *score);

/* Notes that a tally was cleared, so that Undo does not take this record's point from a later one.
 */
void ttt_record_note_reset (TttRecord *self, TttRulesId rules, int opponent);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TttRecord, ttt_record_free)
