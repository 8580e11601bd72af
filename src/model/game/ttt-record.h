/* One game: its moves, where it came from, and who played it. */
#pragma once

#include "ttt-history.h"
#include "ttt-seat.h"

typedef enum
{
  TTT_ORIGIN_PLAYED, /* From an empty board */
  TTT_ORIGIN_PASTED,
  TTT_ORIGIN_TRIED, /* From a move of a review */
  TTT_ORIGIN_PAST,  /* From the past games. It has had its point, and is never saved. */
} TttOrigin;

enum
{
  /* In place of the index of a move that has not been made. */
  TTT_NEVER = G_MAXINT,
};

typedef struct
{
  TttHistory *history;
  TttOrigin origin;
  int start;           /* How many moves it came with */
  TttMark person;      /* The player's own mark, unless they play a guest */
  TttMark due_starter; /* Whose turn it was to start, for Take Turns */
  gboolean helped;     /* By a hint or an undo, so that it earns no star */

  /* These are indexes of moves, so that Undo and Redo can pass over them in either direction. */
  int joined_at;      /* The first move that a person made */
  int switched_at;    /* The first move that was made under another pairing than the next */
  TttPairing pairing; /* At the first move, or in a borrowed game, at the person's first */
} TttRecord;

TttRecord *
ttt_record_new_take (TttHistory *history, TttOrigin origin, TttMark person, TttMark due_starter);
TttRecord *ttt_record_copy (const TttRecord *self);
void ttt_record_free (TttRecord *self);

const TttPosition *ttt_record_get_position (const TttRecord *self);

/* Plays a move under the present @pairing. Returns FALSE, changing nothing, if it is not allowed.
 */
gboolean ttt_record_play (TttRecord *self, TttMove move, TttPairing pairing);

/* Whether a person has moved in it, even if that move is undone. */
gboolean ttt_record_is_played_in (const TttRecord *self);

/* Whether one of those moves is on the board. */
gboolean ttt_record_shows_persons_move (const TttRecord *self);

/* Whether the moves on the board were all played here, against one opponent. */
gboolean ttt_record_counts (const TttRecord *self);

/* The same, for a game that is to go on under @pairing. */
gboolean ttt_record_will_count (const TttRecord *self, TttPairing pairing);

/* The mark whose wins go in the first column of the score of @pairing. */
TttMark ttt_record_get_home (const TttRecord *self, TttPairing pairing);

/* The opponent that a game under way comes back with, or else @present. @self may be NULL. */
TttSeat ttt_record_recall_opponent (const TttRecord *self, TttSeat present);

/* Who starts the next game under Take Turns. */
TttMark ttt_record_get_next_starter (const TttRecord *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TttRecord, ttt_record_free)
