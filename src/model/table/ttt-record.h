/* One game: its moves, where it came from, and what kind of opponent it was played against. */
#pragma once

#include "ttt-history.h"

/* Where the opponent's moves come from. */
typedef enum
{
  TTT_SEAT_PERSON, /* At this screen */
  TTT_SEAT_COMPUTER,
  TTT_SEAT_FRIEND, /* On another computer */
} TttSeatKind;

/* A rule set and an opponent. Each pairing has its own score at a table. */
typedef struct
{
  TttRulesId rules;
  TttSeatKind opponent;
  TttLevel level; /* Only the computer plays by it */
} TttPairing;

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

typedef guint32 TttGameId;

typedef struct
{
  TttGameId id; /* Random. A list of games has each id once. */
  TttHistory *history;
  TttOrigin origin;
  int start;           /* How many moves it came with */
  TttMark person;      /* The mark of its table's first player, unless a guest is at the screen */
  TttMark due_starter; /* Whose turn it was to start, for Take Turns */
  gboolean helped;     /* By a hint or an undo, so that it earns no star */
  gboolean by_message; /* A guest's moves are pasted, so the player is alone at the screen */

  /* These are indexes of moves, so that Undo and Redo can pass over them in either direction. */
  int joined_at;      /* The first move that a person made */
  int switched_at;    /* The first move that was made under another pairing than the one below */
  TttPairing pairing; /* At the first move, or if it came with moves, at the person's first */
} TttRecord;

gboolean ttt_pairing_has_computer (TttPairing self);
gboolean ttt_pairing_equal (TttPairing a, TttPairing b);

TttRecord *
ttt_record_new_take (TttHistory *history, TttOrigin origin, TttMark person, TttMark due_starter);
TttRecord *ttt_record_copy (const TttRecord *self);
void ttt_record_free (TttRecord *self);

const TttPosition *ttt_record_get_position (const TttRecord *self);
gboolean ttt_record_is_over (const TttRecord *self);

/* Returns FALSE, changing nothing, if the move is not allowed. @pairing is the present one. */
gboolean ttt_record_play (TttRecord *self, TttMove move, TttPairing pairing);

/* Notes that the helper is on show in it, under @pairing. */
void ttt_record_note_helper (TttRecord *self, TttPairing pairing);

/* Whether a person has moved in it, even if that move is undone. @self may be NULL. */
gboolean ttt_record_is_played_in (const TttRecord *self);

/* Whether it is unfinished, and more than a new board. @self may be NULL. */
gboolean ttt_record_is_waiting (const TttRecord *self);

/* Whether a person's move is on the board. */
gboolean ttt_record_shows_persons_move (const TttRecord *self);

/* Whether the moves on the board were all played here, against one opponent. */
gboolean ttt_record_counts (const TttRecord *self);

/* The same, for a game that is to go on under @pairing. */
gboolean ttt_record_will_count (const TttRecord *self, TttPairing pairing);

/* Who starts the next game under Take Turns. */
TttMark ttt_record_get_next_starter (const TttRecord *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TttRecord, ttt_record_free)
