/* A seat is where one side's moves come from. A pairing is a rule set and the opponent's seat, and
 * each pairing has its own score. */
#pragma once

#include "ttt-jobs.h"
#include "ttt-player.h"

typedef enum
{
  TTT_SEAT_PERSON, /* At this screen */
  TTT_SEAT_COMPUTER,
  TTT_SEAT_FRIEND, /* On another computer */
  TTT_N_SEAT_KINDS,
} TttSeatKind;

typedef struct
{
  TttSeatKind kind;
  TttLevel level;     /* Only the computer plays by it */
  TttPlayerId player; /* The computer has none */
} TttSeat;

/* What all seats of one kind have in common. */
typedef struct
{
  /* Starts the search for its move. NULL if its moves come by themselves. */
  TttJob *(*ask) (const TttPosition *position,
                  TttLevel level,
                  guint32 seed,
                  int pause,
                  TttJobDone done,
                  gpointer owner);
  gboolean is_here;      /* Its moves are made on the board, and Undo stops at its turns */
  gboolean allows_hints; /* For the other side */
} TttSeatTraits;

extern const TttSeatTraits ttt_seat_traits[TTT_N_SEAT_KINDS];

/* A level's id, or “person”. */
const char *ttt_seat_get_id (TttSeat self);

/* Returns FALSE if @id, which may be NULL, names no seat. */
gboolean ttt_seat_find (const char *id, TttSeat *seat);

typedef struct
{
  TttRulesId rules;
  TttSeat opponent;
} TttPairing;

enum
{
  TTT_N_PAIRINGS = TTT_N_RULES * (TTT_N_LEVELS + 1),
};

gboolean ttt_pairing_has_computer (TttPairing self);
gboolean ttt_pairing_has_guest (TttPairing self);
gboolean ttt_pairing_equal (TttPairing a, TttPairing b);

/* The named player in the opponent's seat, or TTT_GUEST for anyone else. */
TttPlayerId ttt_pairing_get_rival (TttPairing self);

/* Numbers the pairings from 0. Every rival has the number of a guest. */
int ttt_pairing_to_index (TttPairing self);
TttPairing ttt_pairing_from_index (int index);
