/* The latest games that a person played to their end. */
#pragma once

#include "ttt-collection.h"
#include "ttt-game.h"

enum
{
  TTT_MAX_PAST_GAMES = 200,
  /* Only Vanishing can go on longer. Then the latest moves are kept. */
  TTT_MAX_PAST_MOVES = 1000,
};

typedef struct
{
  TttHistory *history;
  char *text;
  TttPairing pairing;
  TttMark person; /* TTT_MARK_NONE for two people */
  GDateTime *time;
} TttPastGame;

#define TTT_TYPE_PAST_GAMES (ttt_past_games_get_type ())
G_DECLARE_FINAL_TYPE (TttPastGames, ttt_past_games, TTT, PAST_GAMES, TttCollection)

/* It adds each game that @game finishes, and drops it again if Undo takes back its end. */
void ttt_past_games_follow (TttPastGames *self, TttGame *game);

int ttt_past_games_count (TttPastGames *self);

/* The latest is 0. They are in the order of play, whatever the clock said. */
const TttPastGame *ttt_past_games_get (TttPastGames *self, int index);

void ttt_past_games_clear (TttPastGames *self);
