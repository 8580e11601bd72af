/* The move that the computer picks at each level. */
#pragma once

#include "ttt-search.h"

enum
{
  TTT_OPPONENT_MILLISECONDS = 950,
};

typedef struct
{
  TttLevel level;
  int milliseconds; /* How long the top level thinks in Ultimate */
  TttStop stop;
} TttOpponent;

const char *ttt_level_get_id (TttLevel level);

/* Finds a level by its id, in any letter case. */
gboolean ttt_level_find (const char *id, TttLevel *level);

/* On one board, lists the moves that @level likes best and picks among at random. */
int ttt_opponent_list_favourites (TttLevel level,
                                  const TttPosition *position,
                                  TttMove moves[TTT_MAX_MOVES]);

/* Picks a move in an unfinished position. */
TttMove ttt_opponent_choose (const TttOpponent *self, const TttPosition *position, GRand *rand);

/* The same, and rates every move as well as it can in the same time, whatever the level. */
TttMove ttt_opponent_analyze (const TttOpponent *self,
                              const TttPosition *position,
                              GRand *rand,
                              TttRatings *ratings);
