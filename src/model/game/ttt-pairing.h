/* A rule set and an opponent. Each pairing has its own score. */
#pragma once

#include "ttt-opponent.h"

typedef struct
{
  TttRulesId rules;
  gboolean computer;
  TttLevel level; /* Means nothing between two people */
} TttPairing;

enum
{
  TTT_N_PAIRINGS = TTT_N_RULES * (TTT_N_LEVELS + 1),
};

/* Numbers the pairings from 0. */
int ttt_pairing_to_index (TttPairing self);
TttPairing ttt_pairing_from_index (int index);

gboolean ttt_pairing_equal (TttPairing a, TttPairing b);

/* A level's id, or “person”. */
const char *ttt_pairing_get_opponent_id (TttPairing self);

/* Returns FALSE if @id, which may be NULL, names no opponent. */
gboolean ttt_pairing_set_opponent (TttPairing *self, const char *id);
