/* One game, with who played it and what it counts for. */
#pragma once

#include "ttt-history.h"
#include "ttt-score.h"

/* A round's point is the TttColumn that it was given to, or one of these. */
enum
{
  TTT_POINT_NONE = TTT_N_COLUMNS,
  TTT_POINT_RESET, /* It was given, and then its tally was cleared */
  TTT_N_POINTS,
};

typedef struct
{
  TttHistory *history;
  TttMark person;  /* The person's mark while the computer is on */
  TttMark rota;    /* Whose turn it was to start, for Take Turns */
  int opponent;    /* As it was at the person's first move */
  gboolean played; /* A person has moved in it */
  gboolean counts;
  int point;
} TttRound;

/* Takes @history. */
TttRound *ttt_round_new (TttHistory *history, TttMark person, TttMark rota, gboolean counts);
void ttt_round_free (TttRound *self);

/* The mark whose wins go in the first column against @opponent. */
TttMark ttt_round_get_home (const TttRound *self, int opponent);

/* Who starts the next game under Take Turns. */
TttMark ttt_round_get_next_rota (const TttRound *self);

/* Brings @score up to date after any change to the round or to the present @opponent. */
void ttt_round_settle (TttRound *self, int opponent, TttScore *score);

/* Notes that a tally was cleared, so that Undo does not take this round's point from a later one.
 */
void ttt_round_note_reset (TttRound *self, TttRulesId rules, int opponent);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TttRound, ttt_round_free)
